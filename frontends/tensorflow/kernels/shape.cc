#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/bits.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

Tensors bitcast(const KernelCall &call) { return {reinterpreted(call[0], call.resultDType())}; }

Tensors broadcastArgs(const KernelCall &call) {
  return {Tensor::integers(call[0].dtype(), broadcastShapes(listOf(call[0]), listOf(call[1])))};
}

/// For each operand of a broadcasting op, the axes over which its gradient is summed.
Tensors broadcastGradientArgs(const KernelCall &call) {
  int64_t rank = std::ssize(broadcastShapes(listOf(call[0]), listOf(call[1])));
  bool same = listOf(call[0]) == listOf(call[1]);
  Tensors results;
  for (const Tensor &operand : call.operands) {
    Shape shape = joined({Shape(rank - operand.size(), 1), listOf(operand)});
    Shape axes;
    for (int64_t axis = 0; axis < rank && !same; ++axis)
      if (shape[axis] == 1)
        axes.push_back(axis);
    results.push_back(Tensor::integers(operand.dtype(), axes));
  }
  return results;
}

Tensors broadcast(const KernelCall &call) { return {broadcastTo(call[0], listOf(call[1]))}; }

Tensors expandDims(const KernelCall &call) {
  Shape shape(call[0].shape());
  shape.insert(shape.begin() + normalizeAxis(scalarOf(call[1]), call[0].rank() + 1), 1);
  return {call[0].reshaped(shape)};
}

Tensors rank(const KernelCall &call) { return {Tensor::integer(DType::I32, call[0].rank())}; }

Tensors size(const KernelCall &call) {
  return {Tensor::integer(call.resultDType(), call[0].size())};
}

Tensors shapes(const KernelCall &call) {
  require(call.op->getNumResults() == call.operands.size(), "each operand needs one result");
  Tensors results;
  for (auto [index, operand] : llvm::enumerate(call.operands))
    results.push_back(Tensor::integers(call.resultDType(index), operand.shape()));
  return results;
}

Tensors reshape(const KernelCall &call) {
  Shape shape = listOf(call[1]);
  if (int64_t *unknown = llvm::find(shape, -1); unknown != shape.end()) {
    // Where both shapes are empty, the axes that are not still decide the unknown one.
    bool skipZeros = llvm::is_contained(shape, 0);
    auto product = [&](ShapeRef sizes) {
      return numElements(
          llvm::filter_to_vector(sizes, [&](int64_t size) { return size != 0 || !skipZeros; }));
    };
    *unknown = 1;
    *unknown = product(call[0].shape()) / product(shape);
  }
  return {call[0].reshaped(shape)};
}

Tensors squeeze(const KernelCall &call) {
  Shape axes;
  for (int64_t axis : call.op.intsAttr("squeeze_dims")) {
    require(call[0].dim(axis) == 1, "axis {0} does not have size 1", axis);
    axes.push_back(normalizeAxis(axis, call[0].rank()));
  }
  Shape shape;
  for (int64_t axis = 0; axis < call[0].rank(); ++axis)
    if (axes.empty() ? call[0].dim(axis) != 1 : !llvm::is_contained(axes, axis))
      shape.push_back(call[0].dim(axis));
  return {call[0].reshaped(shape)};
}

Tensors transpose(const KernelCall &call) {
  Shape permutation = listOf(call[1]);
  for (int64_t &axis : permutation)
    axis = normalizeAxis(axis, call[0].rank());
  return {transposed(call[0], permutation)};
}

Tensors conjugateTranspose(const KernelCall &call) { return {conjugated(transpose(call).front())}; }

} // namespace

llvm::ArrayRef<Kernel> shapeKernels() {
  static const Kernel kernels[] = {
      {"tf.Bitcast", bitcast, Rounding::Bitwise},
      {"tf.BroadcastArgs", broadcastArgs},
      {"tf.BroadcastGradientArgs", broadcastGradientArgs},
      {"tf.BroadcastTo", broadcast},
      {"tf.ConjugateTranspose", conjugateTranspose},
      {"tf.ExpandDims", expandDims},
      {"tf.Rank", rank},
      {"tf.Reshape", reshape},
      {"tf.Shape", shapes},
      {"tf.ShapeN", shapes},
      {"tf.Size", size},
      {"tf.Squeeze", squeeze},
      {"tf.Transpose", transpose},
  };
  return kernels;
}

} // namespace shardcheck::kernels
