#pragma once

#include "reference/interpreter/op_semantics.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck {

/// Null for an op that cannot be run.
const OpSemantics *findSemantics(TfOp op);
/// Whether the interpreter runs an op of the table, by a kernel or by itself.
bool canInterpret(const OpInfo &op);

/// The functions that an op runs: its branches, or its condition and then its body.
llvm::SmallVector<mlir::FlatSymbolRefAttr> calleesOf(mlir::Operation *op);
/// Whether `_mesh` on an op says where it runs: it is a cluster, or a call.
bool runsOnOneMesh(mlir::Operation *op);

} // namespace shardcheck
