#pragma once

#include "frontends/tensorflow/kernel.h"

namespace shardcheck::kernels {

// The kernels of each file in this folder.
llvm::ArrayRef<Kernel> collectiveKernels();
llvm::ArrayRef<Kernel> controlFlowKernels();
llvm::ArrayRef<Kernel> convolutionKernels();
llvm::ArrayRef<Kernel> creationKernels();
llvm::ArrayRef<Kernel> elementwiseKernels();
llvm::ArrayRef<Kernel> fftKernels();
llvm::ArrayRef<Kernel> gatherScatterKernels();
llvm::ArrayRef<Kernel> imageKernels();
llvm::ArrayRef<Kernel> ioKernels();
llvm::ArrayRef<Kernel> iteratorKernels();
llvm::ArrayRef<Kernel> linearAlgebraKernels();
llvm::ArrayRef<Kernel> optimizerKernels();
llvm::ArrayRef<Kernel> poolingKernels();
llvm::ArrayRef<Kernel> randomKernels();
llvm::ArrayRef<Kernel> reductionKernels();
llvm::ArrayRef<Kernel> relayoutKernels();
llvm::ArrayRef<Kernel> searchKernels();
llvm::ArrayRef<Kernel> shapeKernels();
llvm::ArrayRef<Kernel> slicingKernels();
llvm::ArrayRef<Kernel> softmaxKernels();
llvm::ArrayRef<Kernel> stringsKernels();
llvm::ArrayRef<Kernel> tensorListKernels();
llvm::ArrayRef<Kernel> tpuKernels();
llvm::ArrayRef<Kernel> variableKernels();

/// The kernel of an op whose result is its first operand.
inline Tensors firstOperand(const KernelCall &call) { return {call[0]}; }
/// The kernel of an op that gives and changes nothing.
inline Tensors nothing(const KernelCall &call) { return {}; }

} // namespace shardcheck::kernels
