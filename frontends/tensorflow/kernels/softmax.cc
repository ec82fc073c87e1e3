#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/elementary.h"
#include "reference/math/fold.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

Tensor foldRowsOf(const Tensor &tensor, Fold fold) {
  requireMinRank(tensor, 1, "the logits");
  return foldToShape(tensor, fold, joined({tensor.shape().drop_back(), 1}));
}

Tensor exponential(const Tensor &tensor) {
  require(tensor.kind() == Kind::Real, "the op is not defined on {0}", nameOf(tensor.dtype()));
  return expOf(tensor);
}

/// Taking the maximum off first keeps the exponentials finite.
Tensor shiftedLogits(const Tensor &logits) { return logits - foldRowsOf(logits, Fold::Max); }

Tensor softmax(const Tensor &logits) {
  Tensor weights = exponential(shiftedLogits(logits));
  return weights / foldRowsOf(weights, Fold::Sum);
}

Tensor logSoftmax(const Tensor &logits) {
  Tensor shifted = shiftedLogits(logits);
  return mapElements<AllReals>([](auto x, auto total) { return x - log(total); }, shifted,
                               foldRowsOf(exponential(shifted), Fold::Sum));
}

Tensors crossEntropy(const KernelCall &call) {
  Tensor logits = broadcastTo(call[0], broadcastShapes(call[0].shape(), call[1].shape()));
  requireRank(logits, 2, "the logits");
  Tensor terms = mapElements<AllReals>([](auto label, auto logP) { return -label * logP; }, call[1],
                                       logSoftmax(logits));
  return {foldRowsOf(terms, Fold::Sum).reshaped(logits.dim(0)), softmax(logits) - call[1]};
}

Tensors sparseCrossEntropy(const KernelCall &call) {
  const Tensor &logits = call[0];
  requireRank(logits, 2, "the logits");
  requireShape(call[1], logits.dim(0), "the labels");
  std::vector<int64_t> labelled;
  for (int64_t label : indicesOf(call[1])) {
    requireIndex(label, logits.dim(1));
    labelled.push_back((std::ssize(labelled) * logits.dim(1)) + label);
  }
  Tensor minusOne = number(logits.dtype(), -1);
  return {logSoftmax(logits).take(labelled, logits.dim(0)) * minusOne,
          foldRows(softmax(logits), Fold::Sum, filled(logits.dim(0), minusOne), labelled)};
}

} // namespace

llvm::ArrayRef<Kernel> softmaxKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.LogSoftmax", [](const KernelCall &call) { return Tensors{logSoftmax(call[0])}; },
       Composite},
      {"tf.Softmax", [](const KernelCall &call) { return Tensors{softmax(call[0])}; }, Composite},
      {"tf.SoftmaxCrossEntropyWithLogits", crossEntropy, Composite},
      {"tf.SparseSoftmaxCrossEntropyWithLogits", sparseCrossEntropy, Composite},
  };
  return kernels;
}

} // namespace shardcheck::kernels
