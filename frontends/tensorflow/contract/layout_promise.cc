#include "frontends/tensorflow/contract/layout_promise.h"

#include "frontends/tensorflow/contract/forwarding.h"
#include "ir/annotations.h"
#include "support/source.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck {
namespace {

/// TensorFlow writes the name of a device with or without its replica.
bool areSameDevices(ArrayRef<std::string> first, ArrayRef<std::string> second) {
  return std::ranges::equal(first, second, [](StringRef a, StringRef b) {
    return llvm::join(llvm::split(a, "/replica:0"), "") ==
           llvm::join(llvm::split(b, "/replica:0"), "");
  });
}

LayoutPromise askedBy(TfOp op, const Layout &layout) {
  return {.layout = layout, .op = op.name().str(), .source = sourceOf(op->getLoc())};
}

/// A pin decides the layout of its operand for the other users too.
TfOp pinOn(Value value) {
  auto pin = llvm::find_if(value.getUsers(), [](TfOp user) { return user.is("tf.DTensorLayout"); });
  return pin == value.user_end() ? nullptr : *pin;
}

/// Such a request becomes a pin, and so overrules what else was asked of the value. It reaches into
/// the bodies of `callers` too, since a value that one yields twice has only one layout.
bool isReturnedInALayout(Value value, ArrayRef<Operation *> callers) {
  return llvm::any_of(value.getUses(), [&](OpOperand &use) {
    unsigned position = use.getOperandNumber();
    auto resultOf = [&](Operation *op, ArrayRef<Operation *> outer) {
      return position < op->getNumResults() && isReturnedInALayout(op->getResult(position), outer);
    };
    if (TfOp(use.getOwner()).is("tf.Yield")) {
      Operation *parent = use.getOwner()->getParentOp();
      return resultOf(parent, callers.take_until([&](Operation *op) { return op == parent; }));
    }
    auto terminator = dyn_cast<func::ReturnOp>(use.getOwner());
    return terminator &&
           (terminator.getParentOp().getResultAttr(position, annotation::defaultLayout) ||
            (!callers.empty() && resultOf(callers.back(), callers.drop_back())));
  });
}

/// What holds whichever of two values is taken.
LayoutPromise commonPart(LayoutPromise first, const LayoutPromise &second) {
  if (first.layout.mesh() != second.layout.mesh() || first.layout.rank() != second.layout.rank() ||
      first.op.empty() != second.op.empty())
    return {};
  for (int64_t axis = 0; axis < first.layout.rank(); ++axis)
    if (first.layout.spec(axis) != second.layout.spec(axis))
      first.layout = first.layout.withSpec(axis, Spec::any());
  first.isIndirect |= second.isIndirect;
  return first;
}

bool isScalar(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.getRank() == 0;
}

bool haveOneStaticShape(Value first, Value second) {
  auto a = dyn_cast<RankedTensorType>(first.getType());
  auto b = dyn_cast<RankedTensorType>(second.getType());
  return a && b && a.hasStaticShape() && a.getShape() == b.getShape();
}

} // namespace

Spec effectiveSpec(const Layout &layout, int64_t axis) {
  if (axis >= layout.rank() || (layout.spec(axis).isSharded() && layout.numShards(axis) == 1))
    return Spec::unsharded();
  return layout.spec(axis);
}

bool isSameMesh(Mesh first, Mesh second) {
  if (first == second)
    return true;
  auto dimsOf = [](Mesh mesh) {
    SmallVector<std::pair<StringRef, int64_t>> dims;
    for (const MeshDim &dim : mesh.dims())
      if (dim.size > 1)
        dims.emplace_back(dim.name, dim.size);
    return dims;
  };
  const MeshParts &a = first.parts();
  const MeshParts &b = second.parts();
  return a.name == b.name && dimsOf(first) == dimsOf(second) && a.globalIds == b.globalIds &&
         a.localIds == b.localIds && a.useXlaSpmd == b.useXlaSpmd &&
         areSameDevices(a.localDevices, b.localDevices) &&
         (a.globalDevices.empty() || b.globalDevices.empty() ||
          areSameDevices(a.globalDevices, b.globalDevices));
}

bool LayoutPromise::isKeptBy(const Layout &actual) const {
  if (layout.isEmpty())
    return true;
  if (!actual.isEmpty() && !isSameMesh(layout.mesh(), actual.mesh()))
    return false;
  // XLA splits the tensors of such a mesh, after the last pass that is seen here.
  if (layout.mesh().usesXlaSpmd() && actual.isEmpty())
    return true;
  return llvm::all_of(llvm::seq(std::max(layout.rank(), actual.rank())), [&](int64_t axis) {
    Spec wanted = effectiveSpec(layout, axis);
    Spec found = effectiveSpec(actual, axis);
    return wanted == found || wanted.isAny() ||
           (wanted.isUnsharded() && llvm::is_contained(tolerated, found));
  });
}

Layout PromiseTracer::declaredLayout(BlockArgument argument) const {
  func::FuncOp function = entry;
  Layout layout =
      verifiedLayout(function.getArgAttr(argument.getArgNumber(), annotation::argLayout));
  return layout.isEmpty() ? layoutNamedBy(pinOn(argument)) : layout;
}

LayoutPromise PromiseTracer::promiseOf(Value value) {
  // This bounds the depth of the recursion, and the time that values with many paths take.
  constexpr int mostSteps = 500;
  stepsLeft = mostSteps;
  LayoutPromise promise = trace(value, {});
  // A value that only follows an argument's layout was asked for nothing.
  if (promise.op.empty())
    return {};
  if (llvm::is_contained(promise.layout.specs(), Spec::unsharded()) &&
      !TfOp(value.getDefiningOp()).is("tf.DTensorLayout")) {
    if (!offers)
      offers.emplace(entry);
    promise.tolerated = offers->reaching(value);
  }
  return promise;
}

LayoutPromise PromiseTracer::trace(Value value, Callers callers) {
  if (!value || --stepsLeft < 0)
    return {};
  if (TfOp pin = pinOn(value))
    return traceRelayout(pin, callers);
  auto argument = dyn_cast<BlockArgument>(value);
  bool isInput = argument && argument.getOwner() == &entry.front();
  if (!isInput && isReturnedInALayout(value, callers))
    return {};
  if (argument)
    return traceArgument(argument, callers);
  TfOp op = value.getDefiningOp();
  if (!layoutNamedBy(op).isEmpty())
    return traceRelayout(op, callers);
  if (Layout requested = recordedLayout(value); !requested.isEmpty())
    return askedBy(op, requested);
  if (copiesLayout(op)) {
    LayoutPromise model = trace(op->getOperand(1), callers);
    return model.isIndirect || !haveOneStaticShape(value, op->getOperand(1))
               ? LayoutPromise()
               : askedBy(op, model.layout);
  }
  unsigned position = cast<OpResult>(value).getResultNumber();
  if (op.is("tf.Identity") || op.is("tf.IdentityN") || op.is("tf.StopGradient"))
    return position < op->getNumOperands() ? trace(op->getOperand(position), callers)
                                           : LayoutPromise();
  if (op.info() && op.info()->family == "elementwise")
    return traceElementwise(op, callers);
  return traceBodies(cast<OpResult>(value), callers);
}

LayoutPromise PromiseTracer::traceArgument(BlockArgument argument, Callers callers) {
  if (argument.getOwner() == &entry.front())
    return {.layout = declaredLayout(argument)};
  for (; !callers.empty(); callers = callers.drop_back())
    if (Forwarding caller(callers.back(), symbols);
        llvm::is_contained(caller.bodies(), argument.getOwner()))
      return trace(caller.operandFor(argument), callers.drop_back());
  return {};
}

LayoutPromise PromiseTracer::traceRelayout(TfOp op, Callers callers) {
  Layout asked = layoutNamedBy(op);
  Value operand = op->getOperand(0);
  if (op.is("tf.DTensorLayout")) {
    if (isa<BlockArgument>(operand) && operand.getParentBlock() == &entry.front())
      return {.layout = asked};
    // The user wrote the relayout, and propagation only pinned it.
    TfOp source = operand.getDefiningOp();
    return askedBy(layoutNamedBy(source) == asked ? source : op, asked);
  }
  // No compiler can keep a promise that the types contradict.
  if (failed(verifyCompatibleShape(operand.getType(), op->getResult(0).getType())))
    return {};
  LayoutPromise input;
  if (llvm::is_contained(asked.specs(), Spec::match()))
    input = trace(operand, callers);
  bool isKnown = !input.isIndirect && input.layout.mesh() == asked.mesh() &&
                 input.layout.rank() == asked.rank();
  for (int64_t axis = 0; axis < asked.rank(); ++axis)
    if (asked.spec(axis).isMatch()) {
      Spec kept = isKnown ? input.layout.spec(axis) : Spec::any();
      asked = asked.withSpec(axis, kept.isSharded() && asked.axisOf(kept) ? Spec::any() : kept);
    }
  return askedBy(op, asked);
}

LayoutPromise PromiseTracer::traceBodies(OpResult result, Callers callers) {
  Forwarding forwarding(result.getOwner(), symbols);
  SmallVector<Operation *> inside(callers);
  inside.push_back(result.getOwner());
  std::optional<LayoutPromise> common;
  for (Block *body : forwarding.yieldingBodies()) {
    Value yielded = Forwarding::yieldedBy(body, result.getResultNumber());
    // Control flow replicates a value whose shape can vary.
    if (!yielded || (forwarding.bodies().size() > 1 && !haveOneStaticShape(yielded, result)))
      return {};
    LayoutPromise promise = trace(yielded, inside);
    common = common ? commonPart(*common, promise) : promise;
  }
  return common.value_or(LayoutPromise());
}

LayoutPromise PromiseTracer::traceElementwise(TfOp op, Callers callers) {
  std::optional<LayoutPromise> common;
  for (Value operand : llvm::make_filter_range(op->getOperands(), std::not_fn(isScalar))) {
    if (!haveOneStaticShape(operand, op->getResult(0)) || (common && common->layout.isEmpty()))
      return {};
    LayoutPromise promise = trace(operand, callers);
    promise.isIndirect = true;
    common = common ? commonPart(*common, promise) : promise;
  }
  return common.value_or(LayoutPromise());
}

} // namespace shardcheck
