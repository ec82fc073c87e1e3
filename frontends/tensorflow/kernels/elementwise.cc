#include "frontends/tensorflow/kernels/families.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/math/bits.h"
#include "reference/math/elementary.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"
#include "reference/math/special_functions.h"
#include "reference/tensor/real_parts.h"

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
  require(call[0].kind() == Kind::Real && isAllFinite(call[0].inDoubles()),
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
  return {(equal ? areEqual : areUnequal)(call[0], call[1])};
}

Tensors leakyRelu(const KernelCall &call) {
  double alpha = roundTo(DType::F32, call.op.floatAttr("alpha"));
  return {mapElements<AllReals>([=](auto x) { return x > 0 ? x : alpha * x; }, call[0])};
}

Tensors leakyReluGrad(const KernelCall &call) {
  requireShape(call[1], call[0].shape(), "the features");
  double alpha = roundTo(DType::F32, call.op.floatAttr("alpha"));
  return {mapElements<AllReals>([=](auto dy, auto x) { return x > 0 ? dy : alpha * dy; }, call[0],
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
  return {setBitCounts(call[0]).retagged(DType::U8)};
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
  return {selectElements(call[0].reshaped(shape), call[1], call[2])};
}

constexpr auto reciprocal = [](auto x) { return quotient(decltype(x)(1), x); };
constexpr auto reciprocalGrad = [](auto y, auto dy) {
  return dy == 0.0 ? 0 : -dy * conjugate(y * y);
};
constexpr auto rounded = [](auto x) { return nearestInteger(x); };

} // namespace

llvm::ArrayRef<Kernel> elementwiseKernels() {
  using enum Rounding;
  static const Kernel kernels[] = {
      {"tf.Abs", ofOne<absoluteOf>},
      {"tf.Acos", ofOne<acosOf>, Function},
      {"tf.Acosh", ofOne<acoshOf>, Function},
      {"tf.Add", add, Arithmetic, Decision::Addition},
      {"tf.AddN", addN, Accumulation, Decision::Addition},
      {"tf.AddV2", add, Arithmetic, Decision::Addition},
      {"tf.Angle", unary<Complexes, [](Complex z) { return std::arg(z); }>, Function},
      {"tf.Asin", ofOne<asinOf>, Function},
      {"tf.Asinh", ofOne<asinhOf>, Function},
      {"tf.Atan", unary<Smooth, [](auto x) { return atan(x); }>, Function},
      {"tf.Atan2", ofTwo<atan2Of>, Function},
      {"tf.Atanh", ofOne<atanhOf>, Function},
      {"tf.BesselI0e", unary<Reals, besselI0e>, Function},
      {"tf.BesselI1e", unary<Reals, besselI1e>, Function},
      {"tf.Betainc", betaincOf, Function},
      {"tf.BiasAdd", biasAdd, Arithmetic, Decision::Addition},
      {"tf.BitwiseAnd", binary<Bits, std::bit_and{}>},
      {"tf.BitwiseOr", binary<Bits, std::bit_or{}>},
      {"tf.BitwiseXor", binary<Bits, std::bit_xor{}>},
      {"tf.Cast", cast, Function},
      {"tf.Ceil", ofOne<ceilOf>},
      {"tf.CheckNumerics", checkNumerics},
      {"tf.ClipByValue", clipByValue, Exact, Decision::Clamp},
      {"tf.Complex", ofTwo<complexOf>},
      {"tf.ComplexAbs", ofOne<modulusOf>, Function},
      {"tf.Conj", [](const KernelCall &call) { return Tensors{conjugated(call[0])}; }},
      {"tf.Cos", ofOne<cosOf>, Function},
      {"tf.Cosh", ofOne<coshOf>, Function},
      {"tf.Digamma", unary<Reals, digamma>, Function},
      {"tf.Div", divide, Arithmetic},
      {"tf.DivNoNan", binary<AllFloats, [](auto x, auto y) { return y == 0.0 ? 0 : x / y; }>,
       Arithmetic},
      {"tf.Elu", unary<AllReals, [](auto x) { return x < 0 ? expm1(x) : x; }>, Function},
      {"tf.EluGrad", paired<AllReals, [](auto dy, auto y) { return y < 0 ? dy * (y + 1) : dy; }>,
       Arithmetic},
      {"tf.EnsureShape", firstOperand},
      {"tf.Equal", compareEqual<true>, Exact, Decision::Equality},
      {"tf.Erf", ofOne<erfOf>, Function},
      {"tf.Erfc", unary<AllReals, [](auto x) { return erfc(x); }>, Function},
      {"tf.Erfinv", unary<Reals, erfinv>, Function},
      {"tf.Exp", ofOne<expOf>, Function},
      {"tf.Expm1", ofOne<expm1Of>, Function},
      {"tf.Floor", ofOne<floorOf>},
      {"tf.FloorDiv", binary<Ints | Reals, [](auto x, auto y) { return floorDiv(x, y); }>},
      {"tf.FloorMod", binary<Ints | Reals, [](auto x, auto y) { return floorMod(x, y); }>,
       Arithmetic},
      {"tf.Greater", ofTwo<isAbove>, Exact, Decision::Order},
      {"tf.GreaterEqual", ofTwo<isAtLeast>, Exact, Decision::Order},
      {"tf.Identity", firstOperand},
      {"tf.IdentityN", [](const KernelCall &call) { return Tensors(call.operands); }},
      {"tf.Igamma", binary<Reals, igamma>, Function},
      {"tf.IgammaGradA", binary<Reals, igammaGradA>, Function},
      {"tf.Igammac", binary<Reals, igammac>, Function},
      {"tf.Imag", ofOne<imaginaryOf>},
      {"tf.Inv", unary<Ints | AllFloats, reciprocal>, Arithmetic},
      {"tf.InvGrad", paired<AllFloats, reciprocalGrad>, Arithmetic},
      {"tf.Invert", unary<Bits, std::bit_not{}>},
      {"tf.IsFinite", ofOne<isFiniteOf>, Exact, Decision::Finiteness},
      {"tf.IsInf", unary<Reals, [](double x) { return std::isinf(x); }>, Exact,
       Decision::Finiteness},
      {"tf.IsNan", unary<Reals, [](double x) { return std::isnan(x); }>, Exact,
       Decision::Finiteness},
      {"tf.LeakyRelu", leakyRelu, Function},
      {"tf.LeakyReluGrad", leakyReluGrad, Function},
      {"tf.LeftShift", shift<true>},
      {"tf.Less", ofTwo<isBelow>, Exact, Decision::Order},
      {"tf.LessEqual", ofTwo<isAtMost>, Exact, Decision::Order},
      {"tf.Lgamma", unary<Reals, logGamma>, Function},
      {"tf.Log", ofOne<logOf>, Function},
      {"tf.Log1p", ofOne<log1pOf>, Function},
      {"tf.LogicalAnd", binary<Bools, std::logical_and{}>},
      {"tf.LogicalNot", unary<Bools, std::logical_not{}>},
      {"tf.LogicalOr", binary<Bools, std::logical_or{}>},
      {"tf.Maximum", ofTwo<maximumOf>, Exact, Decision::Clamp},
      {"tf.Minimum", ofTwo<minimumOf>, Exact, Decision::Clamp},
      {"tf.Mod", ofTwo<truncateModOf>, Arithmetic},
      {"tf.Mul", [](const KernelCall &call) { return Tensors{call[0] * call[1]}; }, Arithmetic},
      {"tf.MulNoNan", binary<AllFloats, [](auto x, auto y) { return y == 0.0 ? 0 : x * y; }>,
       Arithmetic},
      {"tf.Ndtri", unary<Reals, ndtri>, Function},
      {"tf.Neg", ofOne<negationOf>},
      {"tf.NextAfter", nextAfter},
      {"tf.NotEqual", compareEqual<false>, Exact, Decision::Equality},
      {"tf.Polygamma", binary<Reals, polygamma>, Function},
      {"tf.PopulationCount", populationCount},
      {"tf.Pow", ofTwo<powerOf>, Function},
      {"tf.PreventGradient", firstOperand},
      {"tf.Real", ofOne<realOf>},
      {"tf.RealDiv", divide, Arithmetic},
      {"tf.Reciprocal", unary<Ints | AllFloats, reciprocal>, Arithmetic},
      {"tf.ReciprocalGrad", paired<AllFloats, reciprocalGrad>, Arithmetic},
      {"tf.Relu", unary<Ordered, []<typename T>(T x) { return maximum<T>(0, x); }>, Exact,
       Decision::Clamp},
      {"tf.Relu6", unary<Ordered, []<typename T>(T x) { return minimum<T>(maximum<T>(0, x), 6); }>,
       Exact, Decision::Clamp},
      {"tf.Relu6Grad", paired<Ordered, [](auto dy, auto x) { return dy * (x > 0 && x < 6); }>},
      {"tf.ReluGrad", paired<Ordered, [](auto dy, auto x) { return dy * (x > 0); }>},
      {"tf.RightShift", shift<false>},
      {"tf.Rint", ofOne<rintOf>},
      {"tf.Round", unary<Ints | Reals, rounded>},
      {"tf.Rsqrt", ofOne<rsqrtOf>, Function},
      {"tf.RsqrtGrad",
       paired<AllFloats,
              [](auto y, auto dy) { return dy == 0.0 ? 0 : -0.5 * dy * conjugate(y * y * y); }>,
       Arithmetic},
      {"tf.Select", select, Exact, Decision::Selection},
      {"tf.SelectV2",
       [](const KernelCall &call) { return Tensors{selectElements(call[0], call[1], call[2])}; },
       Exact, Decision::Selection},
      {"tf.Selu",
       unary<AllReals, [](auto x) { return x < 0 ? seluScaleAlpha * expm1(x) : seluScale * x; }>,
       Function},
      {"tf.SeluGrad",
       paired<AllReals,
              [](auto dy, auto y) { return dy * (y < 0 ? y + seluScaleAlpha : seluScale); }>,
       Function},
      // Compilers expand it through tanh, which rounds its tail at the size of 1.
      {"tf.Sigmoid", ofOne<sigmoidOf>, Composite},
      {"tf.SigmoidGrad", paired<AllFloats, [](auto y, auto dy) { return dy * y * (1.0 - y); }>,
       Arithmetic},
      {"tf.Sign", ofOne<signOf>, Function},
      {"tf.Sin", ofOne<sinOf>, Function},
      {"tf.Sinh", ofOne<sinhOf>, Function},
      {"tf.Snapshot", firstOperand},
      {"tf.Softplus",
       unary<AllReals, [](auto x) { return maximum<decltype(x)>(x, 0) + log1p(exp(-abs(x))); }>,
       Function},
      {"tf.SoftplusGrad", paired<AllReals, [](auto dy, auto x) { return dy * sigmoid(x); }>,
       Function},
      {"tf.Softsign", unary<AllReals, [](auto x) { return x / (1 + abs(x)); }>, Function},
      {"tf.SoftsignGrad",
       paired<AllReals, [](auto dy, auto x) { return dy / (1 + abs(x)) / (1 + abs(x)); }>,
       Arithmetic},
      {"tf.Sqrt", ofOne<sqrtOf>, Function},
      {"tf.SqrtGrad",
       paired<AllFloats, [](auto y, auto dy) { return dy == 0.0 ? 0 : 0.5 * dy / conjugate(y); }>,
       Arithmetic},
      {"tf.Square", [](const KernelCall &call) { return Tensors{call[0] * call[0]}; }, Arithmetic},
      {"tf.SquaredDifference",
       binary<Numbers, [](auto x, auto y) { return conjugate(x - y) * (x - y); }>, Arithmetic},
      {"tf.StopGradient", firstOperand},
      {"tf.Sub", [](const KernelCall &call) { return Tensors{call[0] - call[1]}; }, Arithmetic,
       Decision::Addition},
      {"tf.Tan", ofOne<tanOf>, Function},
      {"tf.Tanh", ofOne<tanhOf>, Function},
      {"tf.TanhGrad", paired<AllFloats, [](auto y, auto dy) { return dy * (1.0 - (y * y)); }>,
       Arithmetic},
      {"tf.TruncateDiv", binary<Ints | Reals, [](auto x, auto y) { return truncateDiv(x, y); }>},
      {"tf.TruncateMod", ofTwo<truncateModOf>, Arithmetic},
      {"tf.Xdivy", binary<AllFloats, [](auto x, auto y) { return x == 0.0 ? x : x / y; }>,
       Arithmetic},
      {"tf.Xlog1py",
       binary<Smooth, [](auto x, auto y) { return x == 0.0 ? x : x * logOnePlus(y); }>, Function},
      {"tf.Xlogy", binary<Smooth, [](auto x, auto y) { return x == 0.0 ? x : x * log(y); }>,
       Function},
      {"tf.Zeta", binary<Reals, zeta>, Function},
  };
  return kernels;
}

} // namespace shardcheck::kernels
