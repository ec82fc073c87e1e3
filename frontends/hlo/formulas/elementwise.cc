// The elementwise ops whose meaning a proof needs: arithmetic, and all that indices are made with.

#include "frontends/hlo/formulas/formulas.h"
#include "reference/symbolic/movement.h"
#include "reference/symbolic/reduction.h"

#include "llvm/ADT/StringSwitch.h"

namespace shardcheck::hlo {
namespace {

using namespace symbolic;

/// Only scalars are broadcast.
void requireOperands(FormulaCall &call, size_t count) {
  require(call.operands.size() == count, "expected {0} operands", count);
  for (const SymbolicTensor &operand : call.operands)
    if (operand.rank() > 0)
      requireShape(operand, call.resultShape());
}

template <Fold fold> SymbolicTensors combination(FormulaCall &call) {
  requireOperands(call, 2);
  return {combined(call, fold, call[0], call[1])};
}

template <Fold fold> SymbolicTensors logic(FormulaCall &call) {
  return call[0].dtype == DType::Bool ? combination<fold>(call) : formulaByTraits(call);
}

SymbolicTensors ofElements(FormulaCall &call, size_t count, ElementAt elementOf) {
  requireOperands(call, count);
  return {mapped(call, call[0].dtype, call.operands, elementOf)};
}

SymbolicTensors difference(FormulaCall &call) {
  return ofElements(call, 2, [&](Index x) { return subtract(call[0].dtype, x[0], x[1]); });
}

SymbolicTensors negative(FormulaCall &call) {
  return ofElements(call, 1, [&](Index x) { return negate(call[0].dtype, x[0]); });
}

SymbolicTensors complement(FormulaCall &call) {
  if (call[0].dtype != DType::Bool)
    return formulaByTraits(call);
  return ofElements(call, 1, [](Index x) { return negation(x[0]); });
}

/// The divisor of an integer division, if it is one positive number.
std::optional<Integer> plainDivisor(FormulaCall &call) {
  Term divisor = call.operands.back().element;
  return divisor->is(TermKind::Constant) && divisor->number > 0 ? std::optional(divisor->number)
                                                                : std::nullopt;
}

SymbolicTensors division(FormulaCall &call) {
  if (isFloating(call[0].dtype))
    return ofElements(call, 2, [](Index x) { return divide(x[0], x[1]); });
  std::optional<Integer> divisor = plainDivisor(call);
  if (!divisor)
    return formulaByTraits(call);
  return ofElements(call, 2, [&](Index x) { return truncatedQuotient(x[0], *divisor); });
}

SymbolicTensors leftOver(FormulaCall &call) {
  std::optional<Integer> divisor = plainDivisor(call);
  if (!divisor)
    return formulaByTraits(call);
  return ofElements(call, 2, [&](Index x) {
    return minus(x[0], times(truncatedQuotient(x[0], *divisor), *divisor));
  });
}

SymbolicTensors signum(FormulaCall &call) {
  if (!isIntegral(call[0].dtype))
    return formulaByTraits(call);
  return ofElements(call, 1, [](Index x) { return clamped(x[0], -1, 1); });
}

SymbolicTensors comparison(FormulaCall &call) {
  if (!isIntegral(call[0].dtype))
    return formulaByTraits(call);
  requireOperands(call, 2);
  return {mapped(call, DType::Bool, call.operands, [&](Index x) {
    llvm::StringRef direction = Op(call.op).word("direction");
    if (direction == "EQ" || direction == "NE")
      return direction == "EQ" ? isEqual(x[0], x[1]) : negation(isEqual(x[0], x[1]));
    if (direction == "LT" || direction == "GT")
      return direction == "LT" ? isLess(x[0], x[1]) : isLess(x[1], x[0]);
    require(direction == "LE" || direction == "GE", "unknown direction '{0}'", direction);
    return direction == "LE" ? isAtMost(x[0], x[1]) : isAtMost(x[1], x[0]);
  })};
}

SymbolicTensors clampBetween(FormulaCall &call) {
  requireOperands(call, 3);
  return {combined(call, Fold::Min, combined(call, Fold::Max, call[1], call[0]), call[2])};
}

SymbolicTensors selection(FormulaCall &call) {
  if (call.operands.size() != 3)
    return formulaByTraits(call);
  requireOperands(call, 3);
  requireSameDType(call.operands.drop_front());
  require(call[0].dtype == DType::Bool, "the predicate must be of bools");
  return {{call[1].dtype, Shape(call.resultShape()),
           choice(call[0].element, call[1].element, call[2].element)}};
}

SymbolicTensors conversion(FormulaCall &call) {
  if (!converted(call[0].element, call[0].dtype, call.resultDType()))
    return formulaByTraits(call);
  return {convertedTo(call, call[0], call.resultDType())};
}

} // namespace

llvm::ArrayRef<FormulaRow> elementwiseFormulas() {
  static constexpr FormulaRow rows[] = {
      {"add", combination<Fold::Sum>},
      {"and", logic<Fold::Min>},
      {"clamp", clampBetween},
      {"compare", comparison},
      {"convert", conversion},
      {"divide", division},
      {"maximum", combination<Fold::Max>},
      {"minimum", combination<Fold::Min>},
      {"multiply", combination<Fold::Product>},
      {"negate", negative},
      {"not", complement},
      {"or", logic<Fold::Max>},
      {"remainder", leftOver},
      {"select", selection},
      {"sign", signum},
      {"subtract", difference},
  };
  return rows;
}

} // namespace shardcheck::hlo
