#include "reference/interpreter/nudger.h"

#include "reference/interpreter/edges.h"
#include "reference/interpreter/real_parts.h"
#include "reference/random_bits.h"
#include "reference/tensor_attr.h"

#include <cmath>

namespace shardcheck {
namespace {

uint64_t magnitudeBits(double value) { return std::bit_cast<uint64_t>(std::fabs(value)); }

/// Sums of products of such numbers are exact in f64, in any order.
bool isShortDyadic(double value) {
  double scaled = value * 0x1p16;
  return !std::isfinite(value) ||
         (std::fabs(value) < 0x1p8 && scaled == static_cast<double>(static_cast<int64_t>(scaled)));
}

bool isPowerOfTwo(double value) {
  int exponent = 0;
  return std::fabs(std::frexp(value, &exponent)) == 0.5;
}

Rounding roundingOf(const Site &site) {
  if (site.kernel)
    return site.kernel->rounding;
  llvm::StringRef name = site.op.name();
  return name.contains("Reduce") || name.contains("Sum") ? Rounding::InexactSum : Rounding::Exact;
}

bool combinesMany(Rounding rounding) {
  return rounding == Rounding::RingSum || rounding == Rounding::InexactSum;
}

bool isConstantOp(TfOp op) { return op.is("tf.Const") || op.is("arith.constant"); }

bool isPure(TfOp op) { return !op.info() || op.info()->effect == Effect::None; }

bool isBitcast(TfOp op) { return op.is("tf.Bitcast"); }

/// An optimiser is several ops in one, and a pass may take it apart.
bool updatesVariables(TfOp op) { return op.info() && op.info()->effect == Effect::WritesVariables; }

/// Which of -0 and +0 is the larger depends on the order in which they are compared.
bool choosesBetweenZeros(TfOp op, llvm::ArrayRef<Tensor> operands) {
  if (!op.name().contains("Max") && !op.name().contains("Min"))
    return false;
  return llvm::any_of(operands, [](const Tensor &operand) {
    return llvm::any_of(realPartsOf(operand), [](double x) { return x == 0 && std::signbit(x); });
  });
}

Edge edgeOf(const Site &site) { return site.kernel ? site.kernel->edge : Edge::None; }

/// The step between subnormal numbers; of the dtypes here, only f16 gets there in practice.
double quantumOf(DType dtype) { return dtype == DType::F16 ? 0x1p-24 : 0x1p-133; }

/// Between a half and one, of either sign.
double signedFactor(uint64_t bits) {
  // A random branch would be mispredicted half of the time.
  return std::bit_cast<double>((~bits << 63) | std::bit_cast<uint64_t>(0.5) | (bits >> 12));
}

} // namespace

ConstantSet floatConstantsOf(mlir::ModuleOp module) {
  ConstantSet set;
  module.walk([&](mlir::Operation *op) {
    auto value = isConstantOp(op)
                     ? mlir::dyn_cast_or_null<mlir::DenseElementsAttr>(TfOp(op).attr("value"))
                     : nullptr;
    if (!value || value.empty() || !isFloating(dtypeOf(value.getType()).value_or(DType::Bool)))
      return;
    if (value.isSplat())
      value = value.resizeSplat(value.getType().clone(llvm::ArrayRef<int64_t>()));
    if (value.getNumElements() * 8 > limits().tensorBytes.value)
      return;
    Tensor tensor = tensorFromAttr(value);
    for (double x : realPartsOf(tensor))
      if (std::isfinite(x) && x != 0)
        set.insert(magnitudeBits(x));
  });
  return set;
}

int64_t countBitcasts(mlir::ModuleOp module) {
  int64_t count = 0;
  module.walk([&](mlir::Operation *op) { count += isBitcast(op); });
  return count;
}

double Nudger::amplitudeFor(DType dtype) const {
  bool isWide = options.precision == Precision::Wide || realPartOf(dtype) == DType::F64;
  return isWide ? wideAmplitude : 2 * epsilonOf(dtype);
}

double Nudger::moved(double value, double amplitude, uint64_t bits) {
  if (amplitude > largest)
    largest = amplitude;
  return value * (1 + amplitude * signedFactor(bits));
}

template <typename Change>
void Nudger::changeEach(const Site &site, Tensor &tensor, uint64_t salt, bool byPosition,
                        Change change) {
  if (!isFloating(tensor.dtype()))
    return;
  uint64_t opNumber = opNumbers.try_emplace(site.op, opNumbers.size()).first->second;
  uint64_t key = mixBits(mixBits(options.seed, opNumber), salt);
  auto next = [&](double value) {
    key += byPosition;
    return change(value, mixBits(std::bit_cast<uint64_t>(value), key));
  };
  if (tensor.kind() == Kind::Real) {
    std::vector<double> elements = tensor.reals().vec();
    for (double &x : elements)
      x = next(x);
    tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
    return;
  }
  // Either part of a complex product is only as accurate as the larger.
  std::vector<Complex> elements = tensor.complexes().vec();
  for (Complex &z : elements) {
    Complex changed{next(z.real()), next(z.imag())};
    // Adding no change would still lose the sign of a zero.
    if (changed == z)
      z = changed;
    else if (std::isfinite(std::abs(changed - z)))
      z += (changed - z) * Complex(1, 1);
  }
  tensor = {tensor.dtype(), tensor.shape(), std::move(elements)};
}

bool Nudger::isConstant(const Tensor &tensor) const {
  // Short lists of integers are shapes, which a pass knows.
  return (tensor.kind() == Kind::Integer && tensor.size() <= 8) ||
         constants.contains(tensor.address());
}

bool Nudger::isComputedExactly(Rounding rounding, llvm::ArrayRef<Tensor> operands) const {
  return options.precision == Precision::Wide &&
         (rounding == Rounding::Ring || rounding == Rounding::RingSum) &&
         llvm::all_of(operands,
                      [](const Tensor &t) { return llvm::all_of(realPartsOf(t), isShortDyadic); });
}

void Nudger::nudgeTerm(const Site &site, Tensor &term, uint64_t which) {
  double amplitude = amplitudeFor(term.dtype());
  changeEach(site, term, which + 1, /*byPosition=*/true,
             [&](double x, uint64_t bits) { return moved(x, amplitude, bits); });
}

void Nudger::beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) {
  Rounding rounding = roundingOf(site);
  if (options.originalConstants)
    return;
  hasConstantOperands =
      options.foldable && llvm::all_of(operands, [&](const Tensor &t) { return isConstant(t); });
  if (options.triesEdges && options.seed % 2 == 0 && edgeOf(site) == Edge::TestsEquality)
    llvm::for_each(operands, edges::equateNeighbours);
  if (rounding == Rounding::Exact)
    return;
  hasExactTerms = isComputedExactly(rounding, operands);
  for (auto [position, operand] : llvm::enumerate(operands)) {
    // A division by a constant may become a product with its rounded reciprocal, and an optimiser's
    // constants may be combined. So may the count that a mean divides by, below.
    bool mayBeFolded =
        options.foldable && isConstant(operand) &&
        (updatesVariables(site.op) || (position == 1 && site.op.name().contains("Div")));
    double amplitude = epsilonOf(operand.dtype());
    if (mayBeFolded)
      changeEach(site, operand, position, /*byPosition=*/false, [&](double x, uint64_t bits) {
        return isPowerOfTwo(x) ? x : moved(x, amplitude, bits);
      });
    if ((combinesMany(rounding) || updatesVariables(site.op)) && !hasExactTerms)
      nudgeTerm(site, operand, position);
  }
}

void Nudger::nudgeResult(const Site &site, llvm::ArrayRef<Tensor> operands, Tensor &result) {
  Rounding rounding = roundingOf(site);
  DType dtype = result.dtype();
  bool isWide = options.precision == Precision::Wide || realPartOf(dtype) == DType::F64;
  bool mayBeFolded = hasConstantOperands || (options.foldable && site.op.name().contains("Mean"));
  double amplitude = amplitudeFor(dtype);
  auto isRounded = [dtype](double x) { return roundTo(dtype, x) != x; };
  if (!combinesMany(rounding)) {
    // Complex arithmetic takes several steps, so a round result such as z / z is exact by luck.
    bool isNeverExact =
        rounding == Rounding::Inexact && result.kind() == Kind::Complex &&
        llvm::any_of(operands, [](const Tensor &t) {
          return t.kind() == Kind::Complex && !llvm::all_of(realPartsOf(t), isShortDyadic);
        });
    // Equal elements get equal nudges, as they are equal however the op is sharded.
    changeEach(site, result, 0, /*byPosition=*/false, [&](double x, uint64_t bits) {
      if (mayBeFolded && isRounded(x))
        return moved(x, std::max(amplitude, epsilonOf(dtype)), bits);
      bool isInexact = isWide ? !hasExactTerms && !isShortDyadic(x) : isRounded(x);
      return isInexact || isNeverExact ? moved(x, amplitude, bits) : x;
    });
    return;
  }
  // The steps of a softmax or a decomposition are rounded at the operands' size, not the result's.
  double floor =
      rounding == Rounding::InexactSum ? amplitude * std::min(largestRealPart(operands), 1.0) : 0;
  if (!isWide)
    floor += 2 * quantumOf(dtype);
  changeEach(site, result, 0, /*byPosition=*/true, [&](double x, uint64_t bits) {
    if (mayBeFolded && isRounded(x))
      x = moved(x, epsilonOf(dtype), mixBits(bits, 1));
    // The sign of a sum that is zero depends on the order of its terms.
    if (x == 0 && (hasExactTerms || rounding == Rounding::RingSum))
      return std::copysign(0.0, signedFactor(bits));
    return hasExactTerms ? x : moved(x, amplitude, bits) + floor * signedFactor(mixBits(bits, 2));
  });
}

void Nudger::tryEdges(const Site &site, llvm::ArrayRef<Tensor> operands,
                      llvm::MutableArrayRef<Tensor> results) {
  Rounding rounding = roundingOf(site);
  if (rounding == Rounding::Exact || results.empty() || !isFloating(results.front().dtype()))
    return;
  uint64_t key = mixBits(options.seed, opNumbers.lookup(site.op));
  if (rounding == Rounding::Inexact)
    return edges::redrawInfiniteParts(key, results.front());
  bool isWide = options.precision == Precision::Wide;
  bool addsTerms = rounding == Rounding::RingSum && isPure(site.op);
  bool addsNarrowTerms = addsTerms && !isWide;
  // An infinite factor gives an infinity outside a sum, but may give NaN inside it.
  bool mayFactorInfinity = addsTerms && operands.size() > 1 && isFloating(operands[1].dtype()) &&
                           std::isinf(largestRealPart(operands));
  // Not in every run: small factors that count as remainders keep a product from overflowing.
  bool cancels = options.seed / 2 % 2 == 0;
  if (addsNarrowTerms || mayFactorInfinity || edgeOf(site) == Edge::Multiplies) {
    Tensor &result = results.front();
    Tensor bounds = edges::partialResultBounds(site, operands);
    if (addsNarrowTerms && cancels)
      edges::cancelNarrowSums(bounds, key, result);
    edges::overflowOnTheWay(bounds, isWide ? DType::F64 : realPartOf(result.dtype()), key, result);
  }
  for (Tensor &result : results) {
    if (isWide && !hasExactTerms && cancels)
      edges::cancelRemainders(operands, wideAmplitude, key, result);
    if (!isWide && combinesMany(rounding))
      edges::overflowLargeResults(result);
    edges::redrawInfiniteParts(key, result);
  }
}

void Nudger::nudgeNewConstant(const Site &site, Tensor &constant) {
  double amplitude = 2 * epsilonOf(constant.dtype());
  changeEach(site, constant, 0, /*byPosition=*/false, [&](double x, uint64_t bits) {
    bool isNew = std::isfinite(x) && !options.originalConstants->contains(magnitudeBits(x));
    return isNew ? moved(x, amplitude, bits) : x;
  });
}

void Nudger::afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
                     llvm::MutableArrayRef<Tensor> results) {
  bool allowsForPasses = options.foldable || options.originalConstants;
  if (allowsForPasses && options.precision == Precision::Wide && isBitcast(site.op))
    changeEach(site, results.front(), 0, /*byPosition=*/false,
               [&, amplitude = epsilonOf(results.front().dtype())](double x, uint64_t bits) {
                 return moved(x, amplitude, bits);
               });
  if (options.originalConstants) {
    if (isConstantOp(site.op))
      nudgeNewConstant(site, results.front());
    return;
  }
  if (options.triesEdges && options.seed % 2 == 0 && edgeOf(site) == Edge::Reflects)
    edges::skipReflections(site, operands.front(), amplitudeFor(operands.front().dtype()), results);
  for (Tensor &result : results) {
    if (roundingOf(site) != Rounding::Exact)
      nudgeResult(site, operands, result);
    else if (choosesBetweenZeros(site.op, operands))
      changeEach(site, result, 0, /*byPosition=*/true, [](double x, uint64_t bits) {
        return x == 0 ? std::copysign(0.0, signedFactor(bits)) : x;
      });
  }
  if (options.triesEdges)
    tryEdges(site, operands, results);
  if (!hasConstantOperands || !isPure(site.op))
    return;
  for (Tensor &result : results) {
    // Rounding it later would give it another address.
    if (options.precision == Precision::Declared)
      result = result.rounded();
    constants.try_emplace(result.address(), result);
  }
}

void Nudger::onRead(const Site &site, int64_t variable, Tensor &value) {
  Rounding rounding = roundingOf(site);
  if (options.originalConstants || rounding == Rounding::Exact)
    return;
  hasExactTerms &= isComputedExactly(rounding, value);
  if (!hasExactTerms)
    nudgeTerm(site, value, mixBits(variable, 1));
}

void Nudger::onWrite(const Site &site, int64_t variable, Tensor &value) {
  if (!options.originalConstants && roundingOf(site) != Rounding::Exact && !hasExactTerms)
    nudgeTerm(site, value, mixBits(variable, 2));
}

} // namespace shardcheck
