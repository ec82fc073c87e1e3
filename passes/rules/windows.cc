#include "passes/rules/windows.h"

#include "passes/support/device_grid.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Far above any real size, and low enough that products of two do not overflow.
constexpr int64_t maxExtent = int64_t{1} << 30;

bool areSane(ArrayRef<int64_t> numbers, int64_t least) {
  return llvm::all_of(numbers, [&](int64_t n) { return n >= least && n <= maxExtent; });
}

/// A piece of halo: which elements of their shards devices pass how many places along the ring.
struct HaloPiece {
  int64_t shift;
  int64_t begin;
  int64_t size;
};

Value passAlongRing(LocalOp &local, Value shard, int64_t axis, Spec dim, HaloPiece piece,
                    double fill) {
  Emitter &emit = local.emit;
  int64_t ringSize = local.mesh.dimSize(dim.name());
  // What would wrap around the end of the ring is replaced with the fill.
  Value position = emit.coordinate(local.mesh, dim);
  Value hasReceiver =
      piece.shift > 0 ? emit.compare("tf.Less", position, emit.intScalar(ringSize - piece.shift))
                      : emit.compare("tf.GreaterEqual", position, emit.intScalar(-piece.shift));
  Value filler = emit.splat({}, elementTypeOf(shard), fill);
  Value sent =
      emit.select(hasReceiver, emit.sliceAxis(shard, axis, piece.begin, piece.size), filler);

  SmallVector<int64_t> pairs;
  int64_t stride = deviceStride(local.mesh, dim);
  for (int64_t device = 0; device < local.mesh.numDevices(); ++device) {
    int64_t from = deviceCoordinate(local.mesh, device, dim);
    pairs.append({device, device + ((llvm::mod(from + piece.shift, ringSize) - from) * stride)});
  }
  return emit.value("tf.CollectivePermute", sent.getType(),
                    {sent, emit.intTensor({local.mesh.numDevices(), 2}, pairs)});
}

Value padLocally(Emitter &emit, Value x, int64_t axis, int64_t before, int64_t after, double fill) {
  if (before == 0 && after == 0)
    return x;
  Shape shape(shapeOf(x));
  shape[axis] += before + after;
  SmallVector<int64_t> paddings(2 * shape.size(), 0);
  paddings[2 * axis] = before;
  paddings[(2 * axis) + 1] = after;
  return emit.value("tf.PadV2", withShape(x.getType(), shape),
                    {x, emit.intTensor({std::ssize(shape), 2}, paddings),
                     emit.splat({}, elementTypeOf(x), fill)});
}

/// The part of the padded input that the device's windows read along one axis.
Value windowedPart(LocalOp &local, Value shard, const Window &window, Spec dim, double fill) {
  Emitter &emit = local.emit;
  int64_t shards = local.mesh.dimSize(dim.name());
  int64_t length = window.inputSize / shards;
  int64_t outputs = window.outputSize / shards;
  int64_t needed = window.span(outputs);
  // With each device, the first window starts this much further from the start of the shard.
  int64_t drift = (outputs * window.stride) - length;
  int64_t lastDrift = drift * (shards - 1);
  int64_t before = window.padBefore - std::min<int64_t>(lastDrift, 0);
  int64_t after =
      std::max<int64_t>(std::max<int64_t>(lastDrift, 0) - window.padBefore + needed - length, 0);
  Value longer = exchangeHalos(local, shard, window.axis, dim, before, after, fill);
  if (lastDrift == 0)
    return emit.sliceAxis(longer, window.axis, int64_t{0}, needed);
  Value begin = emit.binary("tf.AddV2", local.shardOffset(dim, drift, emit.builder().getI32Type()),
                            emit.intScalar(before - window.padBefore));
  return emit.sliceAxis(longer, window.axis, begin, needed);
}

} // namespace

int64_t channelAxis(TfOp op, int64_t rank) {
  return op.stringAttr("data_format").starts_with("NC") ? 1 : rank - 1;
}

std::optional<Windows> spatialWindows(TfOp op, ArrayRef<int64_t> input, ArrayRef<int64_t> output,
                                      ArrayRef<int64_t> sizes) {
  size_t rank = input.size();
  StringRef padding = op.stringAttr("padding");
  SmallVector<int64_t> strides = op.intsAttr("strides");
  SmallVector<int64_t> dilations = op.intsAttr("dilations");
  SmallVector<int64_t> paddings = op.intsAttr("explicit_paddings");
  if (dilations.empty())
    dilations.assign(rank, 1);
  if (padding != "EXPLICIT")
    paddings.assign(2 * rank, 0);
  if (output.size() != rank || sizes.size() + 2 != rank || strides.size() != rank ||
      dilations.size() != rank || paddings.size() != 2 * rank || !areSane(input, 1) ||
      !areSane(output, 1) || !areSane(sizes, 1) || !areSane(strides, 1) || !areSane(dilations, 1) ||
      !areSane(paddings, 0))
    return std::nullopt;

  Windows windows;
  int64_t axis = channelAxis(op, std::ssize(input)) == 1 ? 2 : 1;
  for (int64_t size : sizes) {
    Window window{axis,          input[axis],
                  output[axis],  ((size - 1) * dilations[axis]) + 1,
                  strides[axis], paddings[2 * axis]};
    if (padding == "SAME")
      window.padBefore = window.padAfter() / 2;
    windows.push_back(window);
    ++axis;
  }
  return windows;
}

bool needsHalos(ArrayRef<Window> windows, const Layout &layout) {
  return llvm::any_of(windows, [&](const Window &window) {
    return layout.spec(window.axis).isSharded() && !window.staysInShard();
  });
}

Value exchangeHalos(LocalOp &local, Value shard, int64_t axis, Spec dim, int64_t before,
                    int64_t after, double fill) {
  if (!dim.isSharded())
    return padLocally(local.emit, shard, axis, before, after, fill);
  // A halo that is longer than a shard comes from several devices; beyond them all is padding.
  int64_t length = shapeOf(shard)[axis];
  int64_t reach = length * (local.mesh.dimSize(dim.name()) - 1);
  SmallVector<Value> pieces = {shard};
  for (int64_t hops = 1, left = std::min(before, reach); left > 0; ++hops, left -= length) {
    int64_t size = std::min(left, length);
    pieces.insert(pieces.begin(),
                  passAlongRing(local, shard, axis, dim, {hops, length - size, size}, fill));
  }
  for (int64_t hops = 1, left = std::min(after, reach); left > 0; ++hops, left -= length)
    pieces.push_back(
        passAlongRing(local, shard, axis, dim, {-hops, 0, std::min(left, length)}, fill));
  return padLocally(local.emit, local.emit.concat(pieces, axis), axis,
                    std::max<int64_t>(before - reach, 0), std::max<int64_t>(after - reach, 0),
                    fill);
}

void useHaloedInput(LocalOp &local, ArrayRef<Window> windows, double fill) {
  // Sharded axes go first, so that no padding is sent.
  for (bool sharded : {true, false})
    for (const Window &window : windows)
      if (Spec dim = local.operandLayouts[0].spec(window.axis); dim.isSharded() == sharded)
        local.operands[0] = windowedPart(local, local.operands[0], window, dim, fill);
  turnPaddingOff(local);
}

void turnPaddingOff(LocalOp &local) {
  Builder &builder = local.emit.builder();
  local.setAttribute("padding", builder.getStringAttr("VALID"));
  if (local.op->hasAttr("explicit_paddings"))
    local.setAttribute("explicit_paddings", builder.getArrayAttr({}));
}

} // namespace shardcheck::passes
