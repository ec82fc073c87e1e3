// Why another compiler made a collective. Our own expansion records that.

#include "ir/annotations.h"
#include "passes/support/pins.h"
#include "passes/support/types.h"
#include "support/source.h"
#include "tools/dtensor/explanation_parts.h"

using namespace mlir;

namespace shardcheck::explain {
namespace {

/// The op that TensorFlow names in a location, as `MatMul:`.
std::string opInLocation(Location loc) {
  std::string op;
  loc->walk([&](Location part) {
    auto name = dyn_cast<NameLoc>(part);
    if (!name || !name.getName().getValue().ends_with(":"))
      return WalkResult::advance();
    op = ("tf." + name.getName().getValue().drop_back()).str();
    return WalkResult::interrupt();
  });
  return op;
}

/// What tells one move of a value from another, both before expansion and after it.
std::string keyOf(Location value, ArrayRef<int64_t> globalShape, const Layout &from,
                  const Layout &to) {
  return llvm::formatv("{0} {1} {2} {3} {4}", pythonLine(value), callerIn(value),
                       llvm::iterator_range(globalShape), from.str(), to.str());
}

Layout layoutOf(TfOp move, StringRef attribute) {
  return llvm::cantFail(layoutFromAttr(move.attr(attribute)));
}

/// A relayout may slice before and after the one step that moves data, so that step has several.
SmallVector<std::string> keysOf(TfOp move) {
  SmallVector<Layout, 2> sources = {layoutOf(move, "input_layout")};
  SmallVector<Layout, 2> targets = {layoutOf(move, "output_layout")};
  Value operand = move->getOperand(0);
  if (!passes::hasRank(operand.getType()))
    return {};
  passes::Shape shape = passes::globalShape(passes::shapeOf(operand), sources.front());
  if (TfOp before = operand.getDefiningOp(); before.is("tf.DTensorAllScatter"))
    sources.push_back(layoutOf(before, "input_layout"));
  for (TfOp after : move->getUsers())
    if (after.is("tf.DTensorAllScatter"))
      targets.push_back(layoutOf(after, "output_layout"));
  SmallVector<std::string> keys;
  for (const Layout &from : sources)
    for (const Layout &to : targets)
      keys.push_back(keyOf(move->getLoc(), shape, from, to));
  return keys;
}

bool isRelayout(StringRef name) {
  const OpInfo *info = findOp(name);
  return info && info->family == "relayout" && name != "tf.DTensorLayout";
}

/// By key, and those of one key in program order.
std::multimap<std::string, TfOp> relayoutsOf(ModuleOp propagated) {
  std::multimap<std::string, TfOp> relayouts;
  propagated.walk([&](Operation *op) {
    if (!isRelayout(TfOp(op).name()))
      return;
    Value operand = op->getOperand(0);
    TfOp from = operand.getDefiningOp();
    TfOp to = passes::pinOf(op->getResult(0));
    if (passes::isPin(from) && to && passes::hasRank(operand.getType()))
      relayouts.emplace(keyOf(operand.getLoc(), passes::shapeOf(operand),
                              passes::pinnedLayout(from), passes::pinnedLayout(to)),
                        op);
  });
  return relayouts;
}

} // namespace

bool isCollective(TfOp op) { return op && op.info() && op.info()->effect == Effect::Collective; }

void guessCause(TfOp op, ExplainedCollective &collective) {
  TfOp before = op;
  while (isCollective(before))
    before = before->getOperand(0).getDefiningOp();
  TfOp after = op;
  while (isCollective(after))
    after = after->use_empty() ? nullptr : *after->user_begin();
  bool reduces = op->hasAttr("reduce_op");
  std::string named = opInLocation(op->getLoc());
  if (!named.empty() && (reduces || !before.is(named))) {
    collective.op = named;
    return;
  }
  bool isForUser = !reduces && after && !after->hasTrait<OpTrait::IsTerminator>();
  if (TfOp cause = isForUser ? after : before) {
    collective.op = cause.name();
    collective.source = sourceOf(cause->getLoc());
    collective.caller = callerIn(cause->getLoc());
  }
}

void recordRelayouts(ModuleOp expanded, ModuleOp propagated) {
  std::multimap<std::string, TfOp> relayouts = relayoutsOf(propagated);
  Builder builder(expanded.getContext());
  expanded.walk([&](Operation *op) {
    if (!TfOp(op).is("tf.DTensorAllGather") && !TfOp(op).is("tf.DTensorAllToAll"))
      return;
    for (const std::string &key : keysOf(op)) {
      auto [first, end] = relayouts.equal_range(key);
      if (first == end)
        continue;
      op->setLoc(first->second->getLoc());
      op->setAttr(annotation::causeOp, builder.getStringAttr(first->second.name()));
      op->setAttr(annotation::cause, builder.getStringAttr("asks for another layout"));
      relayouts.erase(first);
      return;
    }
    // No relayout asked for this move, so one that its location names only made its operand.
    if (isRelayout(opInLocation(op->getLoc())))
      op->setLoc(builder.getUnknownLoc());
  });
}

} // namespace shardcheck::explain
