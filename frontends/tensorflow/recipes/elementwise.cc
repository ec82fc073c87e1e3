#include "frontends/tensorflow/recipes/families.h"
#include "reference/math/movement.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// Makes an operand into one on which an op is defined.
using Guard = std::function<Term(Draft &, const Term &)>;

Term unguarded(Draft &, const Term &x) { return x; }

Guard within(double low, double high) {
  return
      [=](Draft &d, const Term &x) { return x.kind() == Kind::Real ? d.clipped(x, low, high) : x; };
}

Term positive(Draft &d, const Term &x) {
  if (x.kind() != Kind::Real)
    return x;
  return d.op("tf.AddV2", {d.op("tf.Abs", x), d.number(x.dtype(), 0.25)});
}

/// Outside its domain an op gives NaN, which is worth seeing but would swamp a chain of ops.
Guard usually(const Guard &guard) {
  return [=](Draft &d, const Term &x) {
    return llvm::isa<mlir::BlockArgument>(x.value) && d.choose.flip() ? x : guard(d, x);
  };
}

Term divisor(Draft &d, const Term &x) {
  return x.kind() == Kind::Integer ? d.op("tf.BitwiseOr", {x, d.number(x.dtype(), 1)})
                                   : usually(positive)(d, x);
}

Term exponent(Draft &d, const Term &x) {
  return x.kind() == Kind::Integer ? d.clipped(x, 0, 5) : x;
}

Term wholeNumber(Draft &d, const Term &x) { return d.op("tf.Floor", d.clipped(x, 0, 3)); }

Term sometimesNotFinite(Draft &d, const Term &x) { return d.op("tf.Log", x); }

Recipe::Make unary(DTypeSet dtypes, const Guard &guard = unguarded) {
  return [=](Draft &d, StringRef op) { d.add(op, guard(d, d.tensor({dtypes}))); };
}

Terms broadcastPair(Draft &d, DTypeSet dtypes) {
  Term x = d.tensor({dtypes});
  Term y = d.tensor(x.dtype(), d.broadcastable(x.shape()));
  return d.choose.flip() ? Terms{y, x} : Terms{x, y};
}

Recipe::Make binary(DTypeSet dtypes, const Guard &first = unguarded,
                    const Guard &second = unguarded) {
  return [=](Draft &d, StringRef op) {
    Terms pair = broadcastPair(d, dtypes);
    d.add(op, {first(d, pair[0]), second(d, pair[1])});
  };
}

Recipe::Make paired(DTypeSet dtypes, const Guard &first = unguarded) {
  return [=](Draft &d, StringRef op) {
    Term x = d.tensor({dtypes});
    d.add(op, {first(d, x), d.like(x)});
  };
}

void addN(Draft &d, StringRef op) {
  Terms terms = {d.tensor({numbers})};
  for (int64_t more = d.choose.between(0, 3); more > 0; --more)
    terms.push_back(d.like(terms.front()));
  d.add(op, terms);
}

void identityN(Draft &d, StringRef op) {
  Terms terms;
  for (int64_t count = d.choose.between(1, 3); count > 0; --count)
    terms.push_back(d.tensor({}));
  d.add(op, terms, {}, std::vector(terms.size(), F32));
}

void betainc(Draft &d, StringRef op) {
  Term x = d.tensor({wideReals});
  auto parameter = [&] {
    return d.clipped(d.tensor(x.dtype(), d.choose.chance(25) ? ShapeRef() : x.shape()), 0.5, 8);
  };
  d.add(op, {parameter(), parameter(), d.clipped(x, 0, 1)});
}

void biasAdd(Draft &d, StringRef op) {
  Term x = d.tensor({numbers, 2});
  bool channelsFirst = d.choose.flip();
  d.add(op, {x, d.tensor(x.dtype(), x.dim(channelsFirst ? 1 : -1))},
        {{"data_format", channelsFirst ? "NCHW" : "NHWC"}});
}

void cast(Draft &d, StringRef op) {
  Term x = d.tensor({numbers | Bool});
  DType to =
      d.choose.flip() ? d.dtype(numbers | Bool) : d.choose.among({I32, BF16, F64, Bool, F16});
  if (isFloating(x.dtype()) && isUnsigned(to))
    x = d.clipped(d.cast(x, realPartOf(x.dtype())), 0, 100);
  // Between a real and a complex type, TensorFlow truncates the wrong bits.
  d.add(op, x, {{"Truncate", d.choose.chance(20) && x.kind() == kindOf(to)}}, to);
}

void checkNumerics(Draft &d, StringRef op) {
  Term x = d.tensor({reals});
  if (!llvm::isa<mlir::BlockArgument>(x.value))
    x = d.op("tf.SelectV2", {d.op("tf.IsFinite", x), x, d.number(x.dtype(), 0)});
  d.add(op, x, {{"message", "not finite"}});
}

void clipByValue(Draft &d, StringRef op) {
  Term x = d.tensor({reals | signedInts | U8 | U16});
  auto bound = [&] { return d.tensor(x.dtype(), d.choose.flip() ? x.shape() : ShapeRef()); };
  Term low = bound();
  d.add(op, {x, low, d.op("tf.Maximum", {low, bound()})});
}

void equality(Draft &d, StringRef op) {
  d.add(op, broadcastPair(d, anyType), {{"incompatible_shape_error", !d.choose.chance(25)}});
}

void leakyRelu(Draft &d, StringRef op) {
  Terms operands = {d.tensor({reals})};
  if (op.ends_with("Grad"))
    operands.push_back(d.like(operands.front()));
  d.add(op, operands, {{"alpha", d.choose.among({0.25, 0.2, 0.0, -0.5, 2.0})}});
}

void select(Draft &d, StringRef op) {
  Term x = d.tensor({});
  ShapeRef condition = x.shape().take_front(d.choose.among<size_t>({maxRank, maxRank, 1, 0}));
  d.add(op, {d.tensor(Bool, condition), x, d.like(x)});
}

void selectV2(Draft &d, StringRef op) {
  Terms pair = broadcastPair(d, anyType);
  Shape shape = kernels::broadcastShapes(pair[0].shape(), pair[1].shape());
  d.add(op, {d.tensor(Bool, d.broadcastable(shape)), pair[0], pair[1]});
}

} // namespace

llvm::ArrayRef<Recipe> elementwiseRecipes() {
  static const Recipe recipes[] = {
      {"tf.Abs", unary(reals | signedInts)},
      {"tf.Acos", unary(floats, usually(within(-1, 1)))},
      {"tf.Acosh", unary(floats, usually(within(1, 64)))},
      {"tf.Add", binary(floats | signedInts | U8 | String)},
      {"tf.AddN", addN},
      {"tf.AddV2", binary(numbers)},
      {"tf.Angle", unary(complexes)},
      {"tf.Asin", unary(floats, usually(within(-1, 1)))},
      {"tf.Asinh", unary(floats)},
      {"tf.Atan", unary(floats)},
      {"tf.Atan2", binary(reals)},
      {"tf.Atanh", unary(floats, usually(within(-0.875, 0.875)))},
      {"tf.BesselI0e", unary(reals - BF16)},
      {"tf.BesselI1e", unary(reals - BF16)},
      {"tf.Betainc", betainc},
      {"tf.BiasAdd", biasAdd},
      {"tf.BitwiseAnd", binary(integers)},
      {"tf.BitwiseOr", binary(integers)},
      {"tf.BitwiseXor", binary(integers)},
      {"tf.Cast", cast},
      {"tf.Ceil", unary(reals)},
      {"tf.CheckNumerics", checkNumerics},
      {"tf.ClipByValue", clipByValue},
      {"tf.Complex", binary(wideReals)},
      {"tf.ComplexAbs", unary(complexes)},
      {"tf.Conj", unary(complexes)},
      {"tf.Cos", unary(floats)},
      {"tf.Cosh", unary(floats, usually(within(-4, 4)))},
      {"tf.Digamma", unary(reals - BF16, usually(positive))},
      {"tf.Div", binary(numbers, unguarded, divisor)},
      {"tf.DivNoNan", binary(floats)},
      {"tf.Elu", unary(reals)},
      {"tf.EluGrad", paired(reals)},
      {"tf.EnsureShape", unary(anyType)},
      {"tf.Equal", equality},
      {"tf.Erf", unary(reals)},
      {"tf.Erfc", unary(reals)},
      {"tf.Erfinv", unary(wideReals, usually(within(-0.875, 0.875)))},
      {"tf.Exp", unary(floats, usually(within(-4, 4)))},
      {"tf.Expm1", unary(floats, usually(within(-4, 4)))},
      {"tf.Floor", unary(reals)},
      {"tf.FloorDiv", binary(ordered, unguarded, divisor)},
      {"tf.FloorMod", binary(ordered, unguarded, divisor)},
      {"tf.Greater", binary(ordered)},
      {"tf.GreaterEqual", binary(ordered)},
      {"tf.Identity", unary(anyType)},
      {"tf.IdentityN", identityN},
      {"tf.Igamma", binary(wideReals, within(0.25, 16), positive)},
      {"tf.IgammaGradA", binary(wideReals, within(0.25, 16), positive)},
      {"tf.Igammac", binary(wideReals, within(0.25, 16), positive)},
      {"tf.Imag", unary(complexes)},
      {"tf.Inv", unary(floats, divisor)},
      {"tf.InvGrad", paired(floats)},
      {"tf.Invert", unary(integers)},
      {"tf.IsFinite", unary(reals, sometimesNotFinite)},
      {"tf.IsInf", unary(reals, sometimesNotFinite)},
      {"tf.IsNan", unary(reals, sometimesNotFinite)},
      {"tf.LeakyRelu", leakyRelu},
      {"tf.LeakyReluGrad", leakyRelu},
      {"tf.LeftShift", binary(integers)},
      {"tf.Less", binary(ordered)},
      {"tf.LessEqual", binary(ordered)},
      {"tf.Lgamma", unary(reals - BF16, usually(positive))},
      {"tf.Log", unary(floats, usually(positive))},
      {"tf.Log1p", unary(floats, usually(positive))},
      {"tf.LogicalAnd", binary(Bool)},
      {"tf.LogicalNot", unary(Bool)},
      {"tf.LogicalOr", binary(Bool)},
      {"tf.Maximum", binary(ordered)},
      {"tf.Minimum", binary(ordered)},
      {"tf.Mod", binary(wideReals | indexTypes, unguarded, divisor)},
      {"tf.Mul", binary(numbers)},
      {"tf.MulNoNan", binary(floats)},
      {"tf.Ndtri", unary(wideReals, usually(within(0.0625, 0.9375)))},
      {"tf.Neg", unary(floats | signedInts)},
      {"tf.NextAfter", binary(wideReals)},
      {"tf.NotEqual", equality},
      {"tf.Polygamma", binary(wideReals, wholeNumber, positive)},
      {"tf.PopulationCount", unary(integers)},
      {"tf.Pow", binary(floats | signedInts, usually(positive), exponent)},
      {"tf.PreventGradient", unary(anyType)},
      {"tf.Real", unary(complexes)},
      {"tf.RealDiv", binary(floats, unguarded, divisor)},
      {"tf.Reciprocal", unary(floats, divisor)},
      {"tf.ReciprocalGrad", paired(floats)},
      {"tf.Relu", unary(ordered)},
      {"tf.Relu6", unary(ordered)},
      {"tf.Relu6Grad", paired(ordered)},
      {"tf.ReluGrad", paired(ordered)},
      {"tf.RightShift", binary(integers)},
      {"tf.Rint", unary(wideReals)},
      // TensorFlow's kernel turns every integer into 0, so `tf.round` never calls it on them.
      {"tf.Round", unary(reals)},
      {"tf.Rsqrt", unary(floats, usually(positive))},
      {"tf.RsqrtGrad", paired(floats)},
      {"tf.Select", select},
      {"tf.SelectV2", selectV2},
      {"tf.Selu", unary(reals)},
      {"tf.SeluGrad", paired(reals)},
      {"tf.Sigmoid", unary(floats)},
      {"tf.SigmoidGrad", paired(floats)},
      {"tf.Sign", unary(floats | signedInts)},
      {"tf.Sin", unary(floats)},
      {"tf.Sinh", unary(floats, usually(within(-4, 4)))},
      {"tf.Snapshot", unary(anyType - String)},
      {"tf.Softplus", unary(reals)},
      {"tf.SoftplusGrad", paired(reals)},
      {"tf.Softsign", unary(reals)},
      {"tf.SoftsignGrad", paired(reals)},
      {"tf.Sqrt", unary(floats, usually(positive))},
      {"tf.SqrtGrad", paired(floats, divisor)},
      {"tf.Square", unary(numbers)},
      {"tf.SquaredDifference", binary(floats | indexTypes)},
      {"tf.StopGradient", unary(anyType)},
      {"tf.Sub", binary(numbers)},
      {"tf.Tan", unary(floats)},
      {"tf.Tanh", unary(floats)},
      {"tf.TanhGrad", paired(floats)},
      {"tf.TruncateDiv", binary(ordered, unguarded, divisor)},
      {"tf.TruncateMod", binary(wideReals | indexTypes, unguarded, divisor)},
      {"tf.Xdivy", binary(floats, unguarded, divisor)},
      {"tf.Xlog1py", binary(floats, unguarded, usually(positive))},
      {"tf.Xlogy", binary(floats, unguarded, usually(positive))},
      {"tf.Zeta", binary(wideReals, within(1.25, 8), positive)},
  };
  return recipes;
}

} // namespace shardcheck::recipes
