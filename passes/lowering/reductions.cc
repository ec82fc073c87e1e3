// Lowers all-reduce and reduce-scatter.

#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/lowering/keyed_collectives.h"
#include "passes/support/constants.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORALLREDUCELOWERING
#define GEN_PASS_DEF_DTENSORREDUCESCATTERLOWERING
#include "passes/passes.h.inc"

namespace {

SmallVector<NamedAttribute> keyedAttributes(Builder &builder, StringRef combiner) {
  bool isMean = combiner == "Mean";
  return {{"merge_op", builder.getStringAttr(isMean ? "Add" : combiner)},
          {"final_op", builder.getStringAttr(isMean ? "Div" : "Id")}};
}

/// The dtypes that TensorFlow declares for `tf.XlaAllReduce` and `tf.XlaReduceScatter`.
bool reducesInXla(TfOp op, Type element) {
  return deviceTypeOf(op) == "TPU" && element.isIntOrFloat() &&
         element.getIntOrFloatBitWidth() <= 32;
}

class AllReduceBuilder {
public:
  AllReduceBuilder(Emitter &emit, TfOp op, KeyedCollectives &keyed)
      : emit(emit), op(op), keyed(keyed), groups(toGroups(groupAssignmentOf(op))) {}

  Value build() {
    Value value = op->getOperand(0);
    Type element = elementTypeOf(value);
    StringRef combiner = llvm::StringSwitch<StringRef>(op.stringAttr("reduce_op"))
                             .Case("All", "Min")
                             .Case("Any", "Max")
                             .Default(op.stringAttr("reduce_op"));
    if (isa<ComplexType>(element) && combiner == "Mul")
      return gatheredProduct(value);
    // The sum must wrap at the value's own width before it is divided.
    if (combiner == "Mean" && carrierOf(element) != element)
      return emit.binary("tf.Div", reduce(value, "Add"), emit.intScalar(groups.size, element));
    return reduce(value, combiner);
  }

private:
  Value reduce(Value value, StringRef combiner) {
    // Flipping the top bit makes the order of i64 that of ui64.
    bool flips =
        elementTypeOf(value).isUnsignedInteger(64) && (combiner == "Max" || combiner == "Min");
    auto flip = [&](Value part) {
      return flips ? emit.binary("tf.BitwiseXor", part,
                                 emit.intScalar(INT64_MIN, elementTypeOf(part)))
                   : part;
    };
    return inCarrier(emit, value, [&](Value part) { return flip(exchange(flip(part), combiner)); });
  }

  Value exchange(Value part, StringRef combiner) {
    Builder &builder = emit.builder();
    Value total = reducesInXla(op, elementTypeOf(part))
                      ? emit.value("tf.XlaAllReduce", part.getType(), {part, op->getOperand(1)},
                                   {{"reduce_op", builder.getStringAttr(combiner)},
                                    {"mode", builder.getStringAttr("CrossReplica")}})
                      : keyed.build(emit, "tf.CollectiveReduceV2", part.getType(), part, groups,
                                    keyedAttributes(builder, combiner));
    if (Attribute barrier = op->getDiscardableAttr(annotation::barrier))
      total.getDefiningOp()->setDiscardableAttr(annotation::barrier, barrier);
    return total;
  }

  /// A complex product cannot be taken part by part.
  Value gatheredProduct(Value value) {
    if (!hasRank(value.getType())) {
      emit.fail() << "a complex product across devices needs a known rank";
      return value;
    }
    return emit.reduce("tf.Prod", keyed.gather(emit, asRow(emit, value), groups), 0,
                       /*keepDims=*/false);
  }

  Emitter &emit;
  TfOp op;
  KeyedCollectives &keyed;
  DeviceGroups groups;
};

/// The mesh dimension that shards the scattered axis afterwards.
Spec scatteredDimension(TfOp op, Mesh mesh, const DeviceGroups &groups, int64_t axis) {
  for (Spec dim : allDimensions(mesh))
    if (deviceGroups(mesh, dim) == groups)
      return dim;
  Layout recorded = recordedLayoutOrReport(op->getResult(0)).value_or(Layout());
  return axis < recorded.rank() ? recorded.spec(axis) : Spec::unsharded();
}

Value reduceThenSlice(Emitter &emit, TfOp op, const DeviceGroups &groups, int64_t axis) {
  Value value = op->getOperand(0);
  Mesh mesh = meshOf(op);
  Spec dim = scatteredDimension(op, mesh, groups, axis);
  if (!dim.isSharded()) {
    emit.fail() << "the groups of a reduce-scatter must lie along one dimension of its mesh";
    return value;
  }
  Value total = emitAllReduceLike(emit, op, value, op->getOperand(1));
  Layout whole(mesh, Specs(rankOf(value)));
  return emit.changeLayout("tf.DTensorAllScatter", op->getResult(0).getType(), total, whole,
                           whole.withSpec(axis, dim));
}

Value lowerReduceScatter(Emitter &emit, TfOp op, KeyedCollectives &keyed) {
  Value value = op->getOperand(0);
  int64_t axis = constantInt(op->getOperand(2)).value_or(-1);
  if (isWellFormedReduction(emit, op) && (axis < 0 || axis >= rankOf(value)))
    emit.fail() << "scatter_dimension should be a constant, and an axis of the operand";
  if (emit.hasFailed())
    return {};
  DeviceGroups groups = toGroups(groupAssignmentOf(op));
  Type element = elementTypeOf(value);
  bool hasKernel = carrierOf(element) == element && !isa<ComplexType>(element);
  if (hasKernel && reducesInXla(op, element))
    return emit.value("tf.XlaReduceScatter", op->getResult(0).getType(), op->getOperands(),
                      {{"reduce_op", op.attr("reduce_op")}});

  // TensorFlow has a kernel for GPUs alone, which scatters the first axis.
  if (!hasKernel || deviceTypeOf(op) != "GPU" || !isInRunTimeOrder(meshOf(op), groups))
    return reduceThenSlice(emit, op, groups, axis);
  Value front = swapWithFirstAxis(emit, value, axis);
  Shape shape(shapeOf(front));
  if (ShapedType::isStatic(shape[0]))
    shape[0] /= groups.size;
  Value piece =
      keyed.build(emit, "tf.CollectiveReduceScatterV2", withShape(front.getType(), shape), front,
                  groups, keyedAttributes(emit.builder(), op.stringAttr("reduce_op")));
  return swapWithFirstAxis(emit, piece, axis);
}

struct AllReduceLowering : impl::DTensorAllReduceLoweringBase<AllReduceLowering> {
  void runOnOperation() override {
    if (!hasOpNamed(getOperation(), "tf.DTensorAllReduce"))
      return markAllAnalysesPreserved();
    KeyedCollectives keyed(getOperation());
    auto lower = [&](Emitter &emit, TfOp op) {
      return isWellFormedReduction(emit, op) ? AllReduceBuilder(emit, op, keyed).build() : Value();
    };
    if (failed(lowerEach(getOperation(), "tf.DTensorAllReduce", lower)))
      signalPassFailure();
  }
};

struct ReduceScatterLowering : impl::DTensorReduceScatterLoweringBase<ReduceScatterLowering> {
  void runOnOperation() override {
    if (!hasOpNamed(getOperation(), "tf.DTensorReduceScatter"))
      return markAllAnalysesPreserved();
    KeyedCollectives keyed(getOperation());
    auto lower = [&](Emitter &emit, TfOp op) { return lowerReduceScatter(emit, op, keyed); };
    if (failed(lowerEach(getOperation(), "tf.DTensorReduceScatter", lower)))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
