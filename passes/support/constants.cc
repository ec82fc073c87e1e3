#include "passes/support/constants.h"

#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Bounds that keep a look-up at constant cost.
constexpr int maxForwardingOps = 16;
constexpr int64_t maxInts = 1024;
constexpr int64_t maxStrings = 1 << 24;

/// The value that `value` is a copy of, or null.
Value forwardedFrom(Value value) {
  TfOp op = value.getDefiningOp();
  if (auto cluster = dyn_cast_or_null<tf_device::ClusterOp>(value.getDefiningOp()))
    return cluster.getBody()->back().getOperand(cast<OpResult>(value).getResultNumber());
  bool copies = op.is("tf.DTensorLayout") || op.is("tf.Identity") || op.is("tf.Relayout");
  return copies ? op->getOperand(0) : Value();
}

} // namespace

bool isConstantOp(Operation *op) { return op && op->hasTrait<OpTrait::ConstantLike>(); }

DenseElementsAttr constantOf(Value value) {
  for (int step = 0; value && step < maxForwardingOps; ++step, value = forwardedFrom(value))
    if (isConstantOp(value.getDefiningOp()))
      return value.getDefiningOp()->getAttrOfType<DenseElementsAttr>("value");
  return {};
}

std::optional<SmallVector<int64_t>> constantInts(Value value) {
  auto elements = dyn_cast_or_null<DenseIntElementsAttr>(constantOf(value));
  if (!elements || elements.getNumElements() > maxInts)
    return std::nullopt;
  Type element = elements.getElementType();
  bool isUnsigned = element.isUnsignedInteger() || element.isInteger(1);
  return llvm::map_to_vector(elements, [&](const APInt &number) {
    return (isUnsigned ? number.zextOrTrunc(64) : number.sextOrTrunc(64)).getSExtValue();
  });
}

std::optional<int64_t> constantInt(Value value) {
  auto numbers = constantInts(value);
  return numbers && numbers->size() == 1 ? std::optional(numbers->front()) : std::nullopt;
}

std::optional<SmallVector<int64_t, 5>> constantAxes(Value value, int64_t rank) {
  auto axes = constantInts(value);
  if (!axes || llvm::any_of(*axes, [&](int64_t axis) { return axis < -rank || axis >= rank; }))
    return std::nullopt;
  return llvm::map_to_vector<5>(*axes, [&](int64_t axis) { return llvm::mod(axis, rank); });
}

std::optional<SmallVector<StringRef>> constantStrings(Value value) {
  auto elements = dyn_cast_or_null<DenseStringElementsAttr>(constantOf(value));
  if (!elements || elements.getNumElements() > maxStrings)
    return std::nullopt;
  return llvm::to_vector(elements.getValues<StringRef>());
}

void cloneConstantsPerUse(Operation *root) {
  DenseSet<Operation *> used;
  SmallVector<OpOperand *> laterUses;
  root->walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (Operation *source = use.get().getDefiningOp();
          isConstantOp(source) && !used.insert(source).second)
        laterUses.push_back(&use);
  });
  OpBuilder builder(root->getContext());
  for (OpOperand *use : laterUses) {
    builder.setInsertionPointAfterValue(use->get());
    use->set(builder.clone(*use->get().getDefiningOp())->getResult(0));
  }
}

} // namespace shardcheck::passes
