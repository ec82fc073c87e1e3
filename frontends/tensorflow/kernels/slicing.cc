#include "frontends/tensorflow/kernels/families.h"
#include "frontends/tensorflow/kernels/strided_slice.h"
#include "reference/math/fold.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

Tensors concat(const KernelCall &call) {
  return {Tensor::concat(call.operands.drop_front(), scalarOf(call[0]))};
}

Tensors concatV2(const KernelCall &call) {
  return {Tensor::concat(call.operands.drop_back(), scalarOf(call.operands.back()))};
}

Tensors concatOffset(const KernelCall &call) {
  require(call.operands.size() > 1, "there are no shapes");
  int64_t rank = call[1].size();
  int64_t axis = normalizeAxis(scalarOf(call[0]), rank);
  Shape offset(rank, 0);
  Tensors offsets;
  for (const Tensor &shape : call.operands.drop_front()) {
    offsets.push_back(Tensor::integers(shape.dtype(), offset));
    offset[axis] += checkedCount(listOf(shape, rank, "each shape")[axis], "a size");
  }
  return offsets;
}

Tensors pack(const KernelCall &call) {
  require(!call.operands.empty(), "there is nothing to pack");
  Shape shape(call[0].shape());
  int64_t axis = normalizeAxis(call.op.intAttr("axis"), call[0].rank() + 1);
  shape.insert(shape.begin() + axis, 1);
  Tensors parts;
  for (const Tensor &part : call.operands) {
    requireShape(part, call[0].shape(), "each value");
    parts.push_back(part.reshaped(shape));
  }
  return {Tensor::concat(parts, axis)};
}

/// How many elements are added before and after each axis.
struct Paddings {
  Paddings(const Tensor &paddings, int64_t rank) {
    requireShape(paddings, {rank, 2}, "paddings");
    for (auto [index, count] : llvm::enumerate(indicesOf(paddings)))
      (index % 2 == 0 ? before : after).push_back(checkedCount(count, "a padding"));
  }

  /// The shape with the paddings added, or with -1 taken off.
  Shape resized(ShapeRef shape, int64_t sign) const {
    Shape result(shape);
    for (auto [size, low, high] : llvm::zip(result, before, after))
      size += sign * (low + high);
    return result;
  }

  Shape before;
  Shape after;
};

Tensors pad(const KernelCall &call) {
  const Tensor &input = call[0];
  Paddings paddings(call[1], input.rank());
  Tensor value = call.operands.size() > 2 ? call[2] : Tensor::zeros(input.dtype(), {});
  return {paddedWith(input, value, paddings.before, paddings.after)};
}

/// For each element of a mirrored tensor, its position in the original.
std::vector<int64_t> mirrorSources(TfOp op, ShapeRef original, const Paddings &paddings) {
  llvm::StringRef mode = op.stringAttr("mode");
  require(mode == "REFLECT" || mode == "SYMMETRIC", "unknown mode '{0}'", mode);
  int64_t edge = mode == "REFLECT" ? 1 : 0;
  for (auto [size, low, high] : llvm::zip(original, paddings.before, paddings.after))
    require(std::max(low, high) <= std::max<int64_t>(size - edge, 0),
            "a padding is too wide to mirror {0} elements", size);
  std::vector<int64_t> sources;
  forEachIndex(paddings.resized(original, 1), [&](ShapeRef index) {
    int64_t position = 0;
    for (auto [at, size, low] : llvm::zip(index, original, paddings.before)) {
      int64_t inside = at < low ? low - at - 1 + edge : at - low;
      position = (position * size) + (inside < size ? inside : (2 * size) - inside - 1 - edge);
    }
    sources.push_back(position);
  });
  return sources;
}

Tensors mirrorPad(const KernelCall &call) {
  Paddings paddings(call[1], call[0].rank());
  return {call[0].take(mirrorSources(call.op, call[0].shape(), paddings),
                       paddings.resized(call[0].shape(), 1))};
}

Tensors mirrorPadGrad(const KernelCall &call) {
  Paddings paddings(call[1], call[0].rank());
  Tensor zeros = Tensor::zeros(call[0].dtype(), paddings.resized(call[0].shape(), -1));
  return {foldRows(zeros, Fold::Sum, call[0], mirrorSources(call.op, zeros.shape(), paddings))};
}

Tensors reverse(const KernelCall &call) { return {reversedAlong(call[0], listOf(call[1]))}; }

Tensors slice(const KernelCall &call) {
  Shape begin = listOf(call[1], call[0].rank(), "begin");
  Shape shape = listOf(call[2], call[0].rank(), "size");
  for (auto [size, first, whole] : llvm::zip(shape, begin, call[0].shape()))
    size = size == -1 && first >= 0 ? whole - first : size;
  return {call[0].slice(begin, shape)};
}

Tensors cut(const Tensor &input, int64_t axis, ShapeRef sizes) {
  axis = normalizeAxis(axis, input.rank());
  Shape begin(input.rank(), 0);
  Shape shape(input.shape());
  Tensors parts;
  for (int64_t size : sizes) {
    shape[axis] = size;
    parts.push_back(input.slice(begin, shape));
    begin[axis] += size;
  }
  require(begin[axis] == input.dim(axis), "{0} parts do not make up an axis of size {1}",
          sizes.size(), input.dim(axis));
  return parts;
}

Tensors split(const KernelCall &call) {
  int64_t count = call.op->getNumResults();
  require(count > 0, "there must be a result");
  int64_t axis = scalarOf(call[0]);
  return cut(call[1], axis, Shape(count, call[1].dim(axis) / count));
}

Tensors splitV(const KernelCall &call) {
  int64_t axis = scalarOf(call[2]);
  Shape sizes = listOf(call[1], call.op->getNumResults(), "size_splits");
  if (int64_t *unknown = llvm::find(sizes, -1); unknown != sizes.end()) {
    *unknown = 0;
    int64_t rest = call[0].dim(axis);
    for (int64_t size : sizes)
      rest -= checkedCount(size, "a size");
    *unknown = rest;
  }
  return cut(call[0], axis, sizes);
}

Tensors unpack(const KernelCall &call) {
  int64_t axis = normalizeAxis(call.op.intAttr("axis"), call[0].rank());
  Shape shape(call[0].shape());
  shape.erase(shape.begin() + axis);
  Tensors parts = cut(call[0], axis, Shape(call.op->getNumResults(), 1));
  for (Tensor &part : parts)
    part = part.reshaped(shape);
  return parts;
}

Tensors stridedSlice(const KernelCall &call) {
  StridedView view = stridedView(call, call[0].shape());
  return {call[0].strided(view.shape, view.strides, view.offset)};
}

/// `base` with operand 4, broadcast, in the place of the slice.
Tensor withSliceReplaced(const KernelCall &call, const Tensor &base) {
  StridedView view = stridedView(call, base.shape());
  return foldRows(base, Fold::Replace, broadcastTo(call[4], view.shape),
                  positionsOf(view.shape, view.strides, view.offset));
}

Tensors stridedSliceGrad(const KernelCall &call) {
  Tensor zeros = Tensor::zeros(call[4].dtype(), listOf(call[0]));
  requireShape(call[4], stridedView(call, zeros.shape()).shape, "dy");
  return {withSliceReplaced(call, zeros)};
}

Tensors stridedSliceUpdate(const KernelCall &call) { return {withSliceReplaced(call, call[0])}; }

Tensors tile(const KernelCall &call) {
  const Tensor &input = call[0];
  Shape multiples = listOf(call[1], input.rank(), "multiples");
  Shape interleaved;
  Shape strides;
  for (auto [multiple, size, stride] :
       llvm::zip(multiples, input.shape(), stridesOf(input.shape()))) {
    interleaved.append({multiple, size});
    strides.append({0, stride});
  }
  Tensor copies = input.strided(interleaved, strides);
  Shape shape(input.shape());
  for (auto [size, multiple] : llvm::zip(shape, multiples))
    size *= multiple;
  return {copies.reshaped(shape)};
}

Tensors dynamicSlice(const KernelCall &call) {
  Shape shape = listOf(call[2]);
  return {call[0].slice(clampedStart(listOf(call[1]), shape, call[0].shape()), shape)};
}

Tensors dynamicUpdateSlice(const KernelCall &call) {
  requireSameDType({call[0], call[1]});
  return {call[0].withBlocks(
      {{clampedStart(listOf(call[2]), call[1].shape(), call[0].shape()), call[1]}})};
}

} // namespace

llvm::ArrayRef<Kernel> slicingKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.Concat", concat},
      {"tf.ConcatOffset", concatOffset},
      {"tf.ConcatV2", concatV2},
      {"tf.MirrorPad", mirrorPad},
      {"tf.MirrorPadGrad", mirrorPadGrad, Accumulation},
      {"tf.Pack", pack},
      {"tf.Pad", pad},
      {"tf.PadV2", pad},
      {"tf.ReverseV2", reverse},
      {"tf.Slice", slice},
      {"tf.Split", split},
      {"tf.SplitV", splitV},
      {"tf.StridedSlice", stridedSlice},
      {"tf.StridedSliceGrad", stridedSliceGrad},
      {"tf.TensorStridedSliceUpdate", stridedSliceUpdate},
      {"tf.Tile", tile},
      {"tf.Unpack", unpack},
      {"tf.XlaDynamicSlice", dynamicSlice, Exact, Decision::ReadWindow},
      {"tf.XlaDynamicUpdateSlice", dynamicUpdateSlice, Exact, Decision::WrittenWindow},
  };
  return kernels;
}

} // namespace shardcheck::kernels
