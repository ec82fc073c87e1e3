#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"

namespace shardcheck::hlo {

/// The semantics of an instruction, or a custom call, that one device computes by itself. Null for
/// any other: control flow, collectives, sharding annotations, and what is not supported.
const OpSemantics *findKernel(Op op);

/// The opcodes, and then the targets of custom calls, that have a kernel. Each list is sorted.
llvm::ArrayRef<llvm::StringRef> kernelOpcodes();
llvm::ArrayRef<llvm::StringRef> kernelTargets();

} // namespace shardcheck::hlo
