#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"

namespace shardcheck::hlo {

/// Of an op in normal form; null if it cannot be run.
const OpSemantics *findSemantics(Op op);
/// The computations that a call, a branch or a loop runs.
llvm::SmallVector<mlir::FlatSymbolRefAttr> calleesOf(Op op);

/// All opcodes, and all targets of custom calls, that can be run. Each list is sorted.
std::vector<llvm::StringRef> supportedOpcodes();
std::vector<llvm::StringRef> supportedTargets();

} // namespace shardcheck::hlo
