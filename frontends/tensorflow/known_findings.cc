#include "frontends/tensorflow/known_findings.h"

#include "frontends/tensorflow/conventions/conventions.h"
#include "ir/annotations.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck {
namespace {

/// Null unless the operand is a constant of integers.
DenseIntElementsAttr constantOperand(TfOp op, unsigned operand) {
  TfOp source = conventions::insideIslands(op->getOperand(operand)).getDefiningOp();
  while (source.is("tf.DTensorLayout") || source.is("tf.Identity"))
    source = source->getOperand(0).getDefiningOp();
  return source.is("tf.Const") ? dyn_cast<DenseIntElementsAttr>(source.attr("value")) : nullptr;
}

template <typename Test> bool anyElement(TfOp op, unsigned operand, Test test) {
  DenseIntElementsAttr values = constantOperand(op, operand);
  return values &&
         llvm::any_of(values, [&](const APInt &value) { return test(value.getSExtValue()); });
}

bool always(TfOp) { return true; }
bool hasStride(TfOp op) {
  return anyElement(op, 3, [](int64_t stride) { return stride != 1; });
}
bool hasComputedEnd(TfOp op) { return !constantOperand(op, 2); }
bool hasNegativeBegin(TfOp op) {
  return anyElement(op, 1, [](int64_t begin) { return begin < 0; });
}
bool hasNegativeAxis(TfOp op) {
  return anyElement(op, op->getNumOperands() - 1, [](int64_t axis) { return axis < 0; });
}
Type elementOf(TfOp op) { return getElementTypeOrSelf(op->getOperand(0)); }
bool takesIntegers(TfOp op) { return isa<IntegerType>(elementOf(op)); }
bool takesFloats(TfOp op) { return isa<FloatType>(elementOf(op)); }
bool takesComplex(TfOp op) { return isa<ComplexType>(elementOf(op)); }
bool takesHalves(TfOp op) { return elementOf(op).isF16() || elementOf(op).isBF16(); }
bool isChannelsFirst(TfOp op) { return op.stringAttr("data_format") == "NCHW"; }
bool hasVectorCondition(TfOp op) {
  auto condition = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  return condition && condition.getRank() == 1;
}
bool broadcastsLogits(TfOp op) {
  return op->getOperand(0).getType() != op->getOperand(1).getType();
}
bool isOptimizer(TfOp op) { return op.name().starts_with("tf.ResourceApply"); }
bool touchesVariable(TfOp op) {
  return op.info() &&
         llvm::is_contained({Effect::ReadsVariables, Effect::WritesVariables}, op.info()->effect);
}
bool isOrTakesCast(TfOp op) {
  return op.is("tf.Cast") || llvm::any_of(op->getOperands(), [](Value operand) {
           return TfOp(operand.getDefiningOp()).is("tf.Cast");
         });
}
bool isInLoop(TfOp op) {
  Operation *outer = op;
  while (outer && !TfOp(outer).is("tf.WhileRegion"))
    outer = outer->getParentOp();
  return outer != nullptr;
}
bool changesThreeAxes(TfOp op) {
  Layout from = verifiedLayout(op.attr("input_layout"));
  Layout to = verifiedLayout(op.attr("output_layout"));
  return llvm::count_if(llvm::zip(from.specs(), to.specs()),
                        [](auto specs) { return std::get<0>(specs) != std::get<1>(specs); }) > 2;
}
Mesh meshOfLayoutChange(TfOp op) { return verifiedLayout(op.attr("input_layout")).mesh(); }
bool isOnPermutedMesh(TfOp op) {
  return !std::ranges::is_sorted(meshOfLayoutChange(op).parts().localDevices, {},
                                 [](StringRef name) { return std::pair(name.size(), name); });
}
bool hasOffsetIds(TfOp op) {
  Mesh mesh = meshOfLayoutChange(op);
  return !mesh.isEmpty() && mesh.parts().globalIds.front() % mesh.numDevices() != 0;
}
bool isAboveRankTwo(TfOp op) { return verifiedLayout(op.attr("input_layout")).rank() > 2; }

struct Signs {
  StringRef pass;
  /// Any op, if empty.
  std::vector<StringRef> ops;
  bool (*fits)(TfOp);
  KnownFinding finding;
};

constexpr const char *replicateAxis = "relayout the operand so that this axis is unsharded";
constexpr const char *replicateOperands = "relayout the op's operands to replicated layouts";
constexpr const char *noCombiner = "set DTENSOR_ALLREDUCE_COMBINE_OPTIMIZATION_GROUP_SIZE=1";
constexpr const char *viaReplicated = "relayout in two steps, through a replicated layout";

/// The first that fits counts.
ArrayRef<Signs> knownDTensorFindings() {
  constexpr StringRef expansion = "DTensorSPMDExpansion";
  constexpr StringRef sums = "DTensorAllReduceSumOptimization";
  constexpr StringRef combiner = "DTensorAllReduceCombineOptimization";
  constexpr StringRef allToAll = "DTensorAllToAllLowering";
  static const std::vector<Signs> all{
      {expansion,
       {"tf.StridedSlice", "tf.StridedSliceGrad"},
       hasStride,
       {"slice-stride", "a slice with a stride runs on each shard by itself", replicateAxis}},
      {expansion,
       {"tf.StridedSlice"},
       hasComputedEnd,
       {"slice-computed-end", "an end that is not a constant is replaced by 0",
        "use tf.slice or tf.gather"}},
      {expansion,
       {"tf.StridedSlice"},
       hasNegativeBegin,
       {"slice-negative-begin", "a negative begin shifts the end too",
        "count the begin from the start"}},
      {expansion,
       {"tf.ConcatV2"},
       hasNegativeAxis,
       {"concat-negative-axis", "shards are joined along a sharded axis if it is negative",
        "count the axis from the start"}},
      {expansion,
       {"tf.Pad", "tf.PadV2"},
       always,
       {"pad-each-shard", "a sharded axis is padded on each device", replicateAxis}},
      {expansion,
       {"tf.Mean"},
       takesIntegers,
       {"integer-mean", "each device rounds the mean of its own shard",
        "divide the sum by the count"}},
      {expansion,
       {"tf.SparseToDense"},
       always,
       {"sparse-to-dense-not-cut", "each shard of the result has the size of the whole",
        "ask for a replicated result"}},
      {expansion,
       {"tf.Einsum"},
       always,
       {"einsum-two-sums", "two summed labels stay sharded on one mesh dimension",
        replicateOperands}},
      {expansion,
       {"tf.Select"},
       hasVectorCondition,
       {"select-vector-condition", "the condition picks columns, not rows",
        "use tf.where with a condition of full rank"}},
      {expansion,
       {"tf.BiasAdd"},
       isChannelsFirst,
       {"bias-add-channels-first", "the wrong part of the bias is added",
        "use NHWC, or add the bias with +"}},
      {expansion,
       {"tf.DepthwiseConv2dNative"},
       always,
       {"depthwise-filter-as-batch", "each device convolves with a part of the filter",
        "replicate the filter"}},
      {expansion,
       {"tf.SparseSoftmaxCrossEntropyWithLogits"},
       takesHalves,
       {"sparse-cross-entropy-half", "with sharded classes, the loss is 0 in 16 bits",
        "cast the logits to float32"}},
      {expansion,
       {"tf.SoftmaxCrossEntropyWithLogits"},
       broadcastsLogits,
       {"cross-entropy-broadcast", "the softmax is taken before the logits are broadcast",
        "broadcast the logits first"}},
      {expansion,
       {},
       isOptimizer,
       {"optimizer-gradient-layout",
        "the gradient and the slots are not brought to the variable's layout",
        "relayout the gradient like the variable"}},
      {expansion,
       {"tf.Where"},
       always,
       {"where-per-shard", "the indices are those of one shard",
        "replicate the mask, or multiply by it"}},
      {sums,
       {},
       isInLoop,
       {"loop-reads-accumulator", "the all-reduce leaves a loop whose body reads the sum",
        "keep a second accumulator for what the body reads"}},
      {sums,
       {},
       isOrTakesCast,
       {"cast-before-sum", "a cast is moved before the all-reduce, and rounds partial sums",
        "compute the sums in one tf.function, and cast them in another"}},
      {combiner,
       {},
       touchesVariable,
       {"stale-variable-read",
        "a variable is read before its assignment, so an optimizer such as Keras's "
        "Adam or SGD applies each update one step late",
        noCombiner}},
      {"DTensorCollectiveTypeLoweringPass",
       {"tf.DTensorAllReduce"},
       takesComplex,
       {"complex-product", "real and imaginary parts are multiplied apart", replicateAxis}},
      {"",
       {"tf.DTensorAllGather", "tf.DTensorAllScatter"},
       hasOffsetIds,
       {"mesh-offset-ids",
        "a device's coordinates are taken from its global id, as if the mesh's ids began at 0",
        "number the mesh's devices from 0, or from a multiple of its size"}},
      {"DTensorAllGatherLowering",
       {"tf.DTensorAllGather"},
       takesFloats,
       {"gather-negative-zero", "a gather is a sum with zeros, which turns -0 into +0",
        "do what depends on the sign of a zero before the relayout"}},
      {allToAll,
       {"tf.DTensorAllToAll"},
       isOnPermutedMesh,
       {"all-to-all-device-order",
        "the run time ranks the devices by name, and not by their place in the mesh",
        "list the mesh's devices in the order of their numbers"}},
      {allToAll,
       {"tf.DTensorAllToAll"},
       changesThreeAxes,
       {"all-to-all-other-axes", "of a relayout that changes three axes, only the move is lowered",
        viaReplicated}},
      {allToAll,
       {"tf.DTensorAllToAll"},
       isAboveRankTwo,
       {"all-to-all-transpose", "the transposes around the collective do not undo each other",
        viaReplicated}},
      {"Canonicalizer",
       {"tf.BatchMatMulV2"},
       takesComplex,
       {"adjoint-not-conjugated", "an adjoint becomes a transpose",
        "call tf.linalg.adjoint first"}},
  };
  return all;
}

} // namespace

std::optional<KnownFinding> findKnownDTensorFinding(StringRef pass, Operation *op) {
  for (const Signs &signs : knownDTensorFindings())
    if ((signs.pass.empty() ? pass.ends_with("Lowering") : signs.pass == pass) &&
        (signs.ops.empty() || llvm::is_contained(signs.ops, TfOp(op).name())) && signs.fits(op))
      return signs.finding;
  return std::nullopt;
}

} // namespace shardcheck
