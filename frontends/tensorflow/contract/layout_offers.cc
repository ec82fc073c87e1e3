#include "frontends/tensorflow/contract/layout_offers.h"

#include "frontends/tensorflow/contract/forwarding.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck {
namespace {

const void *keyOf(Value value) { return value.getAsOpaquePointer(); }

} // namespace

Layout layoutNamedBy(TfOp op) {
  bool namesOne = op.is("tf.Relayout") || op.is("tf.CopyToMesh") || op.is("tf.DTensorLayout");
  return namesOne ? verifiedLayout(op.attr("layout")) : Layout();
}

bool copiesLayout(TfOp op) { return op.is("tf.RelayoutLike") || op.is("tf.CopyToMeshGrad"); }

LayoutOffers::LayoutOffers(func::FuncOp entry) {
  for (auto function : entry->getParentOfType<ModuleOp>().getOps<func::FuncOp>())
    if (!function.isExternal())
      addFunction(function);
  for (BlockArgument argument : entry.getArguments())
    nodes[keyOf(argument)].isLocked =
        !verifiedLayout(entry.getArgAttr(argument.getArgNumber(), annotation::argLayout)).isEmpty();
}

void LayoutOffers::addFunction(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments())
    offer(keyOf(argument), function.getArgAttrDict(argument.getArgNumber()));
  for (unsigned position = 0; position < function.getNumResults(); ++position)
    if (Value returned = Forwarding::yieldedBy(&function.front(), position))
      offer(keyOf(returned), function.getResultAttrDict(position));
  function.getBody().walk([&](Operation *op) {
    if (op != &op->getBlock()->back())
      addOp(op);
  });
}

void LayoutOffers::addOp(TfOp op) {
  for (Value result : op->getResults())
    offer(keyOf(result), op->getDiscardableAttr(annotation::layout));
  if (addBodies(op))
    return;
  if (Layout named = layoutNamedBy(op); !named.isEmpty() && named.isConcrete()) {
    Value result = op->getResult(0);
    offer(keyOf(op->getOperand(0)), op.attr("layout"));
    offer(keyOf(result), op.attr("layout"));
    nodes[keyOf(result)].isLocked = op.is("tf.DTensorLayout");
    // Equal relayouts of one value may be merged, and then have the same consumers.
    for (Operation *twin : op->getOperand(0).getUsers())
      if (twin != op && layoutNamedBy(twin) == named)
        link(result, keyOf(twin->getResult(0)));
    return;
  }
  if (copiesLayout(op)) {
    nodes[keyOf(op->getOperand(0))].sources.push_back(keyOf(op->getResult(0)));
    link(op->getOperand(1), keyOf(op->getResult(0)));
    return;
  }
  Operation *hub = op;
  offer(hub, op->getAttrDictionary());
  for (Value value : llvm::concat<Value>(op->getOperands(), op->getResults())) {
    link(value, hub);
    // Handles of one variable, and a send and its receive, meet under a name.
    for (StringRef name : {"shared_name", "key"})
      if (Attribute meeting = op->getAttr(name))
        link(value, meeting.getAsOpaquePointer());
  }
}

bool LayoutOffers::addBodies(TfOp op) {
  Forwarding forwarding(op, symbols);
  for (Block *body : forwarding.bodies())
    for (BlockArgument argument : body->getArguments())
      link(forwarding.operandFor(argument), keyOf(argument));
  for (OpResult result : op->getResults()) {
    unsigned position = result.getResultNumber();
    for (Block *body : forwarding.yieldingBodies()) {
      link(Forwarding::yieldedBy(body, position), keyOf(result));
      if (forwarding.isLoop && position < body->getNumArguments())
        link(body->getArgument(position), keyOf(result));
    }
  }
  return !forwarding.bodies().empty();
}

void LayoutOffers::offer(Key key, Attribute layouts) {
  if (!layouts)
    return;
  layouts.walk([&](Attribute attr) {
    auto text = dyn_cast<StringAttr>(attr);
    if (!isa<dtensor::LayoutAttr>(attr) && !(text && text.getValue().contains('|')))
      return;
    // Any string is looked at, and one that is no layout offers nothing.
    if (std::optional<Layout> layout = asLayout(attr))
      llvm::append_range(nodes[key].offered, layout->specs());
  });
}

void LayoutOffers::link(Value value, Key other) {
  // Each use of a constant gets a copy of its own, so no layout travels from one to the next.
  if (!value || (TfOp(value.getDefiningOp()).is("tf.Const") && recordedLayout(value).isEmpty()))
    return;
  nodes[keyOf(value)].sources.push_back(other);
  nodes[other].sources.push_back(keyOf(value));
}

Specs LayoutOffers::reaching(Value value) const {
  Specs found;
  llvm::SetVector<Key> reached;
  reached.insert(keyOf(value));
  for (size_t next = 0; next < reached.size(); ++next) {
    auto node = nodes.find(reached[next]);
    if (node == nodes.end())
      continue;
    for (Spec spec : node->second.offered)
      if (spec.isSharded() && !llvm::is_contained(found, spec))
        found.push_back(spec);
    if (!node->second.isLocked)
      reached.insert_range(node->second.sources);
  }
  return found;
}

} // namespace shardcheck
