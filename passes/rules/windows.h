#pragma once

#include "passes/rules/local_op.h"
#include "passes/rules/rule_builder.h"

namespace shardcheck::passes {

// What convolutions and pools share: windows that slide along axes, and the halos that a device
// needs from its neighbours when such an axis is sharded.

/// One axis of the global op.
struct Window {
  int64_t axis = 0;
  int64_t inputSize = 0;
  int64_t outputSize = 0;
  /// With dilation.
  int64_t size = 1;
  int64_t stride = 1;
  int64_t padBefore = 0;

  /// How much of the padded input `outputs` windows in a row read.
  int64_t span(int64_t outputs) const { return ((outputs - 1) * stride) + size; }
  int64_t padAfter() const {
    return std::max<int64_t>(0, span(outputSize) - padBefore - inputSize);
  }
  bool isPadded() const { return padBefore > 0 || padAfter() > 0; }
  /// Shards of input and output start at the same places.
  bool keepsPace() const { return inputSize == outputSize * stride; }
  /// No window reaches into another shard.
  bool staysInShard() const { return keepsPace() && size <= stride && !isPadded(); }
};
using Windows = llvm::SmallVector<Window, 3>;

/// The axis of an image of this rank that holds the channels, by the op's `data_format`.
int64_t channelAxis(TfOp op, int64_t rank);

/// The windows along the axes between batch and channels, of the undilated `sizes`. Nothing if a
/// shape is dynamic or empty, or the op's attributes do not fit.
std::optional<Windows> spatialWindows(TfOp op, llvm::ArrayRef<int64_t> input,
                                      llvm::ArrayRef<int64_t> output,
                                      llvm::ArrayRef<int64_t> sizes);

/// Whether `layout` shards an axis along which windows cross shards.
bool needsHalos(llvm::ArrayRef<Window> windows, const Layout &layout);

/// Makes a shard longer along an axis that `dim` shards, by what comes `before` and `after` it in
/// the global tensor, and `fill` beyond that tensor's ends.
mlir::Value exchangeHalos(LocalOp &local, mlir::Value shard, int64_t axis, Spec dim, int64_t before,
                          int64_t after, double fill);

/// Replaces operand 0 with just what the device's windows read, padding included, and turns the
/// op's own padding off.
void useHaloedInput(LocalOp &local, llvm::ArrayRef<Window> windows, double fill);

void turnPaddingOff(LocalOp &local);

} // namespace shardcheck::passes
