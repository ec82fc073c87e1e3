#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::hlo {

/// Rewrites a module that was read into the one form that is run:
///  - it says how many partitions it is for;
///  - an asynchronous pair becomes the plain op, where it starts;
///  - each border of a manual region, in any of its spellings, handles one value, and has that
///    value's sharding under `outerShardingKey`;
///  - with several replicas, the entry's arguments and results gain a first axis of size 1, along
///    which the replicas' values are stacked.
void normalize(mlir::ModuleOp module);

/// The only public function.
mlir::func::FuncOp entryOf(mlir::ModuleOp module);

} // namespace shardcheck::hlo
