#pragma once

#include "frontends/program_editor.h"

namespace shardcheck::hlo {

const ProgramEditor &editor();

} // namespace shardcheck::hlo
