#pragma once

#include "ir/hlo/op.h"
#include "reference/interpreter/op_semantics.h"

namespace shardcheck::kernels {

/// A row of the table of HLO's kernels.
struct HloKernel {
  /// An opcode, or the target of a custom call.
  llvm::StringRef name;
  /// The kernel is never run on fewer.
  unsigned minOperands;
  OpSemantics semantics;
  /// Changes the traits, the rounding and the decision to suit one instruction. If it faults, they
  /// stay as they are, and it is for the kernel to say what is wrong.
  void (*refine)(hlo::Op, OpSemantics &) = nullptr;
};

// The opcodes of each file in this folder.
llvm::ArrayRef<HloKernel> hloBatchNormKernels();
llvm::ArrayRef<HloKernel> hloComparisonKernels();
llvm::ArrayRef<HloKernel> hloContractionKernels();
llvm::ArrayRef<HloKernel> hloConversionKernels();
llvm::ArrayRef<HloKernel> hloElementwiseKernels();
llvm::ArrayRef<HloKernel> hloIndexingKernels();
llvm::ArrayRef<HloKernel> hloLinearAlgebraKernels();
llvm::ArrayRef<HloKernel> hloMovementKernels();
llvm::ArrayRef<HloKernel> hloRandomKernels();
llvm::ArrayRef<HloKernel> hloReductionKernels();
llvm::ArrayRef<HloKernel> hloSortingKernels();

// The custom calls.
llvm::ArrayRef<HloKernel> hloLapackTargets();
llvm::ArrayRef<HloKernel> hloSortingTargets();

} // namespace shardcheck::kernels
