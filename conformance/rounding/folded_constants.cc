#include "conformance/rounding/folded_constants.h"

#include "conformance/rounding/constant_census.h"
#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

/// Tells the values that a pass could have worked out, from constants and shapes alone.
class ConstantTracker : public Observer {
public:
  bool treatsReplicasAlike() const override { return true; }
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (!isFoldable(site, operands))
      return;
    for (Tensor &result : results) {
      if (isRounded(site.rounding()))
        onComputed(site, result);
      addConstant(result);
    }
  }

protected:
  /// Short lists of integers are shapes.
  bool isConstant(const Tensor &value) const {
    return (value.kind() == Kind::Integer && value.size() <= 8) ||
           constants.contains(value.address());
  }
  bool isFoldable(const Site &site, llvm::ArrayRef<Tensor> operands) const {
    return site.semantics->isPure() &&
           llvm::all_of(operands, [&](const Tensor &operand) { return isConstant(operand); });
  }
  void addConstant(const Tensor &value) { constants.try_emplace(value.address(), value); }

private:
  virtual void onComputed(const Site &site, Tensor &constant) = 0;

  /// By the address of their elements, which no other tensor gets while a weak reference lives.
  llvm::DenseMap<const void *, Tensor::Weak> constants;
};

class ConstantRecorder final : public ConstantTracker {
public:
  FloatSet computed;

private:
  void onComputed(const Site &, Tensor &constant) override {
    double last = NAN;
    for (double x : realPartsOf(constant))
      if (std::isfinite(x) && std::exchange(last, x) != x)
        computed.insert(keyOf(x));
  }
};

/// Shifts a program's own constants where they are used.
class ConstantShifter final : public ConstantTracker {
public:
  /// If `unfolded` is given, all else that is computed from constants is shifted in their place.
  ConstantShifter(const FoldedConstants::Own &own, const FloatSet *unfolded, uint64_t number,
                  NearTies &ties)
      : own(own), unfolded(unfolded), number(number), ties(ties) {
    ties.startRun(/*isOpposite=*/number % 2 == 1);
  }

  /// If set, constants get these values, and no random ones.
  const UnroundedConstants *guesses = nullptr;

  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override {
    // A shifted threshold would excuse any fault at that threshold.
    Decision decision = site.semantics->decision;
    // Its bits may be cut off, which is as bad as rounding twice.
    if (own.hasBitcasts && site.rounding() == Rounding::Bitwise && !operands.empty() &&
        !isConstant(operands.front()))
      shift(site, operands.front(), [](double x) { return x != 0; }, own.narrowest, 2);
    if (decision == Decision::Equality || decision == Decision::Order ||
        (isFoldable(site, operands) && (unfolded || !isRounded(site.rounding()))))
      return;
    for (Tensor &operand : operands) {
      if (!isFloating(operand.dtype()) || !isConstant(operand))
        continue;
      // A negative number has no power that is nearly whole.
      shift(site, operand, [&](double x) {
        return own.constants.contains(keyOf(x)) && (site.rounding() != Rounding::Function ||
                                                    operands.size() == 1 || x != std::trunc(x));
      });
      addConstant(operand);
    }
  }

  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (own.hasBitcasts && site.rounding() == Rounding::Bitwise)
      shift(site, results.front(), [](double) { return true; }, own.narrowest);
    if (site.semantics->decision == Decision::Equality)
      ties.onEquality(operands, results.front());
    ConstantTracker::afterOp(site, operands, results);
  }

private:
  void onComputed(const Site &site, Tensor &constant) override {
    if (unfolded)
      shift(site, constant, [&, dtype = constant.dtype()](double x) {
        return roundTo(dtype, x) != x && !unfolded->contains(keyOf(x));
      });
  }

  /// Equal elements stay equal, as they would in a pass. Half of the runs shift each use by itself:
  /// one constant may stand for several that were equal once they were rounded.
  void shift(const Site &site, Tensor &tensor, llvm::function_ref<bool(double)> isFolded,
             DType atMost = DType::F64, double roundings = 1) {
    uint64_t use = opNumbers.try_emplace(site.op, opNumbers.size()).first->second;
    uint64_t key = mixBits(number / 2, number / 2 % 2 * use);
    if (!isFloating(tensor.dtype()))
      return;
    DType declared =
        epsilonOf(atMost) > epsilonOf(tensor.dtype()) ? atMost : realPartOf(tensor.dtype());
    auto shifted = [&](double x) {
      if (!std::isfinite(x) || !isFolded(x))
        return x;
      if (guesses)
        return guesses->unrounded(x);
      DType dtype = own.widened.lookup_or(keyOf(x), declared);
      // An f64 constant must move by enough to outlast the run's own rounding.
      double relative =
          std::max(std::max(roundings, own.roundings) * epsilonOf(dtype) / 2, 0x1p-48);
      uint64_t bits = mixBits(keyOf(x), key);
      double side = (bits + number) % 2 == 0 ? 1 : -1;
      if (std::isinf(roundTo(dtype, x)) && side > 0)
        return roundTo(dtype, x);
      double error = std::max(relative * std::fabs(x), smallestOf(dtype) / 2);
      return x + (side * error * (1.0625 + (unitInterval(bits) / 8)));
    };
    // Most large constants are broadcasts of one number, which mostly stays as it is.
    llvm::ArrayRef<double> parts = realPartsOf(tensor);
    if (parts.size() > 1 &&
        std::memcmp(parts.data(), &parts[1], sizeof(double) * (parts.size() - 1)) == 0) {
      if (double all = shifted(parts[0]); all != parts[0] && !std::isnan(all))
        changeRealParts(tensor, [&](double) { return all; });
      return;
    }
    changeRealParts(tensor, shifted);
  }

  const FoldedConstants::Own &own;
  const FloatSet *unfolded;
  uint64_t number;
  NearTies &ties;
  llvm::DenseMap<mlir::Operation *, uint64_t> opNumbers;
};

/// Whether a round number of one program comes of rounding all the same, as 18 does of 60 and 0.3:
/// from two constants of the other, of which one has lost a use.
bool isRoundedProduct(uint64_t value, const ConstantCensus &before, const ConstantCensus &after) {
  DType dtype = after.dtypes.at(value);
  auto x = std::bit_cast<double>(value);
  // Tables of constants are too many to combine.
  constexpr size_t mostConstants = 256;
  if (before.uses.size() > mostConstants)
    return false;
  for (auto [lost, uses] : before.uses) {
    if (after.uses.lookup(lost) >= uses)
      continue;
    for (uint64_t other : before.uses.keys()) {
      auto a = std::bit_cast<double>(lost);
      auto b = std::bit_cast<double>(other);
      for (double exact : {a * b, a / b, b / a})
        if (exact != x && roundTo(dtype, exact) == x)
          return true;
    }
  }
  return false;
}

} // namespace

void FoldedConstants::compareConstants() {
  if (std::exchange(areCompared, true))
    return;
  ConstantCensus before(reference);
  ConstantCensus after(subject);
  int64_t folds = 0;
  // A folded constant may equal one that was there already, so uses are counted.
  for (auto [value, uses] : after.uses)
    if (uses > before.uses.lookup(value)) {
      differ = true;
      --folds;
      if (after.mayBeRounded.contains(value) || isRoundedProduct(value, before, after))
        ofSubject.constants.insert(value);
    }
  // Counts miss a reciprocal that equals a constant which was there already, if that one has lost
  // a use to another fold, or is shared through a broadcast.
  for (auto [value, dtype] : before.dtypes) {
    double reciprocal = 1 / std::bit_cast<double>(value);
    if (double rounded = roundTo(dtype, reciprocal);
        rounded != reciprocal && after.uses.contains(keyOf(rounded)) &&
        (after.uses.lookup(value) < before.uses.lookup(value) ||
         after.quotients < before.quotients)) {
      differ = true;
      ofSubject.constants.insert(keyOf(rounded));
    }
  }
  // A pass may widen a constant after another has rounded it to a narrow dtype.
  for (auto [value, dtype] : after.dtypes)
    if (auto x = std::bit_cast<double>(value);
        byteWidth(before.narrowest) <= 2 && byteWidth(dtype) > 2 &&
        roundTo(before.narrowest, x) == x &&
        (!before.uses.contains(value) || ofSubject.constants.contains(value))) {
      ofSubject.constants.insert(value);
      ofSubject.widened[value] = before.narrowest;
    }
  FloatSet lost;
  for (auto [value, uses] : before.uses)
    if (size_t left = after.uses.lookup(value); left < uses) {
      differ = true;
      lost.insert(value);
      folds += static_cast<int64_t>(uses - left);
      // The reference may be the one with the rounded reciprocal.
      auto x = std::bit_cast<double>(value);
      if (before.mayBeRounded.contains(value) && x != std::trunc(x))
        ofReference.constants.insert(value);
    }
  // A factor that was distributed makes up for the uses of an equal term.
  for (auto [value, uses] : before.usesAsTerm)
    if (after.usesAsTerm.lookup(value) < uses)
      lost.insert(value);
  if (!lost.empty())
    ofReference.constants.insert_range(foldedTermsOf(reference, lost));
  // A chain of constants is folded two at a time, and rounded each time, as are their reciprocals.
  ofSubject.roundings = std::sqrt(std::clamp<double>(static_cast<double>(1 + (2 * folds)), 1, 4));
  ofReference.hasBitcasts = before.bitcasts > after.bitcasts;
  ofSubject.hasBitcasts = after.bitcasts > before.bitcasts;
  // A pass that widens a program lets its bitcasts see digits that were rounded away before.
  if (before.narrowBitcasts > after.narrowBitcasts)
    ofReference.hasBitcasts = ofSubject.hasBitcasts = true;
  ofSubject.narrowest = before.narrowest;
  differ |= ofReference.hasBitcasts || ofSubject.hasBitcasts;
}

bool FoldedConstants::empty() {
  compareConstants();
  return !differ;
}

TrialRun FoldedConstants::runReference(const Trial &trial, uint64_t number) {
  compareConstants();
  if (!unfolded) {
    ConstantRecorder recorder;
    runTrial(subject, trial, trial.schedule, &recorder);
    unfolded = std::move(recorder.computed);
  }
  ConstantShifter shifter(ofReference, &*unfolded, number, tiesOfReference);
  return runTrial(reference, trial, 0, &shifter);
}

void FoldedConstants::guessUnrounded() {
  compareConstants();
  if (!guesses) {
    constexpr size_t mostConstants = 48;
    auto sorted = [](auto keys) {
      auto values =
          llvm::map_to_vector(keys, [](uint64_t key) { return std::bit_cast<double>(key); });
      llvm::sort(values);
      return values;
    };
    guesses.emplace();
    ConstantCensus before(reference);
    ConstantCensus after(subject);
    // Tables of constants are too many to combine.
    if (before.uses.size() <= mostConstants && ofSubject.constants.size() <= mostConstants)
      for (double x :
           sorted(llvm::make_range(ofSubject.constants.begin(), ofSubject.constants.end())))
        guesses->guess(
            x,
            ofSubject.roundings * x / 2 *
                epsilonOf(ofSubject.widened.lookup_or(keyOf(x), after.dtypes.at(keyOf(x)))),
            sorted(llvm::make_first_range(before.uses)));
  }
}

std::function<double(double)> FoldedConstants::unrounder() {
  compareConstants();
  if (ofSubject.constants.empty())
    return nullptr;
  guessUnrounded();
  if (guesses->empty())
    return nullptr;
  return [this](double x) {
    return ofSubject.constants.contains(keyOf(x)) ? guesses->unrounded(x) : x;
  };
}

std::optional<TrialRun> FoldedConstants::runSubjectUnrounded(const Trial &trial) {
  guessUnrounded();
  if (guesses->empty())
    return std::nullopt;
  NearTies none;
  ConstantShifter shifter(ofSubject, nullptr, 0, none);
  shifter.guesses = &*guesses;
  return runTrial(subject, trial, trial.schedule, &shifter);
}

TrialRun FoldedConstants::runSubject(const Trial &trial, uint64_t number) {
  compareConstants();
  ConstantShifter shifter(ofSubject, nullptr, number, tiesOfSubject);
  return runTrial(subject, trial, trial.schedule, &shifter);
}

} // namespace shardcheck
