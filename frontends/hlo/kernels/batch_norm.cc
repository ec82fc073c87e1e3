#include "frontends/hlo/kernels/families.h"
#include "reference/math/elementary.h"
#include "reference/math/fold.h"
#include "reference/math/pointwise.h"

namespace shardcheck::kernels {
namespace {

/// Statistics of the first operand, with one value for each feature, shaped to broadcast over it.
class Features {
public:
  explicit Features(const OpCall &call) : call(call), shape(call[0].rank(), 1) {
    int64_t axis = hlo::Op(call.op).integer("feature_index");
    requireAxes(call[0].rank(), axis);
    require(call[0].kind() == Kind::Real, "the operand must be real");
    count = shape[axis] = call[0].dim(axis);
  }

  Tensor operand(size_t index) const {
    requireShape(call[index], count, "an operand with a value for each feature");
    return call[index].reshaped(shape);
  }
  Tensor result(const Tensor &values) const { return values.reshaped(count); }
  Tensor sum(const Tensor &x) const { return foldToShape(x, Fold::Sum, shape); }
  Tensor mean(const Tensor &x) const {
    int64_t terms = x.size() / std::max<int64_t>(count, 1);
    return sum(x) / number(x.dtype(), static_cast<double>(terms));
  }
  Tensor inverseDeviation(const Tensor &variance) const {
    double epsilon = 0;
    require(!hlo::Op(call.op).word("epsilon").getAsDouble(epsilon), "epsilon must be a number");
    return rsqrtOf(variance + number(variance.dtype(),
                                     roundTo(variance.dtype(), roundTo(DType::F32, epsilon))));
  }

private:
  const OpCall &call;
  Shape shape;
  int64_t count;
};

/// The operands are the input, the scale, the offset, the mean and the variance.
Tensors runBatchNormInference(const OpCall &call) {
  Features features(call);
  Tensor normalized =
      (call[0] - features.operand(3)) * features.inverseDeviation(features.operand(4));
  return {(normalized * features.operand(1)) + features.operand(2)};
}

Tensors runBatchNormTraining(const OpCall &call) {
  Features features(call);
  Tensor mean = features.mean(call[0]);
  Tensor centered = call[0] - mean;
  Tensor variance = features.mean(centered * centered);
  return {(centered * features.inverseDeviation(variance) * features.operand(1)) +
              features.operand(2),
          features.result(mean), features.result(variance)};
}

/// From the input, the scale, the mean, the variance and the output's gradient, to the gradients of
/// the input, the scale and the offset.
Tensors runBatchNormGrad(const OpCall &call) {
  Features features(call);
  const Tensor &gradient = call[4];
  requireShape(gradient, call[0].shape(), "the gradient");
  Tensor inverse = features.inverseDeviation(features.operand(3));
  Tensor normalized = (call[0] - features.operand(2)) * inverse;
  Tensor along = gradient * normalized;
  return {features.operand(1) * inverse *
              (gradient - features.mean(gradient) - (normalized * features.mean(along))),
          features.result(features.sum(along)), features.result(features.sum(gradient))};
}

template <unsigned operand> void requestVariance(mlir::Operation *op, DomainRequests &requests) {
  requests.request(op->getOperand(operand), {.positive = true});
}

} // namespace

llvm::ArrayRef<HloKernel> hloBatchNormKernels() {
  using enum Rounding;
  static const HloKernel kernels[] = {
      {"batch-norm-grad",
       5,
       {.kernel = runBatchNormGrad, .rounding = Composite, .domains = requestVariance<3>}},
      {"batch-norm-inference",
       5,
       {.kernel = runBatchNormInference, .rounding = Composite, .domains = requestVariance<4>}},
      {"batch-norm-training", 3, {.kernel = runBatchNormTraining, .rounding = Composite}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
