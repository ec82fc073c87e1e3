#include "conformance/rounding/declared_dtypes.h"

#include "conformance/rounding/distance.h"
#include "conformance/rounding/nudger.h"
#include "conformance/rounding/rounding_bounds.h"

namespace shardcheck {
namespace {

using Element = Differences::Element;

/// One rounding of each step, or up to two.
constexpr Nudger::Size oneRounding{.epsilons = 0.5};
/// Another order of terms may well be so many times less accurate; and at most so many, unless
/// that costs less than half of the reference's correct digits.
constexpr double alwaysAllowed = 4;
constexpr double neverAllowed = 256;

/// For each dtype in which a program does arithmetic, the largest number that it meets there.
using Ranges = llvm::SmallDenseMap<DType, double, 4>;

/// Notes where the reference does its arithmetic, and whether it leaves its dtypes' range.
class RangeRecorder final : public Observer {
public:
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    for (const Tensor &result : results)
      record(site, operands, result);
  }
  void onWrite(const Site &site, int64_t, Tensor &value) override { record(site, {}, value); }

  Ranges ranges;
  bool overflows = false;

private:
  void record(const Site &site, llvm::ArrayRef<Tensor> operands, const Tensor &result) {
    if (!isFloating(result.dtype()) || !isRounded(site.rounding()))
      return;
    overflows |= !isAllFinite(result.rounded()) && isAllFinite(operands);
    if (site.rounding() == Rounding::Function)
      return;
    double &largest = ranges[realPartOf(result.dtype())];
    largest = std::max({largest, largestFinite(result), largestFinite(operands)});
  }
};

/// Rounds the results of a wide run to their dtypes, but lets arithmetic leave their range where
/// the reference's could have, had it taken its terms in another order.
class LenientRounder final : public Observer {
public:
  /// With `keepsDigits`, only what is outside the range of normal numbers is rounded.
  LenientRounder(const Ranges &ranges, bool keepsDigits)
      : ranges(ranges), keepsDigits(keepsDigits) {}

  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    // A collective also has the operands of other devices.
    bool isCollective = site.semantics->action == Action::Collective;
    for (Tensor &result : results) {
      round(site, result);
      if (isAllFinite(result))
        continue;
      // A wide run has the range of f64, and no more.
      cannotTell |= isFloating(result.dtype()) && isLenient(site, realPartOf(result.dtype())) &&
                    isAllFinite(operands) && !(isCollective && metNonFinite) &&
                    !dividesByZero(site, operands);
      metNonFinite = true;
    }
  }
  void onWrite(const Site &site, int64_t, Tensor &value) override { round(site, value); }

  bool cannotTell = false;

private:
  static bool dividesByZero(const Site &site, llvm::ArrayRef<Tensor> operands) {
    return site.rounding() == Rounding::Arithmetic && !operands.empty() &&
           llvm::is_contained(realPartsOf(operands.back()), 0.0);
  }

  bool isLenient(const Site &site, DType dtype) const {
    auto range = ranges.find(dtype);
    if (site.rounding() < Rounding::Arithmetic || range == ranges.end())
      return false;
    // No order makes a sum overflow if even the products of its terms are far from the limit.
    double largest = range->second;
    return site.rounding() != Rounding::Accumulation || largest * largest > largestOf(dtype) / 2;
  }

  void round(const Site &site, Tensor &tensor) const {
    DType dtype = realPartOf(tensor.dtype());
    if (!isRounded(site.rounding()) || !isFloating(dtype))
      return;
    bool keepsRange = isLenient(site, dtype);
    double leastNormal = smallestOf(dtype) / epsilonOf(dtype);
    changeRealParts(tensor, [&](double x) {
      if (!keepsRange && (std::fabs(x) < leastNormal || std::fabs(x) > largestOf(dtype)))
        return roundTo(dtype, x);
      if (keepsDigits)
        return x;
      int exponent = 0;
      double fraction = std::frexp(x, &exponent);
      return std::ldexp(roundTo(dtype, fraction), exponent);
    });
  }

  const Ranges &ranges;
  bool keepsDigits;
  bool metNonFinite = false;
};

class DeclaredJudge {
public:
  DeclaredJudge(const TrialPair &pair, Differences &differences)
      : pair(pair), differences(differences), noise(pair.referenceRun) {}

  Ruling rule() {
    differences.forget([&](const Element &element) {
      return !isAllFiniteAt(pair.expected.at(element.output->name), element.inWhole);
    });
    measureReference(1, 2);
    if (isOpen())
      runTrial(pair.reference, pair.trial, 0, &reference);
    if (!isOpen() || reference.overflows || !staysWrong(Rerun::Plain) ||
        !staysWrong(Rerun::InRangeOnly))
      return {};
    measureReference(2, 16);
    measureReference(0, 1);
    allowForJumps();
    allowForTheTruth();
    if (!isOpen() || !staysWrong(Rerun::Nudged))
      return {};
    return {.isFault = true,
            .finding = pair.subjectRun.failure ? Finding() : differences.describe()};
  }

private:
  static bool isAllFiniteAt(const Tensor &tensor, int64_t position) {
    return !isFloating(tensor.dtype()) ||
           std::isfinite(distance(tensor, position, Tensor::zeros(tensor.dtype(), {}), 0));
  }

  bool isStructural() const { return pair.subjectRun.failure || differences.isStructural(); }
  bool isOpen() const { return !noise.isUnstable() && (isStructural() || !differences.empty()); }

  /// The reference's error, which an element with little of it by luck shares with the others.
  double referenceError(const Element &element) const {
    const std::string &name = element.output->name;
    double usual = noise.typical(name) > 0 ? 16 * noise.typical(name) : HUGE_VAL;
    return std::max(std::min(noise.largest(name), usual), noise.at(name, element.inWhole));
  }

  double allowedError(const Element &element) {
    const std::string &name = element.output->name;
    auto [size, isNew] = sizes.try_emplace(name);
    if (isNew)
      size->second = largestFinite(pair.expected.at(name));
    double error = referenceError(element);
    return std::isinf(error) ? error
                             : std::clamp(std::sqrt(error * size->second), alwaysAllowed * error,
                                          neverAllowed * error);
  }

  void forgetAllowed() {
    differences.forget([&](const Element &e) { return e.distance <= allowedError(e); });
  }

  void measureReference(uint64_t firstSeed, uint64_t endSeed) {
    for (uint64_t seed = firstSeed; seed < endSeed && isOpen(); ++seed) {
      Nudger nudger(oneRounding, seed);
      noise.add(runTrial(pair.reference, pair.trial, 0, &nudger));
      forgetAllowed();
    }
  }

  /// An integer has no small errors. So it may differ where the allowed ones would make it jump.
  void allowForJumps() {
    RoundingBounds wide(pair.referenceRun);
    for (uint64_t seed = 1; seed <= 16 && isOpen(); ++seed) {
      Nudger nudger({.epsilons = seed % 2 == 0 ? alwaysAllowed : neverAllowed / 4}, seed);
      wide.add(runTrial(pair.reference, pair.trial, 0, &nudger));
      differences.forget([&](const Element &element) {
        return std::isinf(wide.at(element.output->name, element.inWhole));
      });
    }
  }

  /// The reference itself may be far from the truth, as where its numbers underflow.
  void allowForTheTruth() {
    if (!isOpen())
      return;
    Trial wider = pair.trial;
    wider.precision = pair.affordsPreciseRuns() ? Precision::Precise : Precision::Wide;
    noise.add(runTrial(pair.reference, wider, 0));
    forgetAllowed();
  }

  enum class Rerun : uint8_t {
    Plain,
    /// An overflow counts only if the true value is out of range, and not just its rounding error.
    InRangeOnly,
    Nudged,
  };

  /// Runs the subject leniently. Forgets what was only bad luck, in that more than a quarter of the
  /// runs get it right.
  bool staysWrong(Rerun how) {
    uint64_t runs = how == Rerun::Nudged ? 8 : 1;
    Trial wide = pair.trial;
    wide.precision = Precision::Wide;
    llvm::DenseMap<const Element *, uint64_t> timesRight;
    uint64_t timesWhole = 0;
    for (uint64_t seed = 1; seed <= runs; ++seed) {
      Nudger nudger(oneRounding, seed);
      LenientRounder rounder(reference.ranges, how == Rerun::InRangeOnly);
      std::array<Observer *, 2> observers{&nudger, &rounder};
      TrialRun run = runTrial(pair.subject, wide, wide.schedule,
                              llvm::ArrayRef(observers).drop_front(how != Rerun::Nudged));
      if (rounder.cannotTell)
        return false;
      if (run.failure || Differences(pair.expected, run.outputs, HUGE_VAL).isStructural())
        continue;
      ++timesWhole;
      for (const Element &element : differences.elements()) {
        const Output &output = run.outputs[element.output - pair.subjectRun.outputs.data()];
        const Tensor &whole = pair.expected.at(output.name);
        double apart =
            distance(whole, element.inWhole, output.value.shards[element.device], element.inShard);
        if (how == Rerun::InRangeOnly)
          timesRight[&element] +=
              isFloating(whole.dtype()) && std::isinf(element.distance) && std::isfinite(apart);
        else
          timesRight[&element] +=
              apart <= (how == Rerun::Plain ? allowedError(element)
                                            : alwaysAllowed * referenceError(element));
      }
    }
    uint64_t byLuck = runs / 4;
    differences.forget([&](const Element &e) { return timesRight.lookup(&e) > byLuck; });
    return isStructural() ? timesWhole <= byLuck : !differences.empty();
  }

  const TrialPair &pair;
  Differences &differences;
  RoundingBounds noise;
  RangeRecorder reference;
  llvm::StringMap<double> sizes;
};

} // namespace

Ruling ruleAtDeclaredDtypes(const TrialPair &pair) {
  Differences differences(pair.expected, pair.subjectRun.outputs, 0, /*epsilons=*/2);
  if (differences.empty() && !pair.subjectRun.failure)
    return {};
  return DeclaredJudge(pair, differences).rule();
}

} // namespace shardcheck
