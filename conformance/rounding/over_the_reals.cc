#include "conformance/rounding/over_the_reals.h"

#include "conformance/rounding/distance.h"
#include "conformance/rounding/nudger.h"
#include "conformance/rounding/rounding_bounds.h"

namespace shardcheck {
namespace {

using Element = Differences::Element;

/// A difference below this share of an element needs no measuring.
constexpr double surelyNoise = 0x1p-44;
/// Nudges are 8,192 times as large as f64's rounding errors, so noise is far below what they move.
/// A difference that is about as large as the move is a jump, or a fault.
constexpr double nudgeSize = 0x1p-40;
constexpr double noiseShareOfMove = 1.0 / 32;
/// Where a folded constant tips a comparison, the shifted run makes the same jump, but may well
/// fall short of the other program by a rounding error.
constexpr double jumpMargin = 1 + 0x1p-5;
/// Binary128 has 60 bits more than f64, and noise must shrink by at least so much.
constexpr double leastShrinking = 0x1p-16;
/// A few ways to settle many close calls show the size of their effect, and not its worst case.
constexpr double closeCallMargin = 16;

/// The rounding bounds of both programs.
struct BoundsOfBoth {
  BoundsOfBoth(const RunResult &reference, const RunResult &subject)
      : ofReference(reference), ofSubject(subject) {}
  double at(const Element &element) const {
    return ofReference.at(element.output->name, element.inWhole) +
           ofSubject.at(element.output->name, element.inWhole);
  }
  bool isUnstable() const { return ofReference.isUnstable() || ofSubject.isUnstable(); }

  RoundingBounds ofReference;
  RoundingBounds ofSubject;
};

/// Gives zero where a product of zero is NaN, if a compiler may make a select of it.
class AbsorbingZeros final : public Observer {
public:
  bool treatsReplicasAlike() const override { return true; }
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (!site.semantics->has(Trait::ZeroMayAbsorb) || results.front().kind() != Kind::Real)
      return;
    int64_t position = 0;
    changeRealParts(results.front(), [&](double x) {
      int64_t at = position++;
      auto isZero = [&](const Tensor &factor) { return factor.reals()[at % factor.size()] == 0; };
      return std::isnan(x) && llvm::any_of(operands, isZero) ? 0.0 : x;
    });
  }
};

/// The outputs of which most elements are nothing like the expected ones. One whose terms cancel
/// to nothing has no size to go by.
std::set<std::string> grosslyDifferent(const Differences &differences,
                                       const NamedTensors &expected) {
  constexpr double grossShare = 0.25;
  constexpr double leastSize = 0x1p-20;
  llvm::DenseMap<const Output *, std::pair<double, llvm::DenseSet<int64_t>>> outputs;
  for (const Element &element : differences.elements()) {
    const Tensor &whole = expected.at(element.output->name);
    auto [entry, isNew] = outputs.try_emplace(element.output);
    auto &[size, positions] = entry->second;
    if (isNew)
      size = typicalSize(whole.size(), [&](int64_t at) { return magnitudeAt(whole, at); });
    if (!isFloating(whole.dtype()) || (size > leastSize && std::isfinite(element.distance) &&
                                       element.distance > grossShare * size))
      positions.insert(element.inWhole);
  }
  std::set<std::string> names;
  for (const auto &[output, gross] : outputs)
    if (2 * int64_t{gross.second.size()} > expected.at(output->name).size())
      names.insert(output->name);
  return names;
}

class RealsJudge {
public:
  RealsJudge(const TrialPair &pair, FoldedConstants &folded, Differences &differences)
      : pair(pair), folded(folded), differences(differences),
        folding(pair.referenceRun, pair.subjectRun), noise(pair.referenceRun, pair.subjectRun) {}

  /// More runs only ever excuse more, so each step stops as soon as no difference is left.
  Ruling rule() {
    bool isLarge = pair.work() > int64_t{1} << 22;
    ruling.swamped = grosslyDifferent(differences, pair.expected);
    allowForAbsorbedNans();
    if (std::optional<TrialRun> run =
            isOpen() ? folded.runSubjectUnrounded(pair.trial) : std::nullopt) {
      folding.ofSubject.add(*run);
      forgetExplained();
    }
    allowForNoise(0, 1);
    allowForFolding(0, 2);
    allowForNoise(1, isLarge ? 8 : 4);
    allowForFolding(2, 16);
    if (!isLarge || isNearlyExplained())
      allowForFolding(16, 64);
    if (isOpen() && pair.affordsPreciseRuns())
      confirm(pair.work() > int64_t{1} << 18 ? 2 : 20);
    else if (isOpen())
      setJumpsAside();
    ruling.isFault = isOpen();
    if (ruling.isFault && !pair.subjectRun.failure)
      ruling.finding = differences.describe();
    return std::move(ruling);
  }

private:
  bool isStructural() const { return pair.subjectRun.failure || differences.isStructural(); }
  bool isOpen() const { return !ruling.isUnstable && (isStructural() || !differences.empty()); }

  /// The shifts of several constants may cancel in a few runs, though not by far.
  bool isNearlyExplained() const {
    constexpr double mostCancelling = 64;
    return llvm::all_of(differences.elements(), [&](const Element &element) {
      return element.distance <= mostCancelling * folding.at(element);
    });
  }

  bool setAside(const Element &element) {
    ruling.undecided[element.output->name].insert(element.inWhole);
    return true;
  }

  void forgetExplained() {
    differences.forget([&](const Element &element) {
      double byNoise = noise.at(element);
      if (std::isinf(folding.at(element)))
        return setAside(element);
      return element.distance <= (jumpMargin * folding.at(element)) +
                                     (std::isinf(byNoise) ? 0 : noiseShareOfMove * byNoise);
    });
    ruling.isUnstable = isStructural() && folding.isUnstable();
  }

  /// Over the reals such a product has no value, so what depends on it cannot be compared.
  void allowForAbsorbedNans() {
    if (llvm::none_of(differences.elements(),
                      [](const Element &e) { return std::isinf(e.distance); }))
      return;
    AbsorbingZeros absorbing;
    RoundingBounds changes(pair.referenceRun);
    changes.add(runTrial(pair.reference, pair.trial, 0, &absorbing));
    differences.forget([&](const Element &element) {
      return changes.at(element.output->name, element.inWhole) > 0 && setAside(element);
    });
  }

  void allowForFolding(uint64_t first, uint64_t end) {
    for (uint64_t number = first; number < end && !folded.empty() && isOpen(); ++number) {
      folding.ofSubject.add(folded.runSubject(pair.trial, number));
      folding.ofReference.add(folded.runReference(pair.trial, number));
      forgetExplained();
    }
  }

  void allowForNoise(uint64_t first, uint64_t end) {
    for (uint64_t run = first; run < end && isOpen(); ++run) {
      Nudger nudger({.relative = nudgeSize}, run + 1);
      if (run % 2 == 0)
        noise.ofReference.add(runTrial(pair.reference, pair.trial, 0, &nudger));
      else
        noise.ofSubject.add(runTrial(pair.subject, pair.trial, pair.trial.schedule, &nudger));
      forgetExplained();
    }
  }

  /// For a program that is too large to confirm: only what no nudge comes near is a fault.
  void setJumpsAside() {
    differences.forget([&](const Element &element) {
      return element.distance <= 4 * noise.at(element) && setAside(element);
    });
    ruling.isUnstable = isStructural() && noise.isUnstable();
  }

  /// Only the reference may leave the sign of a zero open. Where it does not, that sign is data.
  TrialRun runPrecisely(bool isReference, uint64_t leaning, bool &hadCloseCalls) const {
    Trial trial = pair.trial;
    trial.precision = Precision::Precise;
    CloseCalls calls(leaning, /*signsOfZero=*/isReference);
    TrialRun run = isReference ? runTrial(pair.reference, trial, 0)
                               : runTrial(pair.subject, trial, trial.schedule);
    hadCloseCalls = calls.mayMatter();
    return run;
  }

  void confirm(uint64_t leanings) {
    bool referenceIsClose = false;
    bool subjectIsClose = false;
    TrialRun reference = runPrecisely(true, 0, referenceIsClose);
    TrialRun subject = runPrecisely(false, 0, subjectIsClose);
    std::optional<NamedTensors> expected = llvm::expectedToOptional(joinOutputs(reference.outputs));
    bool isStillStructural = subject.failure || !expected ||
                             Differences(*expected, subject.outputs, HUGE_VAL).isStructural();
    ruling.isUnstable = reference.failure || !expected || isStillStructural != isStructural();

    BoundsOfBoth closeCalls(reference, subject);
    for (uint64_t leaning = 0; leaning <= leanings && isOpen(); ++leaning) {
      bool ignored = false;
      if (leaning > 0 && referenceIsClose)
        closeCalls.ofReference.add(runPrecisely(true, leaning, ignored));
      if (leaning > 0 && subjectIsClose)
        closeCalls.ofSubject.add(runPrecisely(false, leaning, ignored));
      differences.forget([&](const Element &element) {
        const Tensor &whole = expected->at(element.output->name);
        const Output &output = subject.outputs[element.output - pair.subjectRun.outputs.data()];
        return isNoFault(element, whole, output.value.shards[element.device],
                         closeCallMargin * closeCalls.at(element));
      });
      ruling.isUnstable = closeCalls.isUnstable();
    }
  }

  bool isNoFault(const Element &element, const Tensor &whole, const Tensor &shard, double doubt) {
    const Tensor &inF64 = pair.expected.at(element.output->name);
    if (whole.shape() != inF64.shape())
      return setAside(element);
    double apart = distance(whole, element.inWhole, shard, element.inShard);
    double error = errorAt(whole, element.inWhole) + errorAt(shard, element.inShard) + doubt;
    double byFolding = folding.at(element);
    bool hasShrunk = std::isfinite(element.distance) && apart <= leastShrinking * element.distance;
    // A wider type has then compared what rounding swamped in f64.
    if (std::isfinite(error) && (hasShrunk || apart == 0))
      ruling.swamped.erase(element.output->name);
    if (std::isfinite(error) && (hasShrunk || apart <= byFolding))
      return true;
    if (apart > error + byFolding)
      return false;
    return std::isfinite(error) && std::isinf(element.distance) && doubt == 0 ? true
                                                                              : setAside(element);
  }

  const TrialPair &pair;
  FoldedConstants &folded;
  Differences &differences;
  BoundsOfBoth folding;
  BoundsOfBoth noise;
  Ruling ruling;
};

} // namespace

bool areEqualButForNoise(const NamedTensors &expected, llvm::ArrayRef<Output> actual) {
  return Differences(expected, actual, surelyNoise).empty();
}

bool areRoughlyEqual(const NamedTensors &expected, llvm::ArrayRef<Output> actual) {
  return Differences(expected, actual, 0x1p-20, 0, /*mostCancellation=*/HUGE_VAL).empty();
}

Ruling ruleOverTheReals(const TrialPair &pair, FoldedConstants &folded, AcquittedRun *acquitted) {
  Differences differences(pair.expected, pair.subjectRun.outputs, surelyNoise);
  if (differences.empty() && !pair.subjectRun.failure)
    return {};
  if (acquitted && acquitted->outputs && !pair.subjectRun.failure &&
      Differences(*acquitted->outputs, pair.subjectRun.outputs, surelyNoise).empty())
    return acquitted->ruling;
  Ruling ruling = RealsJudge(pair, folded, differences).rule();
  if (acquitted && !ruling.isFault && !pair.subjectRun.failure)
    *acquitted = {llvm::expectedToOptional(joinOutputs(pair.subjectRun.outputs)), ruling};
  return ruling;
}

} // namespace shardcheck
