#pragma once

#include "reference/interpreter/signature.h"

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck::hlo {

/// `f32[2,3]`
std::string spellType(DType dtype, ShapeRef shape);

/// Whether XLA's partitioner has renamed the entry, as it does when it has done its work.
bool hasPartitionersName(mlir::ModuleOp module);
/// Whether a module is what each partition runs, on its shards.
bool isPartitioned(mlir::ModuleOp module);

/// Partitioning drops the global shapes and the shardings of the entry's arguments and results.
/// This records them on a partitioned module, from another stage of the same compilation. If that
/// stage is not known to be the last global one, it must fit the local shapes to be believed.
/// Says whether it was.
bool adoptPorts(mlir::ModuleOp partitioned, mlir::ModuleOp other, bool isLastGlobal);

/// Of a module in normal form. The error gives the cause and its place.
llvm::Expected<Signature> readSignature(mlir::ModuleOp module);

} // namespace shardcheck::hlo
