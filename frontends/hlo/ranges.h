#pragma once

#include "frontends/number_range.h"
#include "ir/hlo/op.h"

namespace shardcheck::hlo {

/// See `FrontEnd::rangeOfResult`. It knows at least what XLA's simplifier does of signs and bounds.
NumberRange rangeOfResult(Op op, llvm::function_ref<NumberRange(mlir::Value)> rangeOf);

} // namespace shardcheck::hlo
