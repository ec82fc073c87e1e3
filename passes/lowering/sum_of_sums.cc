// Two rewrites that leave partial sums partial for longer. Both need that nothing else sees a value
// on the way, as it is then no longer the whole sum, and that each op on the way is linear.
//
//   all_reduce(a) + all_reduce(b)           becomes  all_reduce(a + b), for the same groups.
//   loop { total += all_reduce(a) }         becomes  all_reduce(loop { total += a }).

#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/lowering/collective_op.h"
#include "passes/support/constants.h"
#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORALLREDUCESUMOPTIMIZATION
#include "passes/passes.h.inc"

namespace {

bool isAddition(TfOp op) { return op.is("tf.Add") || op.is("tf.AddV2") || op.is("tf.AddN"); }

/// A cast that truncates, wraps or rounds gives another sum when applied to each part.
bool isLinear(TfOp op) {
  if (!op.is("tf.Cast"))
    return op.is("tf.Identity") || (op.is("tf.Reshape") && constantInts(op->getOperand(1)));
  auto from = dyn_cast<FloatType>(elementTypeOf(op->getOperand(0)));
  auto to = dyn_cast<FloatType>(elementTypeOf(op->getResult(0)));
  return from && to && (from == to || from.getWidth() < to.getWidth());
}

/// A summing all-reduce, and the linear ops that alone take its result to a use in the same block.
struct Term {
  TfOp reduce;
  SmallVector<TfOp> path;
};

std::optional<Term> termOf(Value value, Block *block) {
  Term term;
  for (TfOp op = value.getDefiningOp(); op && op->hasOneUse() && op->getBlock() == block;
       op = op->getOperand(0).getDefiningOp()) {
    if (op.is("tf.DTensorAllReduce") && op.stringAttr("reduce_op") == "Add" &&
        groupAssignmentOf(op) && !op->hasAttr(annotation::barrier)) {
      term.reduce = op;
      return term;
    }
    if (!isLinear(op))
      break;
    term.path.push_back(op);
  }
  return std::nullopt;
}

/// Takes the all-reduce out, which makes the values on the path partial.
void makePartial(const Term &term) {
  for (TfOp op : term.path)
    op->removeDiscardableAttr(annotation::layout);
  term.reduce->getResult(0).replaceAllUsesWith(term.reduce->getOperand(0));
  term.reduce->erase();
}

Emitter emitterAfter(Operation *op, Location loc) {
  return {OpBuilder(op->getBlock(), std::next(op->getIterator())), loc};
}

void reduceOnce(TfOp add) {
  Value sum = add->getResult(0);
  SmallVector<Term> terms;
  for (Value operand : add->getOperands()) {
    std::optional<Term> term = termOf(operand, add->getBlock());
    // Broadcasting first would make the one all-reduce larger than all that it replaces.
    if (!term || operand.getType() != sum.getType() || !hasStaticShape(sum.getType()) ||
        (!terms.empty() && groupAssignmentOf(term->reduce) != groupAssignmentOf(terms[0].reduce)))
      return;
    terms.push_back(*term);
  }
  if (terms.size() < 2)
    return;
  TfOp model = terms.front().reduce;
  Emitter emit = emitterAfter(add, model->getLoc());
  Value total = emitAllReduceLike(emit, model, sum, model->getOperand(1));
  sum.replaceAllUsesExcept(total, total.getDefiningOp());
  if (Attribute layout = add->removeDiscardableAttr(annotation::layout))
    total.getDefiningOp()->setDiscardableAttr(annotation::layout, layout);
  llvm::for_each(terms, makePartial);
}

/// The one op that uses a value, behind any identities, which are added to `path`.
OpOperand *onlyUseOf(Value value, SmallVectorImpl<TfOp> &path) {
  while (value.hasOneUse() && value.user_begin()->getBlock() == value.getParentBlock()) {
    if (!TfOp(*value.user_begin()).is("tf.Identity"))
      return &*value.use_begin();
    value = path.emplace_back(*value.user_begin())->getResult(0);
  }
  return nullptr;
}

bool isZeros(Value value) {
  DenseElementsAttr elements = constantOf(value);
  if (!elements || !elements.isSplat())
    return false;
  if (isa<FloatType>(elements.getElementType()))
    return elements.getSplatValue<APFloat>().isZero();
  return isa<IntegerType>(elements.getElementType()) && elements.getSplatValue<APInt>().isZero();
}

/// All members of a group make the same number of turns, or the all-reduce would not have ended.
void reduceAfterLoop(TfOp loop, unsigned index) {
  Block &body = loop->getRegion(1).front();
  Value result = loop->getResult(index);
  Type type = result.getType();
  SmallVector<TfOp> path;
  OpOperand *total = onlyUseOf(body.getArgument(index), path);
  if (!total || !loop->getRegion(0).getArgument(index).use_empty() || !hasStaticShape(type))
    return;
  TfOp add = total->getOwner();
  if (!isAddition(add) || add->getNumOperands() != 2)
    return;
  OpOperand *yielded = onlyUseOf(add->getResult(0), path);
  Value addend = add->getOperand(1 - total->getOperandNumber());
  std::optional<Term> term = termOf(addend, &body);
  if (!term || !yielded || yielded->getOwner() != &body.back() ||
      yielded->getOperandNumber() != index || addend.getType() != type ||
      loop->getOperand(index).getType() != type)
    return;

  // Each device would add the initial value, so any but zero is added once, afterwards.
  Emitter after = emitterAfter(loop, term->reduce->getLoc());
  Value groups = createConst(after.builder(), after.loc(), groupAssignmentOf(term->reduce));
  Value whole = emitAllReduceLike(after, term->reduce, result, groups);
  Operation *reduce = whole.getDefiningOp();
  if (Value initial = loop->getOperand(index); !isZeros(initial)) {
    loop->setOperand(index, Emitter(loop).splat(shapeOf(type), elementTypeOf(result), -0.0));
    whole = after.binary("tf.AddV2", initial, whole);
  }
  result.replaceAllUsesExcept(whole, reduce);
  if (Layout layout = recordedLayout(result); !layout.isEmpty()) {
    setResultLayouts(whole.getDefiningOp(), layout);
    auto layouts = llvm::map_to_vector(loop->getResults(), recordedLayout);
    layouts[index] = Layout();
    setResultLayouts(loop, layouts);
  }
  term->path.push_back(add);
  term->path.append(path);
  makePartial(*term);
}

/// The pass reads the layouts of all-reduces, and of the loops that they are moved out of.
LogicalResult requireSoundLayouts(Operation *root, ArrayRef<TfOp> reduces) {
  constexpr StringLiteral malformed =
      "Malformed layout specification for DTensorAllReduce op found";
  for (TfOp reduce : reduces) {
    llvm::Expected<Layout> layout = readRecordedLayout(reduce->getResult(0));
    if (!layout)
      return reduce->emitOpError(malformed) << ": " << llvm::toString(layout.takeError());
    if (reduce->hasAttr(annotation::layout) && layout->isEmpty())
      return reduce->emitOpError(malformed);
  }
  for (TfOp loop : opsNamed(root, "tf.WhileRegion"))
    for (Value result : loop->getResults())
      if (failed(recordedLayoutOrReport(result)))
        return failure();
  return requireMeshes(root, "tf.DTensorAllReduce");
}

struct SumOfSums : impl::DTensorAllReduceSumOptimizationBase<SumOfSums> {
  void runOnOperation() override {
    SmallVector<TfOp> reduces = opsNamed(getOperation(), "tf.DTensorAllReduce");
    if (reduces.empty())
      return markAllAnalysesPreserved();
    if (failed(requireSoundLayouts(getOperation(), reduces)))
      return signalPassFailure();
    // Inner ops come first, so that a sum can go through several additions and loops.
    SmallVector<TfOp> candidates;
    getOperation().walk([&](Operation *op) {
      if (isAddition(op) || TfOp(op).is("tf.WhileRegion"))
        candidates.push_back(op);
    });
    for (TfOp op : candidates) {
      if (isAddition(op)) {
        reduceOnce(op);
        continue;
      }
      if (failed(verifyControlFlow(op)))
        return signalPassFailure();
      for (unsigned index = 0; index < op->getNumResults(); ++index)
        reduceAfterLoop(op, index);
    }
  }
};

} // namespace
} // namespace shardcheck::passes
