#include "reference/kernels/families.h"
#include "reference/kernels/support/pointwise.h"
#include "reference/kernels/support/scalar_math.h"
#include "reference/kernels/support/special_functions.h"

namespace shardcheck::kernels {
namespace {

constexpr double seluScale = 1.0507009873554805;
constexpr double seluScaleAlpha = 1.7580993408473766;

Tensors add(const KernelCall &call) { return {call[0] + call[1]}; }
Tensors divide(const KernelCall &call) { return {call[0] / call[1]}; }

Tensors addN(const KernelCall &call) {
  require(!call.operands.empty(), "there is nothing to add");
  Tensor sum = call[0];
  for (const Tensor &term : call.operands.drop_front()) {
    requireShape(term, sum.shape(), "each term");
    sum = sum + term;
  }
  return {sum};
}

Tensors biasAdd(const KernelCall &call) {
  int64_t axis = channelAxis(call.op, call[0].rank());
  requireShape(call[1], call[0].dim(axis), "the bias");
  Shape shape(call[0].rank(), 1);
  shape[axis] = call[0].dim(axis);
  return {call[0] + call[1].reshaped(shape)};
}

Tensors betaincOf(const KernelCall &call) {
  return {mapElements<Reals>(betainc, call[0], call[1], call[2])};
}

Tensors cast(const KernelCall &call) {
  DType to = call.resultDType();
  // Even on the way to a bool, the imaginary part is dropped.
  bool dropsPart = call[0].kind() == Kind::Complex && to == DType::Bool;
  Tensor result = converted(dropsPart ? converted(call[0], DType::F64) : call[0], to);
  if (!call.op.boolAttr("Truncate") || !isFloating(call[0].dtype()) || !isFloating(to) ||
      byteWidth(realPartOf(to)) >= byteWidth(realPartOf(call[0].dtype())))
    return {result};
  auto droppedBits = static_cast<uint64_t>(epsilonOf(to) / epsilonOf(DType::F64)) - 1;
  auto cut = [&](double x) {
    return std::isnan(x) ? x : std::bit_cast<double>(std::bit_cast<uint64_t>(x) & ~droppedBits);
  };
  if (result.kind() == Kind::Real)
    return {mapElements<Reals>(cut, result)};
  return {mapElements<Complexes>([&](Complex z) { return Complex(cut(z.real()), cut(z.imag())); },
                                 result)};
}

Tensors checkNumerics(const KernelCall &call) {
  require(llvm::all_of(call[0].reals(), [](double x) { return std::isfinite(x); }),
          "{0}: the tensor has an infinity or a NaN", call.op.stringAttr("message"));
  return {call[0]};
}

Tensors clipByValue(const KernelCall &call) {
  for (const Tensor &bound : call.operands.drop_front())
    if (bound.rank() != 0)
      requireShape(bound, call[0].shape(), "a bound that is not a scalar");
  auto clip = [](auto x, auto low, auto high) { return maximum(minimum(x, high), low); };
  if (call[0].kind() != Kind::Complex)
    return {mapElements<Ordered>(clip, call[0], call[1], call[2])};
  auto clipParts = [&](Complex z, Complex low, Complex high) {
    return Complex(clip(z.real(), low.real(), high.real()),
                   clip(z.imag(), low.imag(), high.imag()));
  };
  return {mapElements<Complexes>(clipParts, call[0], call[1], call[2])};
}

template <bool equal> Tensors compareEqual(const KernelCall &call) {
  if (!call.op.boolAttr("incompatible_shape_error") &&
      !commonShape(call[0].shape(), call[1].shape()))
    return {Tensor::integer(DType::Bool, equal ? 0 : 1)};
  return binary<Bools | Ints | Floats | Strings,
                [](const auto &x, const auto &y) { return (x == y) == equal; }>(call);
}

Tensors leakyRelu(const KernelCall &call) {
  double alpha = roundTo(DType::F32, call.op.floatAttr("alpha"));
  return {mapElements<Reals>([=](double x) { return x > 0 ? x : alpha * x; }, call[0])};
}

Tensors leakyReluGrad(const KernelCall &call) {
  requireShape(call[1], call[0].shape(), "the features");
  double alpha = roundTo(DType::F32, call.op.floatAttr("alpha"));
  return {mapElements<Reals>([=](double dy, double x) { return x > 0 ? dy : alpha * dy; }, call[0],
                             call[1])};
}

/// The distance is clamped to the bits that the dtype has.
template <bool left> Tensors shift(const KernelCall &call) {
  auto lastBit = (8 * byteWidth(call[0].dtype())) - 1;
  auto shifted = [=]<typename T>(T x, T distance) {
    T bits = std::clamp<T>(distance, 0, lastBit);
    return left ? static_cast<T>(static_cast<uint64_t>(x) << bits) : x >> bits;
  };
  return {mapElements<Ints>(shifted, call[0], call[1])};
}

Tensors nextAfter(const KernelCall &call) {
  bool single = call[0].dtype() == DType::F32;
  auto next = [=](double x, double towards) -> double {
    return single ? std::nextafter(static_cast<float>(x), static_cast<float>(towards))
                  : std::nextafter(x, towards);
  };
  return {mapElements<Reals>(next, call[0], call[1])};
}

Tensors populationCount(const KernelCall &call) {
  auto mask =
      llvm::maskTrailingOnes<uint64_t>(std::min<int64_t>(8 * byteWidth(call[0].dtype()), 64));
  auto count = [=](uint64_t x) { return llvm::popcount(x & mask); };
  return {mapElements<Bits>(count, call[0]).retagged(DType::U8)};
}

Tensor choose(const Tensor &condition, const Tensor &ifTrue, const Tensor &ifFalse) {
  require(condition.kind() == Kind::Bool, "the condition must be bool");
  requireSameDType({ifTrue, ifFalse});
  Shape shape =
      broadcastShapes(condition.shape(), broadcastShapes(ifTrue.shape(), ifFalse.shape()));
  Tensor flags = broadcastTo(condition, shape);
  Tensor chosen = broadcastTo(ifTrue, shape);
  return chosen.visit([&]<typename T>(llvm::ArrayRef<T> whereTrue) {
    Output<T> output(broadcastTo(ifFalse, shape));
    for (auto [i, flag] : llvm::enumerate(flags.ints()))
      if (flag != 0)
        output[i] = whereTrue[i];
    return output.finish(ifTrue.dtype());
  });
}

/// The condition is a scalar, or has an entry for each row, or one for each element.
Tensors select(const KernelCall &call) {
  requireShape(call[2], call[1].shape(), "the else operand");
  Shape shape(call[1].shape());
  if (call[0].rank() <= 1)
    for (int64_t axis = call[0].rank(); axis < call[1].rank(); ++axis)
      shape[axis] = 1;
  requireShape(call[0],
               ShapeRef(shape).take_front(call[0].rank() <= 1 ? call[0].rank() : shape.size()),
               "the condition");
  return {choose(call[0].reshaped(shape), call[1], call[2])};
}

constexpr auto reciprocal = [](auto x) { return quotient(decltype(x)(1), x); };
constexpr auto reciprocalGrad = [](auto y, auto dy) {
  return dy == 0.0 ? 0 : -dy * conjugate(y * y);
};
constexpr auto remainder = [](auto x, auto y) { return truncateMod(x, y); };
constexpr auto rounded = [](auto x) { return nearestInteger(x); };

} // namespace

llvm::ArrayRef<Kernel> elementwiseKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.Abs", unary<Ordered, [](auto x) { return std::signbit(x) ? negated(x) : x; }>},
      {"tf.Acos", unary<Floats, [](auto x) { return std::acos(x); }>, Inexact},
      {"tf.Acosh", unary<Floats, [](auto x) { return std::acosh(x); }>, Inexact},
      {"tf.Add", add, Ring},
      {"tf.AddN", addN, RingSum},
      {"tf.AddV2", add, Ring},
      {"tf.Angle", unary<Complexes, [](Complex z) { return std::arg(z); }>, Inexact},
      {"tf.Asin", unary<Floats, [](auto x) { return std::asin(x); }>, Inexact},
      {"tf.Asinh", unary<Floats, [](auto x) { return std::asinh(x); }>, Inexact},
      {"tf.Atan", unary<Floats, [](auto x) { return std::atan(x); }>, Inexact},
      {"tf.Atan2", binary<Reals, [](double y, double x) { return std::atan2(y, x); }>, Inexact},
      {"tf.Atanh", unary<Floats, [](auto x) { return std::atanh(x); }>, Inexact},
      {"tf.BesselI0e", unary<Reals, besselI0e>, Inexact},
      {"tf.BesselI1e", unary<Reals, besselI1e>, Inexact},
      {"tf.Betainc", betaincOf, Inexact},
      {"tf.BiasAdd", biasAdd, Ring},
      {"tf.BitwiseAnd", binary<Bits, std::bit_and{}>},
      {"tf.BitwiseOr", binary<Bits, std::bit_or{}>},
      {"tf.BitwiseXor", binary<Bits, std::bit_xor{}>},
      {"tf.Cast", cast, Inexact},
      {"tf.Ceil", unary<Reals, [](double x) { return std::ceil(x); }>},
      {"tf.CheckNumerics", checkNumerics},
      {"tf.ClipByValue", clipByValue},
      {"tf.Complex", binary<Reals, [](double re, double im) { return Complex(re, im); }>},
      {"tf.ComplexAbs", unary<Complexes, [](Complex z) { return std::abs(z); }>, Inexact},
      {"tf.Conj", [](const KernelCall &call) { return Tensors{conjugated(call[0])}; }},
      {"tf.Cos", unary<Floats, [](auto x) { return std::cos(x); }>, Inexact},
      {"tf.Cosh", unary<Floats, [](auto x) { return std::cosh(x); }>, Inexact},
      {"tf.Digamma", unary<Reals, digamma>, Inexact},
      {"tf.Div", divide, Inexact},
      {"tf.DivNoNan", binary<Floats, [](auto x, auto y) { return y == 0.0 ? 0 : x / y; }>, Inexact},
      {"tf.Elu", unary<Reals, [](double x) { return x < 0 ? std::expm1(x) : x; }>, Inexact},
      {"tf.EluGrad", paired<Reals, [](double dy, double y) { return y < 0 ? dy * (y + 1) : dy; }>,
       Ring},
      {"tf.EnsureShape", firstOperand},
      {.name = "tf.Equal", .run = compareEqual<true>, .edge = Edge::TestsEquality},
      {"tf.Erf", unary<Reals, [](double x) { return std::erf(x); }>, Inexact},
      {"tf.Erfc", unary<Reals, [](double x) { return std::erfc(x); }>, Inexact},
      {"tf.Erfinv", unary<Reals, erfinv>, Inexact},
      {"tf.Exp", unary<Floats, [](auto x) { return std::exp(x); }>, Inexact},
      {"tf.Expm1", unary<Floats, [](auto x) { return expMinusOne(x); }>, Inexact},
      {"tf.Floor", unary<Reals, [](double x) { return std::floor(x); }>},
      {"tf.FloorDiv", binary<Ordered, [](auto x, auto y) { return floorDiv(x, y); }>},
      {"tf.FloorMod", binary<Ordered, [](auto x, auto y) { return floorMod(x, y); }>, Ring},
      {"tf.Greater", binary<Ordered, std::greater{}>},
      {"tf.GreaterEqual", binary<Ordered, std::greater_equal{}>},
      {"tf.Identity", firstOperand},
      {"tf.IdentityN", [](const KernelCall &call) { return Tensors(call.operands); }},
      {"tf.Igamma", binary<Reals, igamma>, Inexact},
      {"tf.IgammaGradA", binary<Reals, igammaGradA>, Inexact},
      {"tf.Igammac", binary<Reals, igammac>, Inexact},
      {"tf.Imag", unary<Complexes, [](Complex z) { return z.imag(); }>},
      {"tf.Inv", unary<Ints | Floats, reciprocal>, Inexact},
      {"tf.InvGrad", paired<Floats, reciprocalGrad>, Ring},
      {"tf.Invert", unary<Bits, std::bit_not{}>},
      {"tf.IsFinite", unary<Reals, [](double x) { return std::isfinite(x); }>},
      {"tf.IsInf", unary<Reals, [](double x) { return std::isinf(x); }>},
      {"tf.IsNan", unary<Reals, [](double x) { return std::isnan(x); }>},
      {"tf.LeakyRelu", leakyRelu, Inexact},
      {"tf.LeakyReluGrad", leakyReluGrad, Inexact},
      {"tf.LeftShift", shift<true>},
      {"tf.Less", binary<Ordered, std::less{}>},
      {"tf.LessEqual", binary<Ordered, std::less_equal{}>},
      {"tf.Lgamma", unary<Reals, logGamma>, Inexact},
      {"tf.Log", unary<Floats, [](auto x) { return std::log(x); }>, Inexact},
      {"tf.Log1p", unary<Floats, [](auto x) { return logOnePlus(x); }>, Inexact},
      {"tf.LogicalAnd", binary<Bools, std::logical_and{}>},
      {"tf.LogicalNot", unary<Bools, std::logical_not{}>},
      {"tf.LogicalOr", binary<Bools, std::logical_or{}>},
      {"tf.Maximum", binary<Ordered, [](auto x, auto y) { return maximum(x, y); }>},
      {"tf.Minimum", binary<Ordered, [](auto x, auto y) { return minimum(x, y); }>},
      {"tf.Mod", binary<Ordered, remainder>, Ring},
      {"tf.Mul", [](const KernelCall &call) { return Tensors{call[0] * call[1]}; }, Ring},
      {"tf.MulNoNan", binary<Floats, [](auto x, auto y) { return y == 0.0 ? 0 : x * y; }>, Ring},
      {"tf.Ndtri", unary<Reals, ndtri>, Inexact},
      {"tf.Neg", unary<Numbers, std::negate{}>},
      {"tf.NextAfter", nextAfter},
      {.name = "tf.NotEqual", .run = compareEqual<false>, .edge = Edge::TestsEquality},
      {"tf.Polygamma", binary<Reals, polygamma>, Inexact},
      {"tf.PopulationCount", populationCount},
      {"tf.Pow", binary<Ints | Floats, [](auto x, auto y) { return power(x, y); }>, Inexact},
      {"tf.PreventGradient", firstOperand},
      {"tf.Real", unary<Complexes, [](Complex z) { return z.real(); }>},
      {"tf.RealDiv", divide, Inexact},
      {"tf.Reciprocal", unary<Ints | Floats, reciprocal>, Inexact},
      {"tf.ReciprocalGrad", paired<Floats, reciprocalGrad>, Ring},
      {"tf.Relu", unary<Ordered, []<typename T>(T x) { return maximum<T>(0, x); }>},
      {"tf.Relu6", unary<Ordered, []<typename T>(T x) { return minimum<T>(maximum<T>(0, x), 6); }>},
      {"tf.Relu6Grad", paired<Ordered, [](auto dy, auto x) { return dy * (x > 0 && x < 6); }>},
      {"tf.ReluGrad", paired<Ordered, [](auto dy, auto x) { return dy * (x > 0); }>},
      {"tf.RightShift", shift<false>},
      {"tf.Rint", unary<Reals, rounded>},
      {"tf.Round", unary<Ordered, rounded>},
      {"tf.Rsqrt", unary<Floats, [](auto x) { return 1.0 / std::sqrt(x); }>, Inexact},
      {"tf.RsqrtGrad",
       paired<Floats,
              [](auto y, auto dy) { return dy == 0.0 ? 0 : -0.5 * dy * conjugate(y * y * y); }>,
       Ring},
      {"tf.Select", select},
      {"tf.SelectV2",
       [](const KernelCall &call) { return Tensors{choose(call[0], call[1], call[2])}; }},
      {"tf.Selu",
       unary<Reals,
             [](double x) { return x < 0 ? seluScaleAlpha * std::expm1(x) : seluScale * x; }>,
       Inexact},
      {"tf.SeluGrad",
       paired<Reals,
              [](double dy, double y) { return dy * (y < 0 ? y + seluScaleAlpha : seluScale); }>,
       Inexact},
      {"tf.Sigmoid", unary<Floats, [](auto x) { return sigmoid(x); }>, Inexact},
      {"tf.SigmoidGrad", paired<Floats, [](auto y, auto dy) { return dy * y * (1.0 - y); }>, Ring},
      {"tf.Sign", unary<Ints | Floats, [](auto x) { return sign(x); }>, Inexact},
      {"tf.Sin", unary<Floats, [](auto x) { return std::sin(x); }>, Inexact},
      {"tf.Sinh", unary<Floats, [](auto x) { return std::sinh(x); }>, Inexact},
      {"tf.Snapshot", firstOperand},
      {"tf.Softplus",
       unary<Reals, [](double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }>,
       Inexact},
      {"tf.SoftplusGrad", paired<Reals, [](double dy, double x) { return dy * sigmoid(x); }>,
       Inexact},
      {"tf.Softsign", unary<Reals, [](double x) { return x / (1 + std::abs(x)); }>, Inexact},
      {"tf.SoftsignGrad",
       paired<Reals, [](double dy, double x) { return dy / std::pow(1 + std::abs(x), 2); }>,
       Inexact},
      {"tf.Sqrt", unary<Floats, [](auto x) { return std::sqrt(x); }>, Inexact},
      {"tf.SqrtGrad",
       paired<Floats, [](auto y, auto dy) { return dy == 0.0 ? 0 : 0.5 * dy / conjugate(y); }>,
       Inexact},
      {"tf.Square", [](const KernelCall &call) { return Tensors{call[0] * call[0]}; }, Ring},
      {"tf.SquaredDifference",
       binary<Numbers, [](auto x, auto y) { return conjugate(x - y) * (x - y); }>, Ring},
      {"tf.StopGradient", firstOperand},
      {"tf.Sub", [](const KernelCall &call) { return Tensors{call[0] - call[1]}; }, Ring},
      {"tf.Tan", unary<Floats, [](auto x) { return std::tan(x); }>, Inexact},
      {"tf.Tanh", unary<Floats, [](auto x) { return std::tanh(x); }>, Inexact},
      {"tf.TanhGrad", paired<Floats, [](auto y, auto dy) { return dy * (1.0 - (y * y)); }>, Ring},
      {"tf.TruncateDiv", binary<Ordered, [](auto x, auto y) { return truncateDiv(x, y); }>},
      {"tf.TruncateMod", binary<Ordered, remainder>, Ring},
      {"tf.Xdivy", binary<Floats, [](auto x, auto y) { return x == 0.0 ? x : x / y; }>, Inexact},
      {"tf.Xlog1py",
       binary<Floats, [](auto x, auto y) { return x == 0.0 ? x : x * logOnePlus(y); }>, Inexact},
      {"tf.Xlogy", binary<Floats, [](auto x, auto y) { return x == 0.0 ? x : x * std::log(y); }>,
       Inexact},
      {"tf.Zeta", binary<Reals, zeta>, Inexact},
  };
  return kernels;
}

} // namespace shardcheck::kernels
