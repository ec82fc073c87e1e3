#include "passes/rules/local_op.h"

#include "ir/annotations.h"

using namespace mlir;

namespace shardcheck::passes {

Value LocalOp::shardOffset(Spec dim, int64_t length, Type element) {
  if (!dim.isSharded())
    return emit.intScalar(0, element);
  Value position = emit.cast(emit.coordinate(mesh, dim), element);
  return emit.binary("tf.Mul", position, emit.intScalar(length, element));
}

void LocalOp::useResultShapeAs(size_t operand) {
  Value &sizes = operands[operand];
  if (hasStaticShape(resultTypes[0])) {
    sizes = emit.ints(resultShape(), elementTypeOf(sizes));
    return;
  }
  // Rounding down leaves a size of -1 as it is.
  Shape pieces = globalShape(Shape(resultLayouts[0].rank(), 1), resultLayouts[0]);
  if (!resultLayouts[0].isReplicated())
    sizes = emit.binary("tf.FloorDiv", sizes, emit.ints(pieces, elementTypeOf(sizes)));
}

Operation *LocalOp::buildOp(StringRef name) {
  Operation *built = nullptr;
  if (name.empty() || name == op.name()) {
    built = emit.builder().insert(Operation::create(emit.loc(), op->getName(), resultTypes,
                                                    operands, op->getDiscardableAttrDictionary(),
                                                    op->getPropertiesStorage(), {}, 0));
  } else {
    built = emit.op(name, resultTypes, operands, op->getAttrDictionary().getValue());
  }
  if (built->getDiscardableAttr(annotation::layout))
    built->removeDiscardableAttr(annotation::layout);
  for (auto [attribute, value] : changedAttributes) {
    if (value)
      built->setAttr(attribute, value);
    else
      built->removeAttr(attribute);
  }
  // As in TensorFlow, an empty list shows that an op without results has been expanded.
  if (resultTypes.empty())
    setResultLayouts(built, {});
  return built;
}

Values LocalOp::build(StringRef name) { return Values(buildOp(name)->getResults()); }

} // namespace shardcheck::passes
