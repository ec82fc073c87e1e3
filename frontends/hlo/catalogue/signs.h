#pragma once

#include "ir/hlo/op.h"

// What an op looks like if it takes the path through XLA on which a known fault lies. Most need the
// shardings that propagation has given it.
namespace shardcheck::hlo::signs {

/// These hold for a slice, a pad, a pooling or a convolution along some split dimension.
bool hasOneWindowOffTheStart(Op op);
bool dilatesWholeOperand(Op op);
bool shiftsWholeOperand(Op op);
bool cropsDilatedOperand(Op op);
bool sharesHalo(Op op);

bool isVariadic(Op op);
bool hasGroups(Op op);
bool hasStrides(Op op);
bool splitsKernelWithCopies(Op op);
bool reversesSplitKernel(Op op);
bool splitsIndexVector(Op op);
bool updatesSplitDimension(Op op);
bool takesSummedZeros(Op op);
bool takesFloats(Op op);
bool isLeftUnreduced(Op op);
bool feedsDynamicSlice(Op op);
bool reducesByOrder(Op op);
bool hasOtherDeviceOrder(Op op);
bool hasBaseDilation(Op op);
bool givesZerosToDivision(Op op);
bool hasUnevenUpdates(Op op);
bool hasOverlappingWindows(Op op);
bool needsPaddingForSplitKernel(Op op);
bool crops(Op op);
bool splitsGroupedBatch(Op op);
bool splitsBatchesAndMore(Op op);
bool reordersGroupedResult(Op op);

} // namespace shardcheck::hlo::signs
