// The elementwise ops that compare or choose.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/bits.h"
#include "reference/math/elementary.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"

#include "llvm/ADT/StringSwitch.h"

namespace shardcheck::kernels {
namespace {

/// False is below true.
Tensor asOrdered(const Tensor &x) { return x.kind() == Kind::Bool ? x.retagged(DType::I8) : x; }

Tensors runCompare(const OpCall &call) {
  llvm::StringRef direction = hlo::Op(call.op).word("direction");
  auto relation = llvm::StringSwitch<Tensor (*)(const Tensor &, const Tensor &)>(direction)
                      .Case("EQ", areEqual)
                      .Case("NE", areUnequal)
                      .Case("LT", isBelow)
                      .Case("LE", isAtMost)
                      .Case("GT", isAbove)
                      .Case("GE", isAtLeast)
                      .Default(nullptr);
  require(relation != nullptr, "unknown direction '{0}'", direction);
  requireOneShape(call.operands);
  requireSameDType(call.operands);
  if (usesTotalOrder(call.op) && call[0].kind() == Kind::Real)
    return {relation(totalOrderKeys(call[0]), totalOrderKeys(call[1]))};
  return {relation(asOrdered(call[0]), asOrdered(call[1]))};
}

/// A pass turns a comparison in the total order into one of the operands' bits.
void refineCompare(hlo::Op op, OpSemantics &semantics) {
  llvm::StringRef direction = op.word("direction");
  semantics.decision =
      direction == "EQ" || direction == "NE" ? Decision::Equality : Decision::Order;
  semantics.rounding = usesTotalOrder(op) ? Rounding::Bitwise : Rounding::Exact;
}

/// NaN if either is, and -0 is below +0.
template <bool larger> Tensor extremumOf(const Tensor &x, const Tensor &y) {
  requireSameDType({x, y});
  if (x.kind() != Kind::Real || x.isPrecise() || y.isPrecise())
    return (larger ? maximumOf : minimumOf)(asOrdered(x), asOrdered(y)).retagged(x.dtype());
  auto pick = [](double a, double b) {
    if (a == b)
      return std::signbit(a) == larger ? b : a;
    return larger ? maximum(a, b) : minimum(a, b);
  };
  return mapElements<Reals>(pick, x, y);
}

template <bool larger> Tensors runExtremum(const OpCall &call) {
  requireOneShape(call.operands);
  return {extremumOf<larger>(call[0], call[1])};
}

/// The upper bound wins if the two cross.
Tensors runClamp(const OpCall &call) {
  requireOneShape(call.operands);
  return {extremumOf<false>(extremumOf<true>(call[0], call[1]), call[2])};
}

Tensors clampedOperandFirst(mlir::Operation *, llvm::ArrayRef<Tensor> operands) {
  return {operands[1], operands[0], operands[2]};
}

/// Between tuples, it chooses each leaf.
Tensors runSelect(const OpCall &call) {
  size_t count = call.operands.size() / 2;
  require(call.operands.size() % 2 == 1, "the two tuples differ");
  Tensors results;
  for (size_t i = 1; i <= count; ++i) {
    requireOneShape({call[0], call[i], call[count + i]});
    results.push_back(selectElements(call[0], call[i], call[count + i]));
  }
  return results;
}

} // namespace

llvm::ArrayRef<HloKernel> hloComparisonKernels() {
  using enum Trait;
  static const HloKernel kernels[] = {
      {"clamp",
       3,
       {.kernel = runClamp,
        .traits = Elementwise,
        .decision = Decision::Clamp,
        .decisionOperands = clampedOperandFirst}},
      {"compare", 2, {.kernel = runCompare, .traits = Elementwise}, refineCompare},
      {"maximum",
       2,
       {.kernel = runExtremum<true>, .traits = Elementwise, .decision = Decision::Clamp}},
      {"minimum",
       2,
       {.kernel = runExtremum<false>,
        .traits = Elementwise | KeepsPositive,
        .decision = Decision::Clamp}},
      {"select",
       3,
       {.kernel = runSelect,
        .traits = Elementwise | MovesElements,
        .decision = Decision::Selection}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
