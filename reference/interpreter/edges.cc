#include "reference/interpreter/edges.h"

#include "reference/interpreter/real_parts.h"
#include "reference/kernels/support/decompositions.h"
#include "reference/kernels/support/pointwise.h"
#include "reference/random_bits.h"

#include <cmath>

namespace shardcheck::edges {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// For each element of the result, the largest partial product that any order can reach.
Tensor largestPartialProducts(const Site &site, llvm::ArrayRef<Tensor> operands) {
  Tensors growing(operands);
  growing.front() = kernels::mapElements<kernels::Floats>(
      [](auto factor) { return std::fmax(std::abs(factor), 1.0); }, operands.front());
  return site.kernel->runAlone(site.op, growing).front();
}

} // namespace

void equateNeighbours(Tensor &operand) {
  changeRealParts(operand, [](double x) {
    constexpr int keptBits = 36;
    int exponent = 0;
    double fraction = std::frexp(x, &exponent);
    return std::ldexp(std::round(std::ldexp(fraction, keptBits)), exponent - keptBits);
  });
}

void cancelRemainders(llvm::ArrayRef<Tensor> terms, double amplitude, uint64_t key,
                      Tensor &result) {
  double noise = 8 * amplitude * largestRealPart(terms);
  changeRealParts(result, [&](double x) {
    bool isNoise = x != 0 && std::isfinite(noise) && std::fabs(x) <= noise;
    return isNoise && (mixBits(std::bit_cast<uint64_t>(x), key) & 1) != 0 ? 0 : x;
  });
}

void redrawInfiniteParts(uint64_t key, Tensor &result) {
  if (result.kind() != Kind::Complex)
    return;
  constexpr double parts[] = {notANumber, HUGE_VAL, -HUGE_VAL};
  Complex redrawn(parts[key % 3], parts[key / 3 % 3]);
  result = kernels::mapElements<kernels::Complexes>(
      [&](Complex z) { return std::isfinite(std::abs(z)) ? z : redrawn; }, result);
}

void overflowPartialSums(Tensor &result) {
  DType part = realPartOf(result.dtype());
  changeRealParts(result, [&](double x) { return std::isinf(roundTo(part, 4 * x)) ? 4 * x : x; });
}

void overflowPartialProducts(const Site &site, llvm::ArrayRef<Tensor> operands, DType range,
                             uint64_t key, Tensor &result) {
  // Some runs leave an op alone, or it would hide what an earlier one tried.
  constexpr double outcomes[] = {0, notANumber, HUGE_VAL};
  size_t choice = key % (std::size(outcomes) + 2);
  if (choice >= std::size(outcomes))
    return;
  Tensor largest = largestPartialProducts(site, operands);
  size_t partsPerElement = result.kind() == Kind::Complex ? 2 : 1;
  size_t part = 0;
  changeRealParts(result, [&](double x) {
    bool overflows = std::isinf(roundTo(range, largest.reals()[part++ / partsPerElement]));
    return overflows ? std::copysign(outcomes[choice], x) : x;
  });
}

void skipReflections(const Site &site, const Tensor &matrices, double amplitude,
                     llvm::MutableArrayRef<Tensor> results) {
  llvm::move(kernels::qrIgnoring(64 * amplitude, matrices, site.op.boolAttr("full_matrices")),
             results.begin());
}

} // namespace shardcheck::edges
