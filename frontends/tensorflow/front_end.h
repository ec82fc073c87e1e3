#pragma once

#include "frontends/front_end.h"

namespace shardcheck {

/// TensorFlow's dialects of MLIR, with DTensor's layouts.
const FrontEnd &tensorFlowFrontEnd();

} // namespace shardcheck
