#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

bool isAllReduce(TfOp op) { return op.is("tf.DTensorAllReduce"); }
bool isSum(TfOp op) { return isAllReduceWith(op, "Add"); }

/// Sums a value over the same devices as an all-reduce, right after it is made.
void reduceLike(TfOp model, Value value) {
  Editor editor(value.getDefiningOp()->getNextNode());
  Value groups = editor.constant(constantOf(model->getOperand(1)));
  NamedAttrList attributes(model->getAttrDictionary());
  attributes.erase("_layout");
  Value sum = editor.op(model.name(), value.getType(), {value, groups}, attributes.getAttrs());
  value.replaceAllUsesExcept(sum, sum.getDefiningOp());
  if (auto layouts = value.getDefiningOp()->getAttrOfType<ArrayAttr>("_layout"))
    sum.getDefiningOp()->setAttr(
        "_layout", editor.builder.getArrayAttr(layouts[cast<OpResult>(value).getResultNumber()]));
}

/// The all-reduce moves behind an op that is taken to commute with it.
std::function<void(TfOp)> sumMovesBehind(StringRef name) {
  return [=](TfOp op) {
    TfOp sum = op.is(name) ? op->getOperand(0).getDefiningOp() : nullptr;
    if (!isSum(sum) || kindOf(*dtypeOf(op->getResult(0).getType())) == Kind::Bool)
      return;
    op->setOperand(0, sum->getOperand(0));
    reduceLike(sum, op->getResult(0));
  };
}

/// The all-reduce of an accumulator leaves its loop, whatever else reads the accumulator, and
/// whatever that started as.
std::function<void(TfOp)> sumLeavesLoop(bool onlyIfRead) {
  return [=](TfOp op) {
    if (!op.is("tf.WhileRegion"))
      return;
    Block &body = op->getRegion(1).front();
    for (auto [state, next, result] :
         llvm::zip(body.getArguments(), body.back().getOperands(), op->getResults())) {
      TfOp add = next.getDefiningOp();
      if (!add.is("tf.AddV2") || add->getOperand(0) != state ||
          !isSum(add->getOperand(1).getDefiningOp()) || (onlyIfRead && state.hasOneUse()))
        continue;
      TfOp sum = add->getOperand(1).getDefiningOp();
      add->setOperand(1, sum->getOperand(0));
      reduceLike(sum, result);
    }
  };
}

/// To bring two all-reduces together, a read moves up over the write between them.
void readMovesOverWrite(TfOp op) {
  if (!op.is("tf.ReadVariableOp") || !nextOp(op, isAllReduce))
    return;
  TfOp write = previousOp(op, [&](TfOp other) {
    return other.name().starts_with("tf.Assign") && other->getOperand(0) == op->getOperand(0);
  });
  if (write && previousOp(write, isAllReduce))
    op->moveBefore(write);
}

/// An all-reduce waits for the next one, although a conditional between them uses its result.
void combinesAcrossRegion(TfOp op) {
  TfOp next = isAllReduce(op) ? nextOp(op, isAllReduce) : nullptr;
  if (next && !op->use_empty() && llvm::all_of(op->getUsers(), [&](Operation *user) {
        return user->getBlock() != op->getBlock() || next->isBeforeInBlock(user);
      }))
    op->moveBefore(next);
}

/// A send after an all-reduce waits for the next all-reduce, which needs the reply to it.
void combinesAcrossMeshes(TfOp op) {
  if (!op.is("tf.DTensorSend") || !previousOp(op, isAllReduce))
    return;
  if (TfOp next = nextOp(op, isAllReduce))
    op->moveAfter(next);
}

/// All-reduces are combined whose groups have one size, but other members.
void combinesOtherGroups(TfOp op) {
  TfOp earlier = isAllReduce(op) ? previousOp(op, isAllReduce) : nullptr;
  if (earlier && earlier->getOperand(1).getType() == op->getOperand(1).getType())
    op->setOperand(1, earlier->getOperand(1));
}

void combinesOtherCombiner(TfOp op) {
  TfOp earlier = isAllReduce(op) ? previousOp(op, isAllReduce) : nullptr;
  if (earlier && earlier->getResult(0).getType() == op->getResult(0).getType())
    op->setAttr("reduce_op", earlier.attr("reduce_op"));
}

} // namespace

std::vector<InjectedFault> optimizationFaults() {
  using enum Stage;
  return {
      {"sum-behind-cast", "optimisation", Expanded, sumMovesBehind("tf.Cast")},
      {"sum-behind-relu", "optimisation", Expanded, sumMovesBehind("tf.Relu")},
      {"accumulator-read-in-loop", "optimisation", Expanded, sumLeavesLoop(true)},
      {"accumulator-start-summed", "optimisation", Expanded, sumLeavesLoop(false)},
      {"read-over-write", "optimisation", Expanded, readMovesOverWrite},
      {"combined-across-region", "optimisation", Expanded, combinesAcrossRegion, /*breaksIr=*/true},
      {"combined-across-meshes", "optimisation", Expanded, combinesAcrossMeshes},
      {"combined-other-groups", "optimisation", Expanded, combinesOtherGroups},
      {"combined-other-combiner", "optimisation", Expanded, combinesOtherCombiner},
  };
}

} // namespace shardcheck::faults
