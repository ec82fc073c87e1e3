#pragma once

#include "ir/table_op.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace shardcheck::passes {

// `createNAME()` and the options of each pass in `passes.td`.
#define GEN_PASS_DECL
#include "passes/passes.h.inc"

} // namespace shardcheck::passes
