#pragma once

#include "frontends/program_editor.h"

namespace shardcheck {

/// Makes programs in TensorFlow's dialect smaller.
const ProgramEditor &tensorFlowEditor();

} // namespace shardcheck
