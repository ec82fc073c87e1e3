// Runs a kernel on `Precise` numbers, even one that is written for doubles only.

#include "reference/interpreter/op_semantics.h"
#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

/// Far more than any kernel loses in doubles.
constexpr double kernelError = 0x1p-42;
/// A few runs show the size of an error, and not its worst case.
constexpr double safetyFactor = 4;
/// All operands up, all down, and then each its own way; the last takes any zero within reach.
constexpr uint64_t numShiftedRuns = 5;

/// As doubles, each moved to an end of the interval in which its true value lies.
Tensor shifted(const Tensor &operand, uint64_t run) {
  if (!operand.isPrecise())
    return operand;
  Tensor doubles = operand.inDoubles();
  const Precise *part = precisePartsOf(operand).data();
  uint64_t position = 0;
  changeRealParts(doubles, [&](double x) {
    const Precise &number = *part++;
    double side = (run < 2 ? run : mixBits(run, position++)) % 2 == 0 ? 1 : -1;
    // A function that takes no infinity would otherwise seem to give NaN for sure.
    if (!number.isKnown() && run == 3)
      return 0.5;
    if (!number.isKnown() || (std::isinf(x) && number.value() != x))
      return run == 2 ? double{NAN} : side * HUGE_VAL;
    if (std::isnan(x) || (number.error() == 0 && number.value() == x))
      return x;
    // Neither end of an interval shows what happens at a zero inside it.
    if (run == 4 && std::fabs(x) <= number.error())
      return 0.0;
    return x +
           (side * (static_cast<double>(number.error()) + (0x1p-50 * std::fabs(x)) + 0x1p-1070));
  });
  return doubles;
}

/// The result of a run in doubles, with errors that cover the runs on shifted operands.
Tensor withErrors(const Tensor &result, llvm::ArrayRef<Tensor> others, double relative,
                  double absolute) {
  llvm::ArrayRef<double> values = realPartsOf(result);
  std::vector<Precise> parts;
  for (auto [position, x] : llvm::enumerate(values)) {
    double size =
        result.kind() == Kind::Real ? std::fabs(x) : std::abs(result.complexes()[position / 2]);
    double error = relative == 0 ? 0 : (relative * size) + absolute + 0x1p-1022;
    // A rounded op may have overflowed; NaN is its answer outside its domain.
    if (std::isnan(x) && result.kind() == Kind::Real)
      error = 0;
    for (const Tensor &other : others)
      error = std::max(error, safetyFactor * distance(x, realPartsOf(other)[position]));
    parts.push_back(std::isfinite(error) ? Precise(x, error).asSum(true) : Precise::unknown());
  }
  return withPreciseParts(result, parts);
}

Tensors runInDoubles(const OpSemantics &op, const OpCall &call) {
  Tensors doubles = llvm::map_to_vector<1>(call.operands, std::mem_fn(&Tensor::inDoubles));
  CloseCalls::noteUseOfSign();
  Tensors results = op.kernel({call.op, doubles, call.host});
  std::vector<Tensors> others(results.size());
  for (uint64_t run = 0; run < numShiftedRuns; ++run) {
    Tensors operands =
        llvm::map_to_vector<1>(call.operands, [&](const Tensor &t) { return shifted(t, run); });
    if (std::ranges::equal(operands, doubles, &Tensor::identicalTo))
      continue;
    try {
      for (auto [list, other] : llvm::zip(others, op.kernel({call.op, operands, call.host})))
        list.push_back(other);
    } catch (const Fault &) {
      if (CloseCalls::settle(0) > 0)
        throw;
    }
  }
  double relative = isRounded(op.rounding) ? kernelError : 0;
  for (auto [result, list] : llvm::zip(results, others)) {
    auto isUnlike = [&](const Tensor &other) {
      return isFloating(result.dtype()) ? other.shape() != result.shape()
                                        : !other.identicalTo(result);
    };
    // Integers and shapes have no error to widen, so which of them is given is a close call.
    if (llvm::any_of(list, isUnlike)) {
      int side = CloseCalls::settle(0);
      auto unlike = llvm::filter_to_vector(list, isUnlike);
      if (side != 0)
        result = side > 0 ? unlike.front() : unlike.back();
      llvm::erase_if(list, isUnlike);
    }
    // The steps inside such an op are rounded at the size of its largest numbers.
    double absolute = combinesMany(op.rounding)
                          ? kernelError * std::max(largestFinite(doubles), largestFinite(result))
                          : 0;
    if (isFloating(result.dtype()))
      result = withErrors(result, list, relative, absolute);
  }
  return results;
}

} // namespace

Tensors OpSemantics::runPrecisely(const OpCall &call) const {
  try {
    return kernel(call);
  } catch (const NeedsDoubles &) {
    return runInDoubles(*this, call);
  }
}

} // namespace shardcheck
