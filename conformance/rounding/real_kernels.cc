#include "conformance/rounding/real_kernels.h"

#include "conformance/rounding/distance.h"
#include "conformance/rounding/nudger.h"
#include "conformance/rounding/rounding_bounds.h"

namespace shardcheck {

CauseOfDifference explainByRounding(const Program &program, const Trial &trial, double epsilons,
                                    Differences &differences) {
  constexpr uint64_t mostRuns = 48;
  constexpr double safetyFactor = 4;
  if (differences.empty())
    return CauseOfDifference::Rounding;
  RoundingBounds noise(runTrial(program, trial, 0));
  Trial precise = trial;
  precise.precision = Precision::Precise;
  bool jumps = false;
  for (uint64_t run = 0; run < mostRuns && !differences.empty(); ++run) {
    // Only small errors land on a number exactly, and only large ones cross a far edge.
    Nudger nudger({.epsilons = run % 2 == 0 ? epsilons : 0.5}, run + 1);
    CloseCalls calls(mostRuns - run, /*signsOfZero=*/true);
    noise.add(run + 4 < mostRuns ? runTrial(program, trial, 0, &nudger)
                                 : runTrial(program, precise, 0));
    differences.forget([&](const Differences::Element &element) {
      const std::string &name = element.output->name;
      double move = std::max(noise.at(name, element.inWhole), noise.typical(name));
      // Terms whose rounding moves a sum so far are near the limit, and may overflow on the way.
      DType dtype = element.output->value.shards.front().dtype();
      bool mayOverflow = isFloating(dtype) && move > largestOf(dtype) * epsilonOf(dtype);
      bool isExplained =
          element.distance <= safetyFactor * move || (mayOverflow && std::isinf(element.distance));
      jumps |= isExplained && std::isinf(element.distance);
      return isExplained;
    });
  }
  if (!differences.empty())
    return noise.isUnstable() ? CauseOfDifference::Jump : CauseOfDifference::None;
  return jumps ? CauseOfDifference::Jump : CauseOfDifference::Rounding;
}

} // namespace shardcheck
