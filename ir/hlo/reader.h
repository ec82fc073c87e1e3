#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace shardcheck::hlo {

/// The attributes of a module that was read. The entry computation is its only public function.
namespace module_key {
inline constexpr llvm::StringLiteral name = "hlo.name";
inline constexpr llvm::StringLiteral numPartitions = "hlo.num_partitions";
inline constexpr llvm::StringLiteral replicaCount = "hlo.replica_count";
/// The text that it was read from, with plain newlines and no byte-order mark.
inline constexpr llvm::StringLiteral text = "hlo.text";
} // namespace module_key

/// On each argument of a function: the number of its parameter, and the name in its metadata.
inline constexpr llvm::StringLiteral parameterNumberKey = "hlo.parameter";
inline constexpr llvm::StringLiteral parameterNameKey = "hlo.op_name";

/// Whether a text is meant to be HLO, well-formed or not.
bool looksLikeHlo(llvm::StringRef text);

/// Reads a module in the long or the short syntax, under the context's limits. `name` stands for
/// the path. An error gives the line and the column.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
parseModule(llvm::StringRef text, llvm::StringRef name, mlir::MLIRContext &context);

} // namespace shardcheck::hlo
