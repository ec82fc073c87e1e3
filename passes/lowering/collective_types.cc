// Changes the dtypes in which logical collectives run. The lowerings need neither pass, as each
// picks a dtype for its own run-time op.

#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/lowering/collective_op.h"
#include "llvm/Support/Process.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORCOLLECTIVETYPELOWERINGPASS
#define GEN_PASS_DEF_DTENSORMIXEDPRECISIONREDUCE
#include "passes/passes.h.inc"

namespace {

constexpr std::array<StringLiteral, 2> reductionNames = {"tf.DTensorAllReduce",
                                                         "tf.DTensorReduceScatter"};
constexpr std::array<StringLiteral, 3> relayoutNames = {
    "tf.DTensorAllGather", "tf.DTensorAllScatter", "tf.DTensorAllToAll"};

/// Builds the collective once more, for a value of another dtype.
Value repeatOn(Emitter &emit, TfOp op, Value value) {
  Operation *copy = emit.builder().clone(*op);
  copy->setOperand(0, value);
  Value result = copy->getResult(0);
  result.setType(cast<TensorType>(result.getType()).clone(elementTypeOf(value)));
  return result;
}

Value partByPart(Emitter &emit, TfOp op) {
  Value value = op->getOperand(0);
  auto complex = dyn_cast<ComplexType>(elementTypeOf(value));
  if (!complex)
    return {};
  Type partType = cast<TensorType>(value.getType()).clone(complex.getElementType());
  Value real = emit.value("tf.Real", partType, value);
  Value imaginary = emit.value("tf.Imag", partType, value);
  return emit.value("tf.Complex", op->getResult(0).getType(),
                    {repeatOn(emit, op, real), repeatOn(emit, op, imaginary)});
}

Value reduceInType(Emitter &emit, TfOp op, Type wide, StringRef combiner) {
  Value total = repeatOn(emit, op, emit.cast(op->getOperand(0), wide));
  total.getDefiningOp()->setAttr("reduce_op", emit.builder().getStringAttr(combiner));
  return emit.cast(total, elementTypeOf(op->getOperand(0)));
}

int64_t groupSizeOf(TfOp reduction) { return groupAssignmentOf(reduction).getType().getDimSize(1); }

Value widenIntegers(Emitter &emit, TfOp op, IntegerType element, IntegerType wide) {
  StringRef combiner = op.stringAttr("reduce_op");
  if (element.getWidth() == 1) {
    if (!llvm::is_contained({"All", "Min", "Any", "Max"}, combiner))
      emit.fail() << "reduce for boolean only supports 'All'/'Min' or 'Any'/'Max' reduction, not '"
                  << combiner << "'";
    return reduceInType(emit, op, wide, combiner == "All" || combiner == "Min" ? "Min" : "Max");
  }
  if (combiner != "Mean")
    return reduceInType(emit, op, wide, combiner);
  // The sum must wrap at the value's own width before it is divided.
  Value sum = reduceInType(emit, op, wide, "Add");
  return emit.binary("tf.Div", sum, emit.intScalar(groupSizeOf(op), element));
}

Value lowerReductionType(Emitter &emit, TfOp op) {
  if (!isWellFormedReduction(emit, op))
    return {};
  Type element = elementTypeOf(op->getOperand(0));
  StringRef combiner = op.stringAttr("reduce_op");
  if (isa<ComplexType>(element)) {
    if (combiner != "Add" && combiner != "Mean")
      emit.fail() << "reduce for complex only supports 'Add' or 'Mean' reduction, not '" << combiner
                  << "'";
    return partByPart(emit, op);
  }
  bool isOnTpu = deviceTypeOf(op) == "TPU";
  IntegerType wide = emit.builder().getIntegerType(isOnTpu ? 32 : 64);
  if (auto integer = dyn_cast<IntegerType>(element);
      integer && integer.getWidth() < wide.getWidth())
    return widenIntegers(emit, op, integer, wide);
  return element.isBF16() && !isOnTpu
             ? reduceInType(emit, op, emit.builder().getF32Type(), combiner)
             : Value();
}

/// As `lowerEach`. What stands for the op's result gets the layout in its long form.
LogicalResult retypeEach(Operation *root, StringRef name,
                         llvm::function_ref<Value(Emitter &, TfOp)> retype) {
  if (failed(requireMeshes(root, name)))
    return failure();
  return lowerEach(root, name, [&](Emitter &emit, TfOp op) {
    Value value = retype(emit, op);
    if (Layout layout = recordedLayout(op->getResult(0)); value && !layout.isEmpty())
      setResultLayouts(op, layout);
    return value;
  });
}

struct CollectiveTypeLowering
    : impl::DTensorCollectiveTypeLoweringPassBase<CollectiveTypeLowering> {
  void runOnOperation() override {
    for (StringRef name : reductionNames)
      if (failed(retypeEach(getOperation(), name, lowerReductionType)))
        return signalPassFailure();
    for (StringRef name : relayoutNames)
      if (failed(retypeEach(getOperation(), name, partByPart)))
        return signalPassFailure();
  }
};

struct MixedPrecisionReduce : impl::DTensorMixedPrecisionReduceBase<MixedPrecisionReduce> {
  void runOnOperation() override {
    constexpr StringLiteral variable = "DTENSOR_REDUCE_IN_BFLOAT16_MAX_GROUP_SIZE";
    int64_t largestNarrowGroup = 8;
    if (std::optional<std::string> text = llvm::sys::Process::GetEnv(variable);
        text && !llvm::to_integer(*text, largestNarrowGroup)) {
      getOperation().emitError() << variable << " must be an integer, not '" << *text << "'";
      return signalPassFailure();
    }
    auto widen = [&](Emitter &emit, TfOp op) {
      bool isAtRisk = elementTypeOf(op->getOperand(0)).isBF16() &&
                      isWellFormedReduction(emit, op) && op.stringAttr("reduce_op") == "Add" &&
                      groupSizeOf(op) > largestNarrowGroup;
      return isAtRisk ? reduceInType(emit, op, emit.builder().getF32Type(), "Add") : Value();
    };
    for (StringRef name : reductionNames)
      if (failed(retypeEach(getOperation(), name, widen)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
