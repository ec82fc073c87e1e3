#include "conformance/rounding/unrounded_constants.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace shardcheck {

void UnroundedConstants::guess(double constant, double error, llvm::ArrayRef<double> originals) {
  auto fits = [&](double value) {
    return std::fabs(value - constant) <= error && guesses.try_emplace(constant, value).second;
  };
  // The shortest explanation is the most likely.
  for (double a : originals)
    if (fits(1 / a))
      return;
  if (llvm::is_contained(originals, constant))
    return;
  for (double a : originals)
    for (double b : originals)
      if (fits(a / b) || fits(a * b) || fits(1 / (a * b)))
        return;
  for (double a : originals)
    for (double b : originals)
      if (fits(a + b) || fits(a - b) ||
          llvm::any_of(originals, [&](double c) { return fits(a * b / c) || fits(a / (b * c)); }))
        return;
}

double UnroundedConstants::unrounded(double constant) const {
  auto found = std::isnan(constant) ? guesses.end() : guesses.find(std::fabs(constant));
  return found == guesses.end() ? constant : std::copysign(found->second, constant);
}

} // namespace shardcheck
