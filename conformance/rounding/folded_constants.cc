#include "conformance/rounding/folded_constants.h"

#include "reference/random_bits.h"
#include "reference/real_parts.h"
#include "reference/tensor_attr.h"

namespace shardcheck {
namespace {

using Values = FoldedConstants::Values;

uint64_t keyOf(double x) { return std::bit_cast<uint64_t>(std::fabs(x)); }

const Kernel *kernelOf(TfOp op) { return op && op.info() ? findKernel(*op.info()) : nullptr; }

/// A folded term may vanish in the rounding of a larger constant of the same sum, which then looks
/// unchanged. Adds those that could have absorbed an `own` constant.
void addAbsorbers(const Program &program, Values &own) {
  constexpr size_t longestSum = 32;
  auto adds = [](mlir::Operation *op) {
    return kernelOf(op) && kernelOf(op)->decision == Decision::Addition;
  };
  Values absorbers;
  program.module().walk([&](mlir::Operation *constant) {
    Tensor term = distinctElementsOf(constant);
    if (!isFloating(term.dtype()) || !own.contains(keyOf(largestFinite(term))))
      return;
    llvm::SmallSetVector<mlir::Operation *, 8> sum;
    sum.insert_range(llvm::make_filter_range(constant->getUsers(), adds));
    for (size_t next = 0; next < std::min(sum.size(), longestSum); ++next) {
      mlir::Operation *op = sum[next];
      sum.insert_range(llvm::make_filter_range(op->getUsers(), adds));
      for (mlir::Value operand : op->getOperands()) {
        mlir::Operation *source = operand.getDefiningOp();
        if (adds(source))
          sum.insert(source);
        Tensor other = source ? distinctElementsOf(source) : Tensor();
        for (double x : realPartsOf(other))
          if (std::isfinite(x) && largestFinite(term) <= epsilonOf(term.dtype()) * std::fabs(x))
            absorbers.insert(keyOf(x));
      }
    }
  });
  own.insert_range(absorbers);
}

/// How often a program uses each float constant, and how many bitcasts it has.
struct Census {
  explicit Census(const Program &program) {
    program.module().walk([&](mlir::Operation *op) {
      const Kernel *kernel = kernelOf(op);
      bitcasts += kernel && kernel->rounding == Rounding::Bitwise;
      Tensor value = distinctElementsOf(op);
      llvm::SmallDenseSet<uint64_t, 4> seen;
      for (double x : realPartsOf(value))
        if (std::isfinite(x) && x != 0 && !op->use_empty() && seen.insert(keyOf(x)).second)
          uses[keyOf(x)] += llvm::range_size(op->getUses());
    });
  }

  llvm::DenseMap<uint64_t, size_t> uses;
  int64_t bitcasts = 0;
};

/// Tells the values that a pass could have worked out, from constants and shapes alone.
class ConstantTracker : public Observer {
public:
  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (!llvm::all_of(operands, [&](const Tensor &operand) { return isConstant(operand); }) ||
        (site.op.info() && site.op.info()->effect != Effect::None))
      return;
    for (Tensor &result : results) {
      onConstant(site, result);
      addConstant(result);
    }
  }

protected:
  /// Short lists of integers are shapes.
  bool isConstant(const Tensor &value) const {
    return (value.kind() == Kind::Integer && value.size() <= 8) ||
           constants.contains(value.address());
  }
  void addConstant(const Tensor &value) { constants.try_emplace(value.address(), value); }

private:
  virtual void onConstant(const Site &site, Tensor &value) = 0;

  /// By the address of their elements, which they keep in use.
  llvm::DenseMap<const void *, Tensor> constants;
};

class ConstantRecorder final : public ConstantTracker {
public:
  Values computed;

private:
  void onConstant(const Site &site, Tensor &value) override {
    if (isRounded(site.rounding()))
      for (double x : realPartsOf(value))
        if (std::isfinite(x))
          computed.insert(keyOf(x));
  }
};

class ConstantShifter final : public ConstantTracker {
public:
  /// If `unfolded` is given, all else that is computed from constants is shifted too.
  ConstantShifter(const FoldedConstants::Own &own, const Values *unfolded, uint64_t number)
      : own(own), unfolded(unfolded), number(number) {}

  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override {
    for (Tensor &operand : operands)
      if (shiftsEachUse() && isFloating(operand.dtype()) && isConstant(operand) &&
          isRounded(site.rounding())) {
        shiftOwn(site, operand);
        addConstant(operand);
      }
  }

  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override {
    if (own.hasBitcasts && site.rounding() == Rounding::Bitwise)
      shift(site, results.front(), [](double) { return true; });
    ConstantTracker::afterOp(site, operands, results);
  }

private:
  /// One constant may stand for several, which were equal once they were rounded.
  bool shiftsEachUse() const { return number / 2 % 2 == 1; }

  void shiftOwn(const Site &site, Tensor &value) {
    shift(site, value, [&](double x) { return own.constants.contains(keyOf(x)); });
  }

  void onConstant(const Site &site, Tensor &value) override {
    if (site.op->getNumOperands() == 0 && !shiftsEachUse())
      shiftOwn(site, value);
    else if (unfolded && isRounded(site.rounding()))
      shift(site, value, [&, dtype = value.dtype()](double x) {
        return roundTo(dtype, x) != x && !unfolded->contains(keyOf(x));
      });
  }

  /// Equal elements stay equal, as they would in a pass.
  void shift(const Site &site, Tensor &tensor, llvm::function_ref<bool(double)> isFolded) {
    uint64_t key =
        mixBits(number / 2, opNumbers.try_emplace(site.op, opNumbers.size()).first->second);
    DType dtype = realPartOf(tensor.dtype());
    // An f64 constant must move by enough to outlast the run's own rounding.
    double relative = std::max(own.roundings * epsilonOf(dtype) / 2, 0x1p-48);
    changeRealParts(tensor, [&](double x) {
      if (!std::isfinite(x) || !isFolded(x))
        return x;
      uint64_t bits = mixBits(keyOf(x), key);
      double side = (bits + number) % 2 == 0 ? 1 : -1;
      if (std::isinf(roundTo(dtype, x)) && side > 0)
        return roundTo(dtype, x);
      double error = std::max(relative * std::fabs(x), smallestOf(dtype) / 2);
      return x + (side * error * (1.0625 + (unitInterval(bits) / 4)));
    });
  }

  const FoldedConstants::Own &own;
  const Values *unfolded;
  uint64_t number;
  llvm::DenseMap<mlir::Operation *, uint64_t> opNumbers;
};

} // namespace

FoldedConstants::FoldedConstants(const Program &reference, const Program &subject)
    : reference(reference), subject(subject) {
  Census before(reference);
  Census after(subject);
  // A folded constant may equal one that was there already.
  for (auto [value, uses] : after.uses)
    if (uses > before.uses.lookup(value))
      ofSubject.constants.insert(value);
  int64_t folds = -std::ssize(ofSubject.constants);
  for (auto [value, uses] : before.uses)
    if (size_t left = after.uses.lookup(value); left < uses && (left == 0 || !ofSubject.empty())) {
      ofReference.constants.insert(value);
      folds += static_cast<int64_t>(uses - left);
    }
  if (!ofReference.constants.empty())
    addAbsorbers(reference, ofReference.constants);
  // A chain of constants is folded two at a time, and rounded each time.
  ofSubject.roundings = std::sqrt(std::clamp<double>(folds, 1, 4));
  ofReference.hasBitcasts = before.bitcasts > after.bitcasts;
  ofSubject.hasBitcasts = after.bitcasts > before.bitcasts;
}

TrialRun FoldedConstants::runReference(const Trial &trial, uint64_t number) {
  if (!unfolded) {
    ConstantRecorder recorder;
    runTrial(subject, trial, trial.schedule, &recorder);
    unfolded = std::move(recorder.computed);
  }
  ConstantShifter shifter(ofReference, &*unfolded, number);
  return runTrial(reference, trial, 0, &shifter);
}

TrialRun FoldedConstants::runSubject(const Trial &trial, uint64_t number) const {
  ConstantShifter shifter(ofSubject, nullptr, number);
  return runTrial(subject, trial, trial.schedule, &shifter);
}

} // namespace shardcheck
