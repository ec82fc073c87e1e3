#include "frontends/hlo/ranges.h"

#include "reference/tensor/tensor_attr.h"

namespace shardcheck::hlo {
namespace {

NumberRange rangeOfDType(DType dtype) {
  if (dtype == DType::Bool)
    return {0, 1};
  if (kindOf(dtype) != Kind::Integer)
    return {};
  long double count = std::ldexp(1.0L, 8 * static_cast<int>(byteWidth(dtype)));
  return isUnsigned(dtype) ? NumberRange{0, count - 1} : NumberRange{-count / 2, (count / 2) - 1};
}

NumberRange rangeOfConstant(const Tensor &value) {
  if (!value || value.dtype() == DType::U64 || value.kind() == Kind::Complex)
    return {};
  auto extremes = [](auto elements) {
    NumberRange range{HUGE_VALL, -HUGE_VALL};
    for (long double x : elements)
      range = range.unitedWith(std::isnan(x) ? NumberRange() : NumberRange{x, x});
    return range;
  };
  return value.kind() == Kind::Real ? extremes(value.reals()) : extremes(value.ints());
}

/// A NaN makes every comparison but `NE` false.
NumberRange rangeOfComparison(llvm::StringRef direction, NumberRange a, NumberRange b,
                              bool mayBeNan) {
  if (direction == "NE") {
    NumberRange equal = rangeOfComparison("EQ", a, b, mayBeNan);
    return {1 - equal.most, 1 - equal.least};
  }
  if (direction == "GT" || direction == "GE")
    std::swap(a, b);
  bool isStrict = direction.ends_with("T");
  bool always = isStrict ? a.most < b.least : a.most <= b.least;
  bool never = isStrict ? a.least >= b.most : a.least > b.most;
  if (direction == "EQ") {
    always &= b.most <= a.least;
    never |= b.least > a.most;
  }
  return {always && !mayBeNan ? 1.0L : 0.0L, never ? 0.0L : 1.0L};
}

NumberRange larger(NumberRange a, NumberRange b) {
  return {std::max(a.least, b.least), std::max(a.most, b.most)};
}

NumberRange smaller(NumberRange a, NumberRange b) {
  return {std::min(a.least, b.least), std::min(a.most, b.most)};
}

bool isPlainSum(mlir::func::FuncOp reducer) {
  return llvm::hasSingleElement(reducer.front().without_terminator()) &&
         Op(&reducer.front().front()).opcode() == "add" &&
         !llvm::all_equal(reducer.front().front().getOperands());
}

/// Before an integer wraps.
NumberRange unwrappedRange(Op op, DType dtype,
                           llvm::function_ref<NumberRange(mlir::Value)> rangeOf) {
  llvm::StringRef opcode = op.opcode();
  auto operand = [&](unsigned position) { return rangeOf(op->getOperand(position)); };
  auto takesFloats = [&] {
    return isFloating(dtypeOf(op->getOperand(0).getType()).value_or(DType::F32));
  };
  if (opcode == "constant")
    return rangeOfConstant(distinctElementsOf(op));
  if (opcode == "iota" && !isFloating(dtype))
    return {0, static_cast<long double>(
                   mlir::cast<mlir::ShapedType>(op->getResult(0).getType()).getNumElements())};
  if (llvm::is_contained({"broadcast", "copy", "dynamic-slice", "gather", "reshape", "reverse",
                          "slice", "transpose"},
                         opcode) ||
      op.target() == "Sharding" ||
      (opcode == "convert" && !takesFloats() && kindOf(dtype) == Kind::Integer))
    return operand(0);
  if (opcode == "select")
    return operand(1).unitedWith(operand(2));
  if (opcode == "maximum" || (opcode == "or" && dtype == DType::Bool))
    return larger(operand(0), operand(1));
  if (opcode == "minimum" || (opcode == "and" && dtype == DType::Bool))
    return smaller(operand(0), operand(1));
  if (opcode == "clamp")
    return smaller(larger(operand(0), operand(1)), operand(2));
  if (opcode == "not" && dtype == DType::Bool)
    return {1 - operand(0).most, 1 - operand(0).least};
  if (opcode == "compare" && !(takesFloats() && op.word("type") == "TOTALORDER")) {
    bool isWithItself = op->getOperand(0) == op->getOperand(1);
    return rangeOfComparison(op.word("direction"), isWithItself ? NumberRange{0, 0} : operand(0),
                             isWithItself ? NumberRange{0, 0} : operand(1), takesFloats());
  }
  bool isSquare = opcode == "multiply" && op->getOperand(0) == op->getOperand(1);
  if (isFloating(dtype))
    return opcode == "abs" || opcode == "exponential" || isSquare ? NumberRange{.least = 0}
                                                                  : NumberRange();
  if (opcode == "abs")
    return {0, std::max(-operand(0).least, operand(0).most)};
  if (opcode == "reduce" && operand(0).least >= 0 && operand(1).isSingleValue() &&
      operand(1).least == 0 && isPlainSum(op.computation("to_apply")))
    return {0, operand(0).most *
                   static_cast<long double>(
                       mlir::cast<mlir::ShapedType>(op->getOperand(0).getType()).getNumElements())};
  if (opcode == "add")
    return {operand(0).least + operand(1).least, operand(0).most + operand(1).most};
  if (opcode == "and" && (operand(0).least >= 0 || operand(1).least >= 0))
    return {0, std::max(operand(0).most, operand(1).most)};
  if ((opcode == "remainder" || opcode == "divide") && operand(0).least >= 0 &&
      operand(1).least > 0)
    return {0, opcode == "divide" ? operand(0).most : operand(1).most - 1};
  return {};
}

} // namespace

NumberRange rangeOfResult(Op op, llvm::function_ref<NumberRange(mlir::Value)> rangeOf) {
  std::optional<DType> dtype =
      op->getNumResults() == 1 &&
              mlir::cast<mlir::ShapedType>(op->getResult(0).getType()).hasStaticShape()
          ? dtypeOf(op->getResult(0).getType())
          : std::nullopt;
  if (!dtype || kindOf(*dtype) == Kind::Complex)
    return {};
  NumberRange range = unwrappedRange(op, *dtype, [&](mlir::Value operand) {
    NumberRange all = rangeOfDType(dtypeOf(operand.getType()).value_or(DType::F64));
    NumberRange known = rangeOf(operand);
    return NumberRange{std::max(known.least, all.least), std::min(known.most, all.most)};
  });
  NumberRange all = rangeOfDType(*dtype);
  return range.least >= all.least && range.most <= all.most ? range : all;
}

} // namespace shardcheck::hlo
