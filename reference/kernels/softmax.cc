#include "reference/kernels/families.h"
#include "reference/kernels/support/fold.h"
#include "reference/kernels/support/pointwise.h"

namespace shardcheck::kernels {
namespace {

Tensor foldRowsOf(const Tensor &tensor, Fold fold) {
  requireMinRank(tensor, 1, "the logits");
  return foldToShape(tensor, fold, joined({tensor.shape().drop_back(), 1}));
}

Tensor exponential(const Tensor &tensor) {
  return mapElements<Reals>([](double x) { return std::exp(x); }, tensor);
}

/// Taking the maximum off first keeps the exponentials finite.
Tensor shiftedLogits(const Tensor &logits) { return logits - foldRowsOf(logits, Fold::Max); }

Tensor softmax(const Tensor &logits) {
  Tensor weights = exponential(shiftedLogits(logits));
  return weights / foldRowsOf(weights, Fold::Sum);
}

Tensor logSoftmax(const Tensor &logits) {
  Tensor shifted = shiftedLogits(logits);
  return mapElements<Reals>([](double x, double total) { return x - std::log(total); }, shifted,
                            foldRowsOf(exponential(shifted), Fold::Sum));
}

Tensors crossEntropy(const KernelCall &call) {
  Tensor logits = broadcastTo(call[0], broadcastShapes(call[0].shape(), call[1].shape()));
  requireRank(logits, 2, "the logits");
  Tensor terms = mapElements<Reals>([](double label, double logP) { return -label * logP; },
                                    call[1], logSoftmax(logits));
  return {foldRowsOf(terms, Fold::Sum).reshaped(logits.dim(0)), softmax(logits) - call[1]};
}

Tensors sparseCrossEntropy(const KernelCall &call) {
  const Tensor &logits = call[0];
  requireRank(logits, 2, "the logits");
  requireShape(call[1], logits.dim(0), "the labels");
  Tensor logProbabilities = logSoftmax(logits);
  Output<double> loss(logits.dim(0));
  Output<double> gradient(softmax(logits));
  for (int64_t row = 0; row < loss.size(); ++row) {
    int64_t label = indicesOf(call[1])[row];
    requireIndex(label, logits.dim(1));
    loss[row] = -logProbabilities.reals()[(row * logits.dim(1)) + label];
    gradient[(row * logits.dim(1)) + label] -= 1;
  }
  return {loss.finish(logits.dtype()), gradient.finish(logits.dtype())};
}

} // namespace

llvm::ArrayRef<Kernel> softmaxKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.LogSoftmax", [](const KernelCall &call) { return Tensors{logSoftmax(call[0])}; },
       InexactSum},
      {"tf.Softmax", [](const KernelCall &call) { return Tensors{softmax(call[0])}; }, InexactSum},
      {"tf.SoftmaxCrossEntropyWithLogits", crossEntropy, InexactSum},
      {"tf.SparseSoftmaxCrossEntropyWithLogits", sparseCrossEntropy, InexactSum},
  };
  return kernels;
}

} // namespace shardcheck::kernels
