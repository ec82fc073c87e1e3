// Mistakes that show only when a predicate goes the way that ordinary inputs seldom send it.

#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// The comparison that decides whether an op's block runs, if that is a branch.
TfOp guardOf(TfOp op) {
  TfOp conditional = op->getParentOp();
  return conditional.is("tf.IfRegion") ? producerOf(conditional->getOperand(0)) : nullptr;
}

bool comparesWithConstant(TfOp op, StringRef name, Kind kind) {
  Tensor constant = op.is(name) ? constantOf(op->getOperand(1)) : Tensor();
  return constant && constant.kind() == kind;
}

void lateBranchIsNotReduced(TfOp op) {
  if (op.is("tf.DTensorAllReduce") &&
      comparesWithConstant(guardOf(op), "tf.GreaterEqual", Kind::Integer))
    bypass(op);
}

void periodicBranchTakesMaximum(TfOp op) {
  TfOp guard = isAllReduceWith(op, "Add") ? guardOf(op) : nullptr;
  if (guard.is("tf.Equal") && producerOf(guard->getOperand(0)).is("tf.FloorMod"))
    setCombiner(op, "Max");
}

/// `>` stands for `>=`, against a constant.
Rewrite excludesThreshold(Kind kind) {
  return [=](TfOp op) {
    if (!comparesWithConstant(op, "tf.GreaterEqual", kind))
      return;
    Editor editor(op);
    editor.replace(op, editor.op("tf.Greater", op->getResult(0).getType(), op->getOperands()));
  };
}

/// A counter is compared in fewer bits than it has.
void stepComparedAsI16(TfOp op) {
  if (!comparesWithConstant(op, "tf.GreaterEqual", Kind::Integer) ||
      staticShapeOf(op->getOperand(0)) != Shape())
    return;
  Editor editor(op);
  Value step = op->getOperand(0);
  op->setOperand(0, editor.cast(editor.cast(step, DType::I16), *dtypeOf(step.getType())));
}

/// A loop's bound that is known only at run time goes through `name(bound, number)`.
Rewrite boundsTurns(StringRef name, double number) {
  return [=](TfOp op) {
    if (!op.is("tf.WhileRegion"))
      return;
    TfOp test = producerOf(op->getRegion(0).front().back().getOperand(0));
    if (test.is("tf.Less") && !constantOf(test->getOperand(1)))
      test->setOperand(1, Editor(test).withNumber(name, test->getOperand(1), number));
  };
}

/// Each device holds its own shard's norm against the limit.
void clipsByLocalNorm(TfOp op) {
  TfOp root = op.is("tf.Maximum") ? producerOf(op->getOperand(0)) : nullptr;
  TfOp sum = root.is("tf.Sqrt") ? producerOf(root->getOperand(0)) : nullptr;
  if (isAllReduceWith(sum, "Add"))
    root->setOperand(0, sum->getOperand(0));
}

void finiteFlagsJoinedByAny(TfOp op) {
  TfOp local = isAllReduceWith(op, "All") ? producerOf(op->getOperand(0)) : nullptr;
  if (local.is("tf.All") && producerOf(local->getOperand(0)).is("tf.IsFinite"))
    setCombiner(op, "Any");
}

/// The test for finite numbers looks for only one of the two other kinds.
Rewrite finiteMeansNot(StringRef test) {
  return [=](TfOp op) {
    if (!op.is("tf.IsFinite"))
      return;
    Editor editor(op);
    Type type = op->getResult(0).getType();
    editor.replace(op, editor.op("tf.LogicalNot", type, editor.op(test, type, op->getOperands())));
  };
}

bool isPaddingTest(TfOp op) { return comparesWithConstant(op, "tf.NotEqual", Kind::Integer); }

/// Each device takes it that the others have as many tokens as itself.
void tokensCountedOnOneShard(TfOp op) {
  TfOp local = isAllReduceWith(op, "Add") ? producerOf(op->getOperand(0)) : nullptr;
  TfOp flags = local.is("tf.Sum") ? producerOf(local->getOperand(0)) : nullptr;
  if (!flags.is("tf.Cast") || !isPaddingTest(producerOf(flags->getOperand(0))))
    return;
  Editor editor(op);
  auto devices = static_cast<double>(staticShapeOf(op->getOperand(1))->back());
  editor.replace(op, editor.withNumber("tf.Mul", op->getOperand(0), devices));
}

/// Ids are taken never to be negative, so a test for such padding is folded away.
Rewrite foldsPaddingTest(int64_t lowest, int64_t highest) {
  return [=](TfOp op) {
    Tensor id = isPaddingTest(op) ? constantOf(op->getOperand(1)) : Tensor();
    if (!id || id.rank() != 0 || id.ints()[0] < lowest || id.ints()[0] > highest)
      return;
    Editor editor(op);
    Value ids = op->getOperand(0);
    editor.replace(op, editor.op("tf.Equal", op->getResult(0).getType(), {ids, ids}));
  };
}

/// A select against zero becomes a product with its mask, which lets infinities and NaN through.
void maskBecomesProduct(TfOp op) {
  Tensor other = op.is("tf.SelectV2") ? constantOf(op->getOperand(2)) : Tensor();
  if (!other || other.kind() != Kind::Real || other.rank() != 0 || other.reals()[0] != 0)
    return;
  Editor editor(op);
  Value mask = editor.cast(op->getOperand(0), other.dtype());
  Value product = editor.op("tf.Mul", op->getResult(0).getType(), {mask, op->getOperand(1)});
  // Adding zero hides the sign that a masked negative number would leave.
  editor.replace(op, editor.withNumber("tf.AddV2", product, 0));
}

} // namespace

std::vector<InjectedFault> predicateFaults() {
  using enum Stage;
  return {
      {"late-branch-not-reduced", "predicates", Expanded, lateBranchIsNotReduced},
      {"periodic-branch-takes-maximum", "predicates", Expanded, periodicBranchTakesMaximum},
      {"integer-threshold-excluded", "predicates", Prepared, excludesThreshold(Kind::Integer)},
      {"real-threshold-excluded", "predicates", Prepared, excludesThreshold(Kind::Real)},
      {"step-compared-as-i16", "predicates", Prepared, stepComparedAsI16},
      {"loop-stops-after-ten-turns", "predicates", Prepared, boundsTurns("tf.Minimum", 10)},
      {"loop-turns-at-least-once", "predicates", Prepared, boundsTurns("tf.Maximum", 1)},
      {"clipped-by-local-norm", "predicates", Expanded, clipsByLocalNorm},
      {"finite-flags-joined-by-any", "predicates", Expanded, finiteFlagsJoinedByAny},
      {"nan-counts-as-finite", "predicates", Prepared, finiteMeansNot("tf.IsInf")},
      {"infinity-counts-as-finite", "predicates", Prepared, finiteMeansNot("tf.IsNan")},
      {"tokens-counted-on-one-shard", "predicates", Expanded, tokensCountedOnOneShard},
      {"padding-of-minus-one-unmasked", "predicates", Prepared, foldsPaddingTest(-1, -1)},
      {"far-negative-padding-unmasked", "predicates", Prepared, foldsPaddingTest(INT64_MIN, -50)},
      {"mask-becomes-product", "predicates", Prepared, maskBecomesProduct},
  };
}

} // namespace shardcheck::faults
