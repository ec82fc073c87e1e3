#include "reference/interpreter/edges.h"

#include "reference/interpreter/real_parts.h"
#include "reference/kernels/support/decompositions.h"
#include "reference/kernels/support/pointwise.h"
#include "reference/random_bits.h"

#include <cmath>

namespace shardcheck::edges {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// Each element's magnitude, but at least `least`, in the same dtype.
Tensor magnitudes(const Tensor &tensor, double least) {
  if (!isFloating(tensor.dtype()))
    return tensor;
  auto magnitude = [least](auto x) { return std::fmax(std::abs(x), least); };
  return kernels::converted(kernels::mapElements<kernels::Floats>(magnitude, tensor),
                            tensor.dtype());
}

/// Replaces each real part by `change(value, the bound of its element)`.
void changeByBound(Tensor &result, const Tensor &bounds,
                   llvm::function_ref<double(double, double)> change) {
  llvm::ArrayRef<double> bound = realPartsOf(bounds);
  size_t partsPerElement = result.kind() == Kind::Complex ? 2 : 1;
  size_t part = 0;
  changeRealParts(result, [&](double x) {
    return change(x, bound[part++ / partsPerElement * partsPerElement]);
  });
}

double perhapsCancelled(double x, double noise, uint64_t key) {
  bool isNoise = x != 0 && std::isfinite(noise) && std::fabs(x) <= noise;
  return isNoise && (mixBits(std::bit_cast<uint64_t>(x), key) & 1) != 0 ? 0 : x;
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
  changeRealParts(result, [&](double x) { return perhapsCancelled(x, noise, key); });
}

void redrawInfiniteParts(uint64_t key, Tensor &result) {
  if (result.kind() != Kind::Complex)
    return;
  constexpr double parts[] = {notANumber, HUGE_VAL, -HUGE_VAL};
  Complex redrawn(parts[key % 3], parts[key / 3 % 3]);
  result = kernels::mapElements<kernels::Complexes>(
      [&](Complex z) { return std::isfinite(std::abs(z)) ? z : redrawn; }, result);
}

void overflowLargeResults(Tensor &result) {
  DType part = realPartOf(result.dtype());
  changeRealParts(result, [&](double x) { return std::isinf(roundTo(part, 4 * x)) ? 4 * x : x; });
}

Tensor partialResultBounds(const Site &site, llvm::ArrayRef<Tensor> operands) {
  double least = site.kernel->edge == Edge::Multiplies ? 1 : 0;
  Tensors growing = llvm::map_to_vector<1>(
      operands, [&](const Tensor &operand) { return magnitudes(operand, least); });
  return site.kernel->runAlone(site.op, growing).front();
}

void cancelNarrowSums(const Tensor &bounds, uint64_t key, Tensor &result) {
  double error = epsilonOf(result.dtype()) / 2;
  changeByBound(result, bounds,
                [&](double x, double bound) { return perhapsCancelled(x, error * bound, key); });
}

void overflowOnTheWay(const Tensor &bounds, DType range, uint64_t key, Tensor &result) {
  // Some runs leave an op alone, or it would hide what an earlier one tried.
  constexpr double outcomes[] = {0, notANumber, HUGE_VAL, -HUGE_VAL};
  if (size_t choice = key % (2 * std::size(outcomes)); choice < std::size(outcomes))
    changeByBound(result, bounds, [&](double x, double bound) {
      return std::isfinite(roundTo(range, bound)) ? x : outcomes[choice];
    });
}

void skipReflections(const Site &site, const Tensor &matrices, double amplitude,
                     llvm::MutableArrayRef<Tensor> results) {
  llvm::move(kernels::qrIgnoring(64 * amplitude, matrices, site.op.boolAttr("full_matrices")),
             results.begin());
}

} // namespace shardcheck::edges
