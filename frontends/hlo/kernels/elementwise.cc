// Arithmetic, and the functions of numbers and of bits.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/bits.h"
#include "reference/math/elementary.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"
#include "reference/tensor/real_parts.h"

namespace shardcheck::kernels {
namespace {

using OfOne = Tensor (*)(const Tensor &);
using OfTwo = Tensor (*)(const Tensor &, const Tensor &);

/// Arithmetic on bools is that on 0 and 1, and then a test for nonzero.
template <OfTwo fn> Tensors runArithmetic(const OpCall &call) {
  requireOneShape(call.operands);
  if (call[0].kind() != Kind::Bool || call[1].kind() != Kind::Bool)
    return {fn(call[0], call[1])};
  return {fn(call[0].retagged(DType::I8), call[1].retagged(DType::I8)).retagged(DType::Bool)};
}

template <OfOne fn> HloKernel unaryRow(llvm::StringRef name, OpSemantics semantics = {}) {
  semantics.kernel = ofOne<fn>;
  semantics.traits |= Trait::Elementwise;
  return {name, 1, semantics};
}

template <OfTwo fn>
HloKernel binaryRow(llvm::StringRef name, OpSemantics semantics = {},
                    decltype(HloKernel::refine) refine = nullptr) {
  semantics.kernel = runArithmetic<fn>;
  semantics.traits |= Trait::Elementwise;
  return {name, 2, semantics, refine};
}

Tensor magnitudeOf(const Tensor &x) {
  return x.kind() == Kind::Complex ? modulusOf(x) : absoluteOf(x);
}
Tensor realPart(const Tensor &x) { return x.kind() == Kind::Real ? x : realOf(x); }
Tensor imaginaryPart(const Tensor &x) {
  return x.kind() == Kind::Real ? Tensor::zeros(x.dtype(), x.shape()) : imaginaryOf(x);
}

Tensor cubeRootOf(const Tensor &x) {
  return mapElements<Reals>([](double v) { return std::cbrt(v); }, x);
}
Tensor roundedAwayFromZero(const Tensor &x) {
  return mapElements<Reals>([](double v) { return std::round(v); }, x);
}

/// An integer that is divided by zero has all its bits set, and is its own remainder.
Tensor totalQuotient(const Tensor &x, const Tensor &y) {
  if (x.kind() != Kind::Integer)
    return x / y;
  return mapElements<Ints>([]<typename T>(T a, T b) { return b == 0 ? ~T(0) : quotient(a, b); }, x,
                           y);
}

Tensor totalRemainder(const Tensor &x, const Tensor &y) {
  if (x.kind() != Kind::Integer)
    return truncateModOf(x, y);
  return mapElements<Ints>([](auto a, auto b) { return b == 0 ? a : truncateMod(a, b); }, x, y);
}

/// A negative power of an integer is truncated, which leaves only those of 1 and -1.
Tensor totalPower(const Tensor &x, const Tensor &y) {
  if (x.kind() != Kind::Integer)
    return powerOf(x, y);
  auto raise = []<typename T>(T base, T exponent) -> T {
    if (!isNegative(exponent))
      return power(base, exponent);
    return absolute(base) == 1 ? power<T>(base, exponent & 1) : 0;
  };
  return mapElements<Ints>(raise, x, y);
}

Tensors fusedMultiplyAdd(const OpCall &call) {
  requireOneShape(call.operands);
  return {(call[0] * call[1]) + call[2]};
}

/// The upper half of a product that is twice as wide.
Tensor highProduct(const Tensor &x, const Tensor &y) {
  int width = bitWidth(x.dtype());
  auto high = [=]<typename T>(T a, T b) {
    using Wide = std::conditional_t<std::is_signed_v<T>, __int128, unsigned __int128>;
    return static_cast<T>((static_cast<Wide>(a) * b) >> width);
  };
  return mapElements<Ints>(high, x, y);
}

template <typename Fn> Tensor bitwise(const Tensor &x, const Tensor &y) {
  return mapElements<Bits>(Fn(), x, y);
}

Tensor complementOf(const Tensor &x) {
  return x.kind() == Kind::Bool ? mapElements<Bools>(std::logical_not(), x)
                                : mapElements<Bits>(std::bit_not(), x);
}

// A count is unsigned, and one that is too large shifts all bits out.

Tensor shiftedLeft(const Tensor &x, const Tensor &counts) {
  return mapElements<Bits>(
      [](uint64_t bits, uint64_t count) { return count < 64 ? bits << count : 0; }, x, counts);
}

Tensor shiftedRightLogically(const Tensor &x, const Tensor &counts) {
  int unused = 64 - bitWidth(x.dtype());
  auto shift = [=](uint64_t bits, uint64_t count) {
    return count < 64 ? bits << unused >> unused >> count : 0;
  };
  return mapElements<Bits>(shift, x, counts);
}

Tensor shiftedRightArithmetically(const Tensor &x, const Tensor &counts) {
  int width = bitWidth(x.dtype());
  auto shift = [=](uint64_t bits, uint64_t count) {
    return llvm::SignExtend64(bits, width) >> std::min<uint64_t>(count, 63);
  };
  return mapElements<Bits>(shift, x, counts);
}

template <unsigned operand, bool OperandDomain::*property>
void requestProperty(mlir::Operation *op, DomainRequests &requests) {
  OperandDomain domain;
  domain.*property = true;
  requests.request(op->getOperand(operand), domain);
}

void powerDomains(mlir::Operation *op, DomainRequests &requests) {
  // Any number has whole powers.
  Tensor exponent = requests.constantOf(op->getOperand(1));
  if (exponent && llvm::all_of(realPartsOf(exponent), [](double x) { return x == std::trunc(x); }))
    return;
  for (mlir::Value operand : op->getOperands())
    requests.request(operand, {.positive = true});
}

void shiftDomains(mlir::Operation *op, DomainRequests &requests) {
  requests.requestIndices(op->getOperand(1), 8);
}

/// A square is positive whatever its operand is.
void refineProduct(hlo::Op op, OpSemantics &semantics) {
  if (op->getOperand(0) != op->getOperand(1))
    semantics.traits |= Trait::KeepsPositive;
}

} // namespace

llvm::ArrayRef<HloKernel> hloElementwiseKernels() {
  using enum Rounding;
  using enum Trait;
  constexpr auto positive = requestProperty<0, &OperandDomain::positive>;
  constexpr auto small = requestProperty<0, &OperandDomain::small>;
  constexpr auto aboveOne = requestProperty<0, &OperandDomain::aboveOne>;
  constexpr auto divisor = requestProperty<1, &OperandDomain::nonZero>;
  constexpr auto roundsIfComplex = [](hlo::Op op, OpSemantics &semantics) {
    if (kindOf(dtypeOf(op->getOperand(0).getType()).value_or(DType::Bool)) == Kind::Complex)
      semantics.rounding = Function;
  };
  static const HloKernel kernels[] = {
      {"abs",
       1,
       {.kernel = ofOne<magnitudeOf>, .traits = Elementwise, .decision = Decision::Clamp},
       roundsIfComplex},
      unaryRow<acosOf>("acos", {.rounding = Function, .domains = small}),
      unaryRow<acoshOf>("acosh", {.rounding = Function, .domains = aboveOne}),
      binaryRow<operator+ >(
          "add", {.traits = KeepsPositive, .rounding = Arithmetic, .decision = Decision::Addition}),
      binaryRow<bitwise<std::bit_and<>>>("and"),
      unaryRow<asinOf>("asin", {.rounding = Function, .domains = small}),
      unaryRow<asinhOf>("asinh", {.rounding = Function}),
      binaryRow<atan2Of>("atan2", {.rounding = Function}),
      unaryRow<atanhOf>("atanh", {.rounding = Function, .domains = small}),
      unaryRow<cubeRootOf>("cbrt", {.traits = KeepsPositive, .rounding = Function}),
      unaryRow<ceilOf>("ceil"),
      binaryRow<complexOf>("complex"),
      unaryRow<coshOf>("cosh", {.rounding = Function}),
      unaryRow<cosOf>("cosine", {.rounding = Function}),
      unaryRow<leadingZeroCounts>("count-leading-zeros"),
      binaryRow<totalQuotient>(
          "divide",
          {.traits = KeepsPositive | Divides, .rounding = Arithmetic, .domains = divisor}),
      unaryRow<erfOf>("erf", {.rounding = Function}),
      unaryRow<exp2Of>("exp2", {.rounding = Function}),
      unaryRow<expOf>("exponential", {.rounding = Function}),
      unaryRow<expm1Of>("exponential-minus-one", {.rounding = Function}),
      unaryRow<floorOf>("floor"),
      {"fma", 3, {.kernel = fusedMultiplyAdd, .traits = Elementwise, .rounding = Arithmetic}},
      unaryRow<imaginaryPart>("imag"),
      unaryRow<isFiniteOf>("is-finite", {.decision = Decision::Finiteness}),
      unaryRow<logOf>("log", {.rounding = Function, .domains = positive}),
      unaryRow<log1pOf>("log-plus-one", {.rounding = Function, .domains = positive}),
      unaryRow<log2Of>("log2", {.rounding = Function, .domains = positive}),
      // It may be expanded through tanh, which rounds its tail at the size of 1.
      unaryRow<sigmoidOf>("logistic", {.rounding = Composite}),
      binaryRow<highProduct>("mulhi"),
      binaryRow<operator*>("multiply", {.traits = ZeroMayAbsorb, .rounding = Arithmetic},
                           refineProduct),
      unaryRow<negationOf>("negate"),
      unaryRow<complementOf>("not"),
      binaryRow<bitwise<std::bit_or<>>>("or"),
      unaryRow<setBitCounts>("popcnt"),
      binaryRow<totalPower>("power", {.rounding = Function, .domains = powerDomains}),
      unaryRow<realPart>("real"),
      binaryRow<totalRemainder>("remainder", {.rounding = Arithmetic, .domains = divisor}),
      unaryRow<roundedAwayFromZero>("round-nearest-afz"),
      unaryRow<rintOf>("round-nearest-even"),
      unaryRow<rsqrtOf>("rsqrt", {.rounding = Function, .domains = positive}),
      binaryRow<shiftedLeft>("shift-left", {.domains = shiftDomains}),
      binaryRow<shiftedRightArithmetically>("shift-right-arithmetic", {.domains = shiftDomains}),
      binaryRow<shiftedRightLogically>("shift-right-logical", {.domains = shiftDomains}),
      {"sign",
       1,
       {.kernel = ofOne<signOf>, .traits = Elementwise, .decision = Decision::Clamp},
       roundsIfComplex},
      unaryRow<sinOf>("sine", {.rounding = Function}),
      unaryRow<sinhOf>("sinh", {.rounding = Function}),
      unaryRow<sqrtOf>("sqrt", {.rounding = Function, .domains = positive}),
      binaryRow<operator- >("subtract", {.rounding = Arithmetic, .decision = Decision::Addition}),
      unaryRow<tanOf>("tan", {.rounding = Function}),
      unaryRow<tanhOf>("tanh", {.traits = KeepsPositive, .rounding = Function}),
      binaryRow<bitwise<std::bit_xor<>>>("xor"),
  };
  return kernels;
}

} // namespace shardcheck::kernels
