#include "conformance/rounding/nudger.h"

#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

bool hasTerms(const Site &site) { return site.rounding() >= Rounding::Arithmetic; }

/// Between 1 and 2, of either sign.
double signedFactor(uint64_t bits) {
  return std::bit_cast<double>((bits << 63) | std::bit_cast<uint64_t>(1.0) | (bits >> 12));
}

} // namespace

void Nudger::nudge(const Site &site, Tensor &tensor, uint64_t role, double leastSize) {
  if (!isFloating(tensor.dtype()))
    return;
  uint64_t opNumber = opNumbers.try_emplace(site.op, opNumbers.size()).first->second;
  uint64_t key = mixBits(mixBits(seed, opNumber), role);
  double epsilons = byteWidth(tensor.dtype()) == 2 ? std::min(size.epsilons, 0.5) : size.epsilons;
  double relative = size.relative + (epsilons * epsilonOf(tensor.dtype()));
  double subnormal = epsilons * smallestOf(tensor.dtype());
  bool zeroHasNoSign = role == 0 && hasTerms(site);
  // A part of a complex number is only as accurate as the larger one.
  Tensor original = tensor;
  const Complex *whole = tensor.kind() == Kind::Complex ? original.complexes().data() : nullptr;
  size_t part = 0;
  changeRealParts(tensor, [=, &part, isOneWay = seed == 0](double x) {
    double magnitude = leastSize + (whole ? std::abs(whole[part / 2]) : std::fabs(x));
    double factor = signedFactor(mixBits(std::bit_cast<uint64_t>(x), key + part++));
    // The sign of a sum that is zero depends on the order of its terms.
    if (magnitude == 0)
      return zeroHasNoSign ? std::copysign(0.0, factor) : x;
    double error = std::isfinite(magnitude) ? std::max(relative * magnitude, subnormal) : 0;
    return x + (error * (isOneWay ? 1 : factor));
  });
}

void Nudger::beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) {
  if (hasTerms(site))
    for (auto [position, operand] : llvm::enumerate(operands))
      nudge(site, operand, position + 1);
}

void Nudger::afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
                     llvm::MutableArrayRef<Tensor> results) {
  // The steps inside such an op are rounded at the size of its operands, or of a probability.
  double inner =
      site.rounding() == Rounding::Composite ? std::min(largestFinite(operands), 1.0) : 0;
  if (isRounded(site.rounding()))
    for (Tensor &result : results)
      nudge(site, result, 0, inner);
}

void Nudger::onRead(const Site &site, int64_t variable, Tensor &value) {
  if (hasTerms(site))
    nudge(site, value, mixBits(variable, 1));
}

void Nudger::onWrite(const Site &site, int64_t variable, Tensor &value) {
  if (hasTerms(site))
    nudge(site, value, mixBits(variable, 2));
}

} // namespace shardcheck
