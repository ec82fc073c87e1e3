#pragma once

#include "shardcheck/ir/op_table.h"

namespace shardcheck {

// The rows of each file in this folder.
llvm::ArrayRef<OpRow> checkpointOps();
llvm::ArrayRef<OpRow> collectiveOps();
llvm::ArrayRef<OpRow> controlFlowOps();
llvm::ArrayRef<OpRow> convolutionOps();
llvm::ArrayRef<OpRow> creationOps();
llvm::ArrayRef<OpRow> elementwiseOps();
llvm::ArrayRef<OpRow> fftOps();
llvm::ArrayRef<OpRow> gatherScatterOps();
llvm::ArrayRef<OpRow> imageOps();
llvm::ArrayRef<OpRow> ioOps();
llvm::ArrayRef<OpRow> linearAlgebraOps();
llvm::ArrayRef<OpRow> optimizerOps();
llvm::ArrayRef<OpRow> poolingOps();
llvm::ArrayRef<OpRow> randomOps();
llvm::ArrayRef<OpRow> reductionOps();
llvm::ArrayRef<OpRow> relayoutOps();
llvm::ArrayRef<OpRow> searchOps();
llvm::ArrayRef<OpRow> shapeOps();
llvm::ArrayRef<OpRow> slicingOps();
llvm::ArrayRef<OpRow> softmaxOps();
llvm::ArrayRef<OpRow> stringsOps();
llvm::ArrayRef<OpRow> tensorListOps();
llvm::ArrayRef<OpRow> tpuOps();
llvm::ArrayRef<OpRow> transferOps();
llvm::ArrayRef<OpRow> variableOps();

struct OpFamily {
  llvm::StringRef name;
  llvm::ArrayRef<OpRow> (*rows)();
};

inline constexpr OpFamily opFamilies[] = {
    {"checkpoint", checkpointOps},
    {"collective", collectiveOps},
    {"control_flow", controlFlowOps},
    {"convolution", convolutionOps},
    {"creation", creationOps},
    {"elementwise", elementwiseOps},
    {"fft", fftOps},
    {"gather_scatter", gatherScatterOps},
    {"image", imageOps},
    {"io", ioOps},
    {"linear_algebra", linearAlgebraOps},
    {"optimizer", optimizerOps},
    {"pooling", poolingOps},
    {"random", randomOps},
    {"reduction", reductionOps},
    {"relayout", relayoutOps},
    {"search", searchOps},
    {"shape", shapeOps},
    {"slicing", slicingOps},
    {"softmax", softmaxOps},
    {"strings", stringsOps},
    {"tensor_list", tensorListOps},
    {"tpu", tpuOps},
    {"transfer", transferOps},
    {"variable", variableOps},
};

} // namespace shardcheck
