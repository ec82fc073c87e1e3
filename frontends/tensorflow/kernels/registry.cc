#include "frontends/tensorflow/kernels/families.h"

namespace shardcheck {

const Kernel *findKernel(const OpInfo &op) {
  using namespace kernels;
  static const std::vector<const Kernel *> byRow = [] {
    std::vector<const Kernel *> all(opTable().size());
    for (auto family :
         {collectiveKernels,  controlFlowKernels, convolutionKernels,   creationKernels,
          elementwiseKernels, fftKernels,         gatherScatterKernels, imageKernels,
          ioKernels,          iteratorKernels,    linearAlgebraKernels, optimizerKernels,
          poolingKernels,     randomKernels,      reductionKernels,     relayoutKernels,
          searchKernels,      shapeKernels,       slicingKernels,       softmaxKernels,
          stringsKernels,     tensorListKernels,  tpuKernels,           variableKernels})
      for (const Kernel &kernel : family()) {
        const OpInfo *row = findOp(kernel.name);
        assert(row && !all[row->index] && "each kernel needs a row of its own");
        all[row->index] = &kernel;
      }
    return all;
  }();
  return byRow[op.index];
}

} // namespace shardcheck
