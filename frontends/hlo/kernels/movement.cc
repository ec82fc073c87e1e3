// The ops that make, copy or rearrange elements, whatever their values are.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/pointwise.h"
#include "reference/tensor/tensor_attr.h"

namespace shardcheck::kernels {
namespace {

Tensors runConstant(const OpCall &call) {
  if (call.op->hasAttr("elided"))
    throw Unsupported(
        llvm::formatv(
            "the constant `{0}` was elided from the dump; --xla_dump_large_constants keeps it",
            hlo::Op(call.op).word("name"))
            .str());
  return {tensorFromAttr(call.op->getAttr("value"))};
}

/// Axis `i` of the tensor becomes axis `axes[i]` of the shape.
Tensor spreadOver(const Tensor &tensor, ShapeRef shape, ShapeRef axes) {
  requireShape(tensor, sizesAlong(shape, axes), "the operand");
  Shape strides(shape.size(), 0);
  for (auto [axis, stride] : llvm::zip(axes, stridesOf(tensor.shape())))
    strides[axis] = stride;
  return tensor.strided(shape, strides);
}

Tensors runIota(const OpCall &call) {
  ShapeRef shape = declaredShape(call.op);
  int64_t axis = hlo::Op(call.op).integer("iota_dimension");
  Shape length = sizesAlong(shape, axis);
  if (numElements(shape) == 0)
    return {Tensor::zeros(call.resultDType(), shape)};
  Output<int64_t> indices(length);
  std::iota(indices.data(), indices.data() + indices.size(), 0);
  return {spreadOver(converted(indices.finish(DType::I64), call.resultDType()), shape, axis)};
}

/// Further operands are tokens, or what a start left for its end.
Tensors runCopy(const OpCall &call) {
  return Tensors(call.operands.take_front(call.op->getNumResults()));
}

/// The copy, the original, and a context that means nothing.
Tensors runCopyStart(const OpCall &call) {
  Tensors results(call.operands);
  llvm::append_range(results, call.operands);
  results.push_back(Tensor::zeros(DType::U32, {}));
  return results;
}

/// A token is an array without elements.
Tensors runAfterAll(const OpCall &call) {
  return {Tensor::zeros(declaredDType(call.op), declaredShape(call.op))};
}

Tensors runGetDimensionSize(const OpCall &call) {
  return {Tensor::integer(DType::I32, call[0].dim(onlyDimension(call.op, call[0].rank())))};
}

Tensors runReshape(const OpCall &call) { return {call[0].reshaped(declaredShape(call.op))}; }

Tensors runBroadcast(const OpCall &call) {
  return {spreadOver(call[0], declaredShape(call.op), hlo::Op(call.op).integers("dimensions"))};
}

Tensors runTranspose(const OpCall &call) {
  return {transposed(call[0], hlo::Op(call.op).integers("dimensions"))};
}

Tensors runReverse(const OpCall &call) {
  ShapeRef axes = hlo::Op(call.op).integers("dimensions");
  requireAxes(call[0].rank(), axes);
  return {reversedAlong(call[0], axes)};
}

Tensors runSlice(const OpCall &call) {
  hlo::Op op = call.op;
  ShapeRef starts = op.integers("slice_starts");
  ShapeRef limits = op.integers("slice_limits");
  ShapeRef steps = op.integers("slice_strides");
  size_t rank = call[0].rank();
  require(starts.size() == rank && limits.size() == rank && steps.size() == rank,
          "the slice must have {0} dimensions", rank);
  Shape shape;
  Shape strides = stridesOf(call[0].shape());
  for (auto [start, limit, step, size, stride] :
       llvm::zip(starts, limits, steps, call[0].shape(), strides)) {
    require(0 <= start && start <= limit && limit <= size && step > 0,
            "[{0}:{1}:{2}] is no slice of {3} elements", start, limit, step, size);
    shape.push_back(start == limit ? 0 : ((limit - start - 1) / step) + 1);
    stride *= shape.back() > 1 ? step : 1;
  }
  return {call[0].strided(shape, strides, flatten(starts, call[0].shape()))};
}

Tensors runConcatenate(const OpCall &call) {
  return {Tensor::concat(inOnePrecision(call.operands), onlyDimension(call.op, call[0].rank()))};
}

Tensors runPad(const OpCall &call) {
  hlo::Op op = call.op;
  requireRank(call[1], 0, "the padding value");
  return {paddedWith(call[0], call[1], op.integers("padding_low"), op.integers("padding_high"),
                     op.integers("padding_interior"))};
}

} // namespace

llvm::ArrayRef<HloKernel> hloMovementKernels() {
  using enum Trait;
  constexpr Trait shares = MovesElements | SharesElements;
  static const HloKernel kernels[] = {
      {"add-dependency", 0, {.kernel = runCopy, .traits = shares | Copies}},
      {"after-all", 0, {.kernel = runAfterAll}},
      {"broadcast", 1, {.kernel = runBroadcast, .traits = MovesElements}},
      {"concatenate", 1, {.kernel = runConcatenate, .traits = MovesElements}},
      {"constant", 0, {.kernel = runConstant, .action = Action::Constant}},
      {"copy", 0, {.kernel = runCopy, .traits = shares | Copies | Identity}},
      {"copy-done", 0, {.kernel = runCopy, .traits = shares | Copies}},
      {"copy-start", 0, {.kernel = runCopyStart, .traits = shares}},
      {"domain", 0, {.kernel = runCopy, .traits = shares | Copies | Identity}},
      {"get-dimension-size", 1, {.kernel = runGetDimensionSize, .traits = ReadsShapeOnly}},
      {"iota", 0, {.kernel = runIota}},
      {"opt-barrier", 0, {.kernel = runCopy, .traits = shares | Copies | Identity}},
      {"pad", 2, {.kernel = runPad, .traits = MovesElements}},
      {"reshape", 1, {.kernel = runReshape, .traits = shares}},
      {"reverse", 1, {.kernel = runReverse, .traits = MovesElements}},
      {"slice", 1, {.kernel = runSlice, .traits = MovesElements}},
      {"transpose", 1, {.kernel = runTranspose, .traits = MovesElements}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
