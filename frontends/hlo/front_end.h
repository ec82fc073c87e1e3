#pragma once

#include "frontends/front_end.h"

namespace shardcheck::hlo {

/// XLA's HLO, as text.
const FrontEnd &frontEnd();

} // namespace shardcheck::hlo
