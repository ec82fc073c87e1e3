// Sums of products: dots and convolutions.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/convolution.h"
#include "reference/math/elementary.h"
#include "reference/math/fold.h"
#include "reference/math/matrix_product.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

/// An operand in the dtype of the result, which may be wider. Bools are counted.
Tensor factorOf(const OpCall &call, size_t operand) {
  DType dtype = call.resultDType();
  return convertedSaturating(call[operand], dtype == DType::Bool ? DType::I64 : dtype);
}

Tensors runDot(const OpCall &call) {
  return {
      contracted(factorOf(call, 0), leftAxesOf(call.op), factorOf(call, 1), rightAxesOf(call.op))
          .retagged(call.resultDType())};
}

/// For each group, the bools that mark its stretch of the ragged axis. They have the axes `outer`,
/// along which the sizes vary unless those are a vector, and then that axis.
Tensors groupMasks(const Tensor &sizes, ShapeRef outer, int64_t length) {
  require(sizes.rank() == 1 || sizes.shape() == ShapeRef(joined({outer, sizes.dim(-1)})),
          "the group sizes do not fit the left operand");
  // Even an empty mask takes memory.
  numElements({sizes.dim(-1), std::max<int64_t>(numElements(joined({outer, length})), 16)});
  Output<int64_t> counting(length);
  std::iota(counting.data(), counting.data() + length, 0);
  Tensor indices = counting.finish(DType::I64);
  Tensor lengths(DType::I64, sizes.shape(), saturatedIndicesOf(sizes));
  Tensor starts = runningFold(lengths, Fold::Sum, -1, false, true);
  Tensors masks;
  for (int64_t group = 0; group < sizes.dim(-1); ++group) {
    Tensor offsets = indices - gatherAlong(starts, -1, group);
    Tensor isInside =
        isBelow(offsets.retagged(DType::U64), gatherAlong(lengths, -1, group).retagged(DType::U64));
    masks.push_back(broadcastTo(isInside, joined({outer, length})));
  }
  return masks;
}

/// The tensor where a mask that lies along some of its axes holds, and `other` elsewhere.
Tensor maskedAlong(const Tensor &tensor, ShapeRef axes, const Tensor &mask, const Tensor &other) {
  Shape rest = otherAxes(tensor.rank(), axes);
  requireShape(mask, sizesAlong(tensor.shape(), axes), "a group");
  Tensor flags = mask.reshaped(joined({mask.shape(), Shape(rest.size(), 1)}));
  return selectElements(untransposed(flags, joined({axes, rest})), tensor, other);
}

/// A dot whose left operand is cut into groups along one axis. If that is a free axis, each group
/// meets its own slice of the right operand. If it is summed, each group has a result of its own.
Tensors runRaggedDot(const OpCall &call) {
  hlo::Op op = call.op;
  Tensor left = factorOf(call, 0);
  Tensor right = factorOf(call, 1);
  ContractedAxes ofLeft = leftAxesOf(op);
  ContractedAxes ofRight = rightAxesOf(op);
  ShapeRef ragged = op.integers("lhs_ragged_dims");
  require(ragged.size() == 1, "one dimension must be ragged");
  int64_t length = sizesAlong(left.shape(), ragged).front();
  if (llvm::is_contained(ofLeft.batch, ragged[0]))
    return runDot(call);
  auto upToRagged = [&](ShapeRef axes) {
    return axes.take_until([&](int64_t axis) { return axis == ragged[0]; });
  };
  Shape free = otherAxes(left.rank(), joined({ofLeft.batch, ofLeft.summed}));
  bool isSummed = llvm::is_contained(ofLeft.summed, ragged[0]);
  Shape outer = joined({ofLeft.batch, upToRagged(isSummed ? ofLeft.summed : ShapeRef(free))});
  Tensors masks = groupMasks(call[2], sizesAlong(left.shape(), outer), length);
  Tensor zero = Tensor::zeros(left.dtype(), {});
  if (isSummed) {
    Tensors parts = {
        Tensor::zeros(left.dtype(), joined({0, contracted(left, ofLeft, right, ofRight).shape()}))};
    for (const Tensor &mask : masks) {
      Tensor part = contracted(maskedAlong(left, joined({outer, ragged}), mask, zero), ofLeft,
                               right, ofRight);
      parts.push_back(part.reshaped(joined({1, part.shape()})));
    }
    return {Tensor::concat(inOnePrecision(parts), 0)};
  }
  ShapeRef groupAxis = op.integers("rhs_group_dims");
  require(sizesAlong(right.shape(), groupAxis) == Shape{std::ssize(masks)},
          "the right operand needs a slice for each group");
  Tensor result = Tensor::zeros(left.dtype(), declaredShape(op));
  auto resultAxes = llvm::to_vector(llvm::seq(std::ssize(outer) + 1));
  for (auto [group, mask] : llvm::enumerate(masks)) {
    Tensor part = contracted(
        left, ofLeft, gatherAlong(right, groupAxis[0], static_cast<int64_t>(group)), ofRight);
    result = maskedAlong(part.reshaped(result.shape()), resultAxes, mask, result);
  }
  return {result};
}

/// From `[batch, feature, spatial...]` to `[batch, spatial..., feature]`.
Shape withFeatureLast(ShapeRef axes) { return joined({axes[0], axes.drop_front(2), axes[1]}); }

/// Groups along the batch are groups of channels, once they are moved there.
Tensor withBatchGroupsAsChannels(const Tensor &input, int64_t groups) {
  require(groups > 0 && input.dim(0) % groups == 0, "a batch of {0} has no {1} groups",
          input.dim(0), groups);
  Shape outer = joined({input.dim(0) / groups, input.shape().drop_front().drop_back()});
  Tensor moved = withAxisMoved(input.reshaped(joined({groups, outer, input.dim(-1)})), 0, -2);
  return moved.reshaped(joined({outer, groups * input.dim(-1)}));
}

Tensors runConvolution(const OpCall &call) {
  hlo::Op op = call.op;
  ShapeRef inputAxes = op.integers("input_dims");
  ShapeRef kernelAxes = op.integers("kernel_dims");
  ShapeRef outputAxes = op.integers("output_dims");
  require(inputAxes.size() >= 2 && kernelAxes.size() == inputAxes.size() &&
              outputAxes.size() == inputAxes.size(),
          "the dim_labels differ in rank");
  int64_t batchGroups = checkedCount(op.integer("batch_group_count", 1), "a batch_group_count");
  int64_t featureGroups =
      checkedCount(op.integer("feature_group_count", 1), "a feature_group_count");
  require(batchGroups == 1 || featureGroups == 1, "there cannot be groups of both kinds");
  Tensor input = withBatchGroupsAsChannels(
      transposed(factorOf(call, 0), withFeatureLast(inputAxes)), batchGroups);
  Tensor filter = transposed(factorOf(call, 1),
                             joined({kernelAxes.drop_front(2), kernelAxes[1], kernelAxes[0]}));
  Windows windows = declaredWindows(op, input.shape().drop_front().drop_back());
  Shape flipped;
  for (auto [axis, isReversed] : llvm::enumerate(op.integers("window_rhs_reversal")))
    if (isReversed != 0)
      flipped.push_back(axis);
  int64_t groups = batchGroups * featureGroups;
  require(groups > 0, "there must be a group");
  Convolution convolution(input.dim(0), windows,
                          {groups, input.dim(-1) / groups, filter.dim(-1) / groups});
  Tensor output = convolution.output(input, reversedAlong(filter, flipped));
  return {untransposed(output, withFeatureLast(outputAxes)).retagged(call.resultDType())};
}

void requestFanIn(mlir::Value weights, ShapeRef summedAxes, DomainRequests &requests) {
  ShapeRef shape = requests.shapeOf(weights);
  int64_t terms = 1;
  for (size_t axis : summedAxes)
    if (axis < shape.size())
      terms =
          llvm::SaturatingMultiply<uint32_t>(terms, std::clamp<int64_t>(shape[axis], 1, INT32_MAX));
  requests.request(weights, {.fanIn = terms});
}

void dotDomains(mlir::Operation *op, DomainRequests &requests) {
  requestFanIn(op->getOperand(1), rightAxesOf(op).summed, requests);
}

void raggedDotDomains(mlir::Operation *op, DomainRequests &requests) {
  dotDomains(op, requests);
  // Together the groups must not be longer than the ragged axis.
  ShapeRef left = requests.shapeOf(op->getOperand(0));
  ShapeRef sizes = requests.shapeOf(op->getOperand(2));
  for (size_t axis : hlo::Op(op).integers("lhs_ragged_dims"))
    if (axis < left.size() && !sizes.empty() && sizes.back() > 0)
      requests.requestIndices(op->getOperand(2), (left[axis] / sizes.back()) + 1);
}

void convolutionDomains(mlir::Operation *op, DomainRequests &requests) {
  if (ShapeRef axes = hlo::Op(op).integers("kernel_dims"); !axes.empty())
    requestFanIn(op->getOperand(1), axes.drop_front(), requests);
}

} // namespace

llvm::ArrayRef<HloKernel> hloContractionKernels() {
  using enum Rounding;
  static const HloKernel kernels[] = {
      {"convolution",
       2,
       {.kernel = runConvolution, .rounding = Accumulation, .domains = convolutionDomains}},
      {"dot", 2, {.kernel = runDot, .rounding = Accumulation, .domains = dotDomains}},
      {"ragged-dot",
       3,
       {.kernel = runRaggedDot, .rounding = Accumulation, .domains = raggedDotDomains}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
