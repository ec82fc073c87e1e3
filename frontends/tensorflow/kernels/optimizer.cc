#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"

namespace shardcheck::kernels {
namespace {

/// The operands of an optimiser: the values of its variables, which share the gradient's shape,
/// and its scalars.
template <size_t count>
std::array<Tensor, count> valuesOf(const KernelCall &call, size_t gradient) {
  std::array<Tensor, count> values;
  for (auto [index, value, declared] : llvm::enumerate(values, call.op.info()->operands)) {
    value = declared.resource ? call.host.read(call[index]) : call[index];
    requireShape(value,
                 declared.resource || index == gradient ? call[gradient].shape() : ShapeRef(),
                 declared.name);
  }
  return values;
}

/// Writes the variables in the first operands.
Tensors store(const KernelCall &call, llvm::ArrayRef<Tensor> values) {
  for (auto [handle, value] : llvm::zip(call.operands, values))
    call.host.write(handle, value);
  return {};
}

Tensor root(const Tensor &tensor) {
  return mapElements<AllFloats>([](auto x) { return sqrt(x); }, tensor);
}

Tensor oneMinus(const Tensor &tensor) { return number(tensor.dtype(), 1) - tensor; }

/// A moving average, after one more sample.
Tensor averaged(const Tensor &average, const Tensor &sample, const Tensor &decay) {
  return mapElements<AllFloats>(
      [](auto old, auto x, auto rho) { return old + ((x - old) * (1.0 - rho)); }, average, sample,
      decay);
}

Tensors adagrad(const KernelCall &call) {
  auto [var, accum, lr, epsilon, grad] = valuesOf<5>(call, 4);
  if (call.op.boolAttr("update_slots"))
    accum = accum + grad * grad;
  return store(call, {var - grad * lr / (root(accum) + epsilon), accum});
}

Tensors adam(const KernelCall &call) {
  auto [var, m, v, beta1Power, beta2Power, lr, beta1, beta2, epsilon, grad] = valuesOf<10>(call, 9);
  Tensor rate = lr * root(oneMinus(beta2Power)) / oneMinus(beta1Power);
  m = averaged(m, grad, beta1);
  v = averaged(v, grad * grad, beta2);
  Tensor direction = call.op.boolAttr("use_nesterov") ? averaged(m, grad, beta1) : m;
  return store(call, {var - direction * rate / (root(v) + epsilon), m, v});
}

Tensors centeredRmsProp(const KernelCall &call) {
  auto [var, mg, ms, mom, lr, rho, momentum, epsilon, grad] = valuesOf<9>(call, 8);
  ms = averaged(ms, grad * grad, rho);
  mg = averaged(mg, grad, rho);
  mom = mom * momentum + grad * lr / root(ms - mg * mg + epsilon);
  return store(call, {var - mom, mg, ms, mom});
}

Tensors gradientDescent(const KernelCall &call) {
  auto [var, alpha, delta] = valuesOf<3>(call, 2);
  return store(call, {var - alpha * delta});
}

Tensors kerasMomentum(const KernelCall &call) {
  auto [var, accum, lr, grad, momentum] = valuesOf<5>(call, 3);
  accum = accum * momentum - grad * lr;
  Tensor step = call.op.boolAttr("use_nesterov") ? accum * momentum - grad * lr : accum;
  return store(call, {var + step, accum});
}

Tensors classicMomentum(const KernelCall &call) {
  auto [var, accum, lr, grad, momentum] = valuesOf<5>(call, 3);
  accum = accum * momentum + grad;
  Tensor direction = call.op.boolAttr("use_nesterov") ? accum * momentum + grad : accum;
  return store(call, {var - direction * lr, accum});
}

} // namespace

llvm::ArrayRef<Kernel> optimizerKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.ResourceApplyAdagradV2", adagrad, Arithmetic, Decision::Addition},
      {"tf.ResourceApplyAdam", adam, Arithmetic, Decision::Addition},
      {"tf.ResourceApplyCenteredRMSProp", centeredRmsProp, Arithmetic, Decision::Addition},
      {"tf.ResourceApplyGradientDescent", gradientDescent, Arithmetic, Decision::Addition},
      {"tf.ResourceApplyKerasMomentum", kerasMomentum, Arithmetic, Decision::Addition},
      {"tf.ResourceApplyMomentum", classicMomentum, Arithmetic, Decision::Addition},
  };
  return kernels;
}

} // namespace shardcheck::kernels
