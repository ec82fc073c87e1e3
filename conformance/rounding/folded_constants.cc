#include "conformance/rounding/folded_constants.h"

#include "reference/tensor/real_parts.h"
#include "reference/tensor/tensor_attr.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

using Values = FoldedConstants::Values;

uint64_t keyOf(double x) { return std::bit_cast<uint64_t>(std::fabs(x)); }

bool adds(const Program &program, mlir::Operation *op) {
  const OpSemantics *semantics = op ? program.dialect().semanticsOf(op) : nullptr;
  return semantics && semantics->decision == Decision::Addition;
}

/// Whether a value is a constant, as it is or with its elements moved or repeated.
bool isConstantEverywhere(const Program &program, mlir::Value value) {
  for (mlir::Operation *op = value.getDefiningOp(); op; op = op->getOperand(0).getDefiningOp()) {
    const OpSemantics *semantics = program.dialect().semanticsOf(op);
    if (!semantics || !semantics->has(Trait::MovesElements | Trait::Copies) ||
        op->getNumOperands() == 0)
      return semantics && semantics->action == Action::Constant;
  }
  return false;
}

/// Of so few bits that in f32 or f64 it is as good as never the result of rounding.
bool isRound(double x) {
  constexpr int keptBits = 8;
  return keyOf(x) << (11 + keptBits) == 0;
}

/// How often a program uses each float constant, and how many bitcasts it has.
struct Census {
  explicit Census(const Program &program) {
    program.module().walk([&](mlir::Operation *op) {
      const OpSemantics *semantics = program.dialect().semanticsOf(op);
      if (semantics && semantics->rounding == Rounding::Bitwise) {
        ++bitcasts;
        narrowBitcasts += op->getNumOperands() > 0 &&
                          byteWidth(dtypeOf(op->getOperand(0).getType()).value_or(DType::F64)) <= 2;
      }
      quotients += semantics && semantics->has(Trait::Divides) &&
                   isConstantEverywhere(program, op->getOperands().back());
      for (mlir::Type type : op->getResultTypes())
        if (std::optional<DType> dtype = dtypeOf(type);
            dtype && kindOf(*dtype) == Kind::Real && epsilonOf(*dtype) > epsilonOf(narrowest))
          narrowest = *dtype;
      Tensor value = distinctElementsOf(op);
      llvm::SmallDenseSet<uint64_t, 4> seen;
      for (double x : realPartsOf(value)) {
        if (!std::isfinite(x) || x == 0 || op->use_empty() || !seen.insert(keyOf(x)).second)
          continue;
        uses[keyOf(x)] += llvm::range_size(op->getUses());
        usesAsTerm[keyOf(x)] +=
            llvm::count_if(op->getUsers(), std::bind_front(adds, std::cref(program)));
        if (byteWidth(value.dtype()) == 2 || !isRound(x))
          mayBeRounded.insert(keyOf(x));
        dtypes[keyOf(x)] = realPartOf(value.dtype());
      }
    });
  }

  llvm::DenseMap<uint64_t, size_t> uses;
  llvm::DenseMap<uint64_t, size_t> usesAsTerm;
  llvm::DenseMap<uint64_t, DType> dtypes;
  Values mayBeRounded;
  /// Of the floats that its ops give.
  DType narrowest = DType::F64;
  int64_t bitcasts = 0;
  int64_t narrowBitcasts = 0;
  /// By a constant.
  int64_t quotients = 0;
};

/// The constants of the chain of sums that a constant is a term of, but for itself.
std::vector<double> otherTermsOf(const Program &program, mlir::Operation *constant) {
  auto isSum = [&](mlir::Operation *op) { return adds(program, op); };
  constexpr size_t longestSum = 32;
  llvm::SmallSetVector<mlir::Operation *, 8> sum;
  sum.insert_range(llvm::make_filter_range(constant->getUsers(), isSum));
  std::vector<double> terms;
  for (size_t next = 0; next < std::min(sum.size(), longestSum); ++next) {
    mlir::Operation *op = sum[next];
    sum.insert_range(llvm::make_filter_range(op->getUsers(), isSum));
    for (mlir::Value operand : op->getOperands())
      if (mlir::Operation *source = operand.getDefiningOp(); isSum(source))
        sum.insert(source);
      else if (Tensor term = source ? distinctElementsOf(source) : Tensor(); source != constant)
        llvm::append_range(terms, realPartsOf(term));
  }
  return terms;
}

/// The terms of a sum are folded at the size of the largest, which may cancel later, or absorb a
/// small one and so look unchanged. Gives those that were folded with one that is `lost`.
Values foldedTermsOf(const Program &program, const Values &lost) {
  Values folded;
  program.module().walk([&](mlir::Operation *constant) {
    Tensor term = distinctElementsOf(constant);
    double size = largestFinite(term);
    if (lost.contains(keyOf(size)))
      for (double x : otherTermsOf(program, constant))
        if (std::isfinite(x) &&
            (lost.contains(keyOf(x)) || size <= epsilonOf(term.dtype()) * std::fabs(x)))
          folded.insert(keyOf(x));
  });
  return folded;
}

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
  Values computed;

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
  ConstantShifter(const FoldedConstants::Own &own, const Values *unfolded, uint64_t number,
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
  const Values *unfolded;
  uint64_t number;
  NearTies &ties;
  llvm::DenseMap<mlir::Operation *, uint64_t> opNumbers;
};

} // namespace

FoldedConstants::FoldedConstants(const Program &reference, const Program &subject)
    : reference(reference), subject(subject) {
  Census before(reference);
  Census after(subject);
  int64_t folds = 0;
  // A folded constant may equal one that was there already, so uses are counted.
  for (auto [value, uses] : after.uses)
    if (uses > before.uses.lookup(value)) {
      differ = true;
      --folds;
      if (after.mayBeRounded.contains(value))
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
  Values lost;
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

TrialRun FoldedConstants::runReference(const Trial &trial, uint64_t number) {
  if (!unfolded) {
    ConstantRecorder recorder;
    runTrial(subject, trial, trial.schedule, &recorder);
    unfolded = std::move(recorder.computed);
  }
  ConstantShifter shifter(ofReference, &*unfolded, number, tiesOfReference);
  return runTrial(reference, trial, 0, &shifter);
}

std::optional<TrialRun> FoldedConstants::runSubjectUnrounded(const Trial &trial) {
  if (!guesses) {
    constexpr size_t mostConstants = 48;
    auto sorted = [](auto keys) {
      auto values =
          llvm::map_to_vector(keys, [](uint64_t key) { return std::bit_cast<double>(key); });
      llvm::sort(values);
      return values;
    };
    guesses.emplace();
    Census before(reference);
    Census after(subject);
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
  if (guesses->empty())
    return std::nullopt;
  NearTies none;
  ConstantShifter shifter(ofSubject, nullptr, 0, none);
  shifter.guesses = &*guesses;
  return runTrial(subject, trial, trial.schedule, &shifter);
}

TrialRun FoldedConstants::runSubject(const Trial &trial, uint64_t number) {
  ConstantShifter shifter(ofSubject, nullptr, number, tiesOfSubject);
  return runTrial(subject, trial, trial.schedule, &shifter);
}

} // namespace shardcheck
