#include "frontends/tensorflow/kernels/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/math/domain.h"
#include "reference/math/fold.h"
#include "reference/math/operands.h"
#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

using Taps = llvm::ArrayRef<int64_t>;

Windows windowsOf(TfOp op, ShapeRef input) {
  size_t rank = op.name().contains("3D") ? 5 : 4;
  require(input.size() == rank, "the input must have rank {0}", rank);
  return readWindows(op, input, op.intsAttr("ksize"));
}

/// The padding takes no part in a maximum or an average.
auto inside(Taps taps) {
  return llvm::make_filter_range(taps, [](int64_t tap) { return tap >= 0; });
}

double countInside(Taps taps) { return static_cast<double>(taps.size() - llvm::count(taps, -1)); }

Tensors averagePool(const KernelCall &call) {
  Windows windows = windowsOf(call.op, call[0].shape());
  llvm::ArrayRef<double> input = call[0].reals();
  Output<double> output(windows.outputShape());
  windows.forEach([&](int64_t window, Taps taps) {
    for (int64_t tap : inside(taps))
      output[window] += input[tap];
    output[window] /= countInside(taps);
  });
  return {output.finish(call[0].dtype())};
}

Tensors averagePoolGrad(const KernelCall &call) {
  Output<double> output(listOf(call[0]));
  Windows windows = windowsOf(call.op, listOf(call[0]));
  requireShape(call[1], windows.outputShape(), "the gradient");
  llvm::ArrayRef<double> gradient = call[1].reals();
  windows.forEach([&](int64_t window, Taps taps) {
    double share = gradient[window] / countInside(taps);
    for (int64_t tap : inside(taps))
      output[tap] += share;
  });
  return {output.finish(call[1].dtype())};
}

/// The position of the first maximum of each window; -1 for one that is all padding.
std::vector<int64_t> maxima(const Windows &windows, const Tensor &input) {
  std::vector<int64_t> best(numElements(windows.outputShape()), -1);
  visitIn<Ordered>(input, [&](auto x) {
    windows.forEach([&](int64_t window, Taps taps) {
      for (int64_t tap : inside(taps))
        if (best[window] < 0 || x[tap] > x[best[window]] || isNaN(x[tap]))
          best[window] = tap;
    });
  });
  return best;
}

Tensors maxPool(const KernelCall &call) {
  Windows windows = windowsOf(call.op, call[0].shape());
  return {call[0].take(maxima(windows, call[0]), windows.outputShape())};
}

Windows gradientWindows(const KernelCall &call, bool secondOrder) {
  Windows windows = windowsOf(call.op, call[0].shape());
  requireSameDType({call[0], call[1]});
  requireShape(call[1], windows.outputShape(), "orig_output");
  requireShape(call[2], call[secondOrder ? 0 : 1].shape(), "the gradient");
  return windows;
}

Tensors maxPoolGrad(const KernelCall &call) {
  return {foldRows(Tensor::zeros(call[2].dtype(), call[0].shape()), Fold::Sum, call[2],
                   maxima(gradientWindows(call, false), call[0]))};
}

/// Unlike in two dimensions, every element that is close to its window's maximum gets the gradient.
Tensors maxPool3DGrad(const KernelCall &call) {
  constexpr double closeness = 1e-5;
  llvm::ArrayRef<double> input = call[0].reals();
  Output<double> output(call[0].shape());
  gradientWindows(call, false).forEach([&](int64_t window, Taps taps) {
    for (int64_t tap : inside(taps))
      if (std::abs(input[tap] - call[1].reals()[window]) < closeness)
        output[tap] += call[2].reals()[window];
  });
  return {output.finish(call[2].dtype())};
}

/// The gradient at the first element of each window that equals the given maximum.
Tensors maxPoolGradGrad(const KernelCall &call) {
  Windows windows = gradientWindows(call, true);
  std::vector<int64_t> found(call[1].size(), -1);
  visitIn<Ordered>(call[0], [&]<typename T>(llvm::ArrayRef<T> input) {
    windows.forEach([&](int64_t window, Taps taps) {
      for (int64_t tap : inside(taps))
        if (found[window] < 0 && input[tap] == elementsAs<T>(call[1])[window])
          found[window] = tap;
    });
  });
  return {call[2].take(found, call[1].shape())};
}

} // namespace

llvm::ArrayRef<Kernel> poolingKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.AvgPool", averagePool, Composite},
      {"tf.AvgPool3D", averagePool, Composite},
      {"tf.AvgPool3DGrad", averagePoolGrad, Composite},
      {"tf.AvgPoolGrad", averagePoolGrad, Composite},
      {"tf.MaxPool", maxPool},
      {"tf.MaxPool3D", maxPool},
      {"tf.MaxPool3DGrad", maxPool3DGrad, Accumulation},
      {"tf.MaxPool3DGradGrad", maxPoolGradGrad},
      {"tf.MaxPoolGrad", maxPoolGrad, Accumulation},
      {"tf.MaxPoolGradGrad", maxPoolGradGrad},
  };
  return kernels;
}

} // namespace shardcheck::kernels
