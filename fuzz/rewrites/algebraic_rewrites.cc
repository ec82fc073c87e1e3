// The laws of elementwise arithmetic.

#include "fuzz/rewrites/matching.h"
#include "fuzz/rewrites/rewrites.h"
#include "reference/math/pointwise.h"

using namespace mlir;

namespace shardcheck::rewrites {
namespace {

using namespace kernels;
using passes::Emitter;

bool subtracts(TfOp sum) { return sum.is("tf.Sub"); }

Value sumOf(Emitter &emit, Value a, Value b, bool subtract) {
  return emit.binary(subtract ? "tf.Sub" : "tf.AddV2", a, b);
}

Value productOf(Emitter &emit, Value a, Value b) { return emit.binary("tf.Mul", a, b); }

TfOp producerOf(TfOp op, unsigned operand) { return op->getOperand(operand).getDefiningOp(); }

bool isFloatDivision(TfOp op) {
  return (op.is("tf.RealDiv") || op.is("tf.Div")) && holdsFloats(op->getResult(0));
}

/// (a + b) + c becomes a + (b + c), and the other way round. Either may be a difference.
Value reassociateSum(Emitter &emit, TfOp op) {
  if (!isSum(op))
    return {};
  if (TfOp left = producerOf(op, 0); isSum(left)) {
    Value rest =
        sumOf(emit, left->getOperand(1), op->getOperand(1), subtracts(left) != subtracts(op));
    return sumOf(emit, left->getOperand(0), rest, subtracts(left));
  }
  TfOp right = producerOf(op, 1);
  if (!isSum(right))
    return {};
  Value front = sumOf(emit, op->getOperand(0), right->getOperand(0), subtracts(op));
  return sumOf(emit, front, right->getOperand(1), subtracts(right) != subtracts(op));
}

/// (a * b) * c becomes a * (b * c), on whichever side the inner product stands.
Value reassociateProduct(Emitter &emit, TfOp op) {
  for (unsigned side = 0; side < 2 && isProduct(op); ++side)
    if (TfOp inner = producerOf(op, side); isProduct(inner))
      return productOf(emit, inner->getOperand(0),
                       productOf(emit, inner->getOperand(1), op->getOperand(1 - side)));
  return {};
}

/// The terms of `tf.AddN` are added one by one, from the last.
Value addBackwards(Emitter &emit, TfOp op) {
  if (!op.is("tf.AddN") || op->getNumOperands() < 3 || !holdsNumbers(op->getResult(0)))
    return {};
  Value total = op->getOperands().back();
  for (Value term : llvm::reverse(op->getOperands().drop_back()))
    total = sumOf(emit, total, term, /*subtract=*/false);
  return total;
}

/// a * (b + c) becomes a * b + a * c.
Value distribute(Emitter &emit, TfOp op) {
  for (unsigned side = 0; side < 2 && isProduct(op); ++side)
    if (TfOp sum = producerOf(op, side); isSum(sum)) {
      Value first = productOf(emit, op->getOperand(1 - side), sum->getOperand(0));
      Value second = productOf(emit, op->getOperand(1 - side), sum->getOperand(1));
      return sumOf(emit, first, second, subtracts(sum));
    }
  return {};
}

/// a * b + a * c becomes a * (b + c).
Value factor(Emitter &emit, TfOp op) {
  if (!isSum(op) || !isProduct(producerOf(op, 0)) || !isProduct(producerOf(op, 1)))
    return {};
  OperandRange left = producerOf(op, 0)->getOperands();
  OperandRange right = producerOf(op, 1)->getOperands();
  for (unsigned inLeft : {0, 1})
    for (unsigned inRight : {0, 1})
      if (left[inLeft] == right[inRight])
        return productOf(emit, left[inLeft],
                         sumOf(emit, left[1 - inLeft], right[1 - inRight], subtracts(op)));
  return {};
}

Value multiplyByReciprocal(Emitter &emit, TfOp op) {
  if (!isFloatDivision(op))
    return {};
  return productOf(emit, op->getOperand(0), emit.unary("tf.Reciprocal", op->getOperand(1)));
}

Value foldReciprocal(Emitter &emit, TfOp op) {
  Tensor divisor = isFloatDivision(op) ? constantNumbers(op->getOperand(1)) : Tensor();
  Value reciprocal = divisor ? foldedConstant(emit, number(divisor.dtype(), 1) / divisor) : Value();
  return reciprocal ? productOf(emit, op->getOperand(0), reciprocal) : Value();
}

Value divideByRoot(Emitter &emit, TfOp op) {
  if (!op.is("tf.Rsqrt"))
    return {};
  return emit.unary("tf.Reciprocal", emit.unary("tf.Sqrt", op->getOperand(0)));
}

/// (x + c) + d becomes x + e, and (x * c) * d becomes x * e, for constants c, d and e.
Value combineConstants(Emitter &emit, TfOp op) {
  TfOp inner = producerOf(op, 0);
  if (!(isSum(op) && isSum(inner)) && !(isProduct(op) && isProduct(inner)))
    return {};
  Tensor first = constantNumbers(inner->getOperand(1));
  Tensor second = constantNumbers(op->getOperand(1));
  if (!first || !second)
    return {};
  Tensor sum = subtracts(op) == subtracts(inner) ? first + second : first - second;
  Value both = foldedConstant(emit, isSum(op) ? sum : first * second);
  return both ? emit.binary(inner.name(), inner->getOperand(0), both) : Value();
}

/// v += a + b becomes v += a and v += b.
Value splitUpdate(Emitter &emit, TfOp op) {
  bool adds = op.is("tf.AssignAddVariableOp");
  TfOp sum = adds || op.is("tf.AssignSubVariableOp") ? producerOf(op, 1) : nullptr;
  // An update does not broadcast.
  if (!isSum(sum) || !llvm::all_equal(sum->getOperandTypes()))
    return {};
  Value variable = op->getOperand(0);
  emit.op(op.name(), {}, {variable, sum->getOperand(0)});
  emit.op(adds != subtracts(sum) ? "tf.AssignAddVariableOp" : "tf.AssignSubVariableOp", {},
          {variable, sum->getOperand(1)});
  return variable;
}

} // namespace

std::vector<HonestRewrite> algebraicRewrites() {
  return {
      {"reassociate-sum", reassociateSum},
      {"reassociate-product", reassociateProduct},
      {"add-backwards", addBackwards},
      {"distribute", distribute},
      {"factor", factor},
      {"multiply-by-reciprocal", multiplyByReciprocal},
      {"fold-reciprocal", foldReciprocal},
      {"divide-by-root", divideByRoot},
      {"combine-constants", combineConstants},
      {"split-update", splitUpdate},
  };
}

} // namespace shardcheck::rewrites
