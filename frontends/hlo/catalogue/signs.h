#pragma once

#include "ir/hlo/op.h"

// What an op looks like if it takes the path through XLA on which a known fault lies. Those that
// ask what is split need the shardings that propagation has given.
namespace shardcheck::hlo::signs {

// Of a slice, a pad, a pooling or a convolution, along some axis.
bool crops(Op op);
bool cropsDilatedOperand(Op op);
bool dilatesWholeOperand(Op op);
bool hasBaseDilation(Op op);
bool hasOneWindowOffTheStart(Op op);
bool hasOverlappingWindows(Op op);
bool sharesHalo(Op op);
bool shiftsWholeOperand(Op op);

// Of a convolution.
bool hasGroups(Op op);
bool needsPaddingForSplitKernel(Op op);
bool reordersGroupedResult(Op op);
bool reversesSplitKernel(Op op);
bool splitsGroupedBatch(Op op);
bool splitsKernelWithCopies(Op op);

// Of a gather, a scatter or an update.
bool hasPermutedOperand(Op op);
bool hasUnevenUpdates(Op op);
bool splitsBatchesAndMore(Op op);
bool splitsIndexVector(Op op);
bool updatesSplitDimension(Op op);

// Of any op.
bool feedsDynamicSlice(Op op);
bool feedsReversedConvolution(Op op);
bool givesZerosToDivision(Op op);
bool hasOtherDeviceOrder(Op op);
bool isLeftUnreduced(Op op);
bool isVariadic(Op op);
bool reducesByOrder(Op op);
bool takesFloats(Op op);
bool takesSummedZeros(Op op);

} // namespace shardcheck::hlo::signs
