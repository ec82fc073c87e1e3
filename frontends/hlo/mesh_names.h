#pragma once

#include "reference/mesh/placement.h"

#include "mlir/IR/BuiltinOps.h"

// Shardy's export drops the names of the mesh's axes, which people know their shardings by.
namespace shardcheck::hlo {

/// Records on a module the mesh that the first dump of its compilation names, if that is beside it,
/// or else the one that its own collectives name.
void adoptMeshNames(mlir::ModuleOp module, llvm::StringRef text, llvm::StringRef path);
/// Empty if none was recorded. It has the module's partitions in row-major order.
DeviceMesh namedMeshOf(mlir::Operation *module);

/// For each dimension of a placement, the axes of that mesh that cut it: `x+y`. Absent if no axes
/// give the placement.
std::optional<std::vector<std::string>> axesThatCut(const Placement::Parts &placement,
                                                    DeviceMesh named);

} // namespace shardcheck::hlo
