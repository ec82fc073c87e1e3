#include "frontends/hlo/catalogue/known_findings.h"

#include "frontends/hlo/catalogue/signs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace shardcheck::hlo {
namespace {

using llvm::StringRef;
using namespace signs;

/// One way in which a finding shows. A finding may have several.
struct Symptom {
  /// The pass that makes a value wrong; or a pattern for what XLA says as it gives up.
  StringRef where;
  /// With spaces between them. Any op, if there are none.
  StringRef opcodes;
  bool (*fits)(Op);
  KnownFinding finding;

  bool isShownBy(Op op) const {
    return (opcodes.empty() || llvm::is_contained(llvm::split(opcodes, ' '), op.opcode())) &&
           (!fits || fits(op));
  }
  bool isShownByAnyOpOf(mlir::ModuleOp module) const {
    auto visit = [&](mlir::Operation *op) {
      return isShownBy(op) ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
    };
    return module.walk(visit).wasInterrupted();
  }
};

constexpr StringRef partitioning = "spmd-partitioning";
constexpr StringRef sliding = "slice pad reduce-window convolution";
constexpr StringRef wholeAxis =
    "constrain the operand and the result so that this axis is not split";
constexpr StringRef viaReplicated = "reshard in two steps, through a replicated value";
constexpr StringRef likeResult = "constrain the operand to the sharding of the result first";

constexpr KnownFinding singleWindow{
    "single-window-low-edge",
    "with one window in all, the start of a slice or the low padding is lost", wholeAxis};

constexpr KnownFinding dilationPadding{"dilation-low-padding",
                                       "a dilated operand that is not split loses its low padding",
                                       likeResult};
constexpr KnownFinding negativeZero{"sum-loses-negative-zero",
                                    "data is moved by a sum with zeros, which turns -0 into +0",
                                    "do what depends on the sign of a zero first"};
constexpr KnownFinding variadicWindow{"variadic-window-shardings",
                                      "the results of one reduce-window are sharded differently",
                                      "constrain all results alike"};
constexpr KnownFinding batchGroups{"convolution-batch-groups",
                                   "a batch that is cut into groups is split as if it were not",
                                   "do not split the batch of the result"};
constexpr KnownFinding operandOnOneDevice{
    "scatter-operand-on-one-device",
    "only device 0 keeps the operand, though several groups of devices each need it",
    "split the indices along one dimension only, which is not their last"};
constexpr KnownFinding unclampedUpdate{"update-start-unclamped",
                                       "no shard writes an update whose start must be clamped",
                                       "clamp the start first"};
constexpr KnownFinding resultOrder{
    "convolution-groups-result-order",
    "the result of a grouped convolution is taken to be split along another dimension",
    "give the result the order of dimensions of the input"};

/// The first that fits counts.
constexpr Symptom wrongValues[] = {
    {partitioning, sliding, dilatesWholeOperand, dilationPadding},
    {partitioning,
     sliding,
     shiftsWholeOperand,
     {"shift-skipped", "an operand that is not split is not shifted, if its padded size is its own",
      likeResult}},
    {partitioning,
     "convolution",
     splitsKernelWithCopies,
     {"convolution-counts-replicas", "partial sums are added over all devices, copies included",
      "replicate the kernel"}},
    {partitioning,
     "convolution",
     reversesSplitKernel,
     {"convolution-reversed-kernel", "a split kernel is reversed together with its padding",
      "reverse the kernel with an op of its own"}},
    {partitioning, sliding, hasOneWindowOffTheStart, singleWindow},
    {partitioning,
     "pad reduce-window",
     sharesHalo,
     {"shared-halo", "two ops share one halo, which is padded with the value of the first",
      "put an optimization barrier before one of the ops"}},
    {partitioning, "dynamic-update-slice", updatesSplitDimension, unclampedUpdate},
    {partitioning, "scatter", splitsIndexVector, operandOnOneDevice},
    {partitioning, "divide atan2 power rsqrt sort topk", takesSummedZeros, negativeZero},
    {"shardy-xla",
     "scatter",
     isLeftUnreduced,
     {"unreduced-scatter", "a result that stays split over an axis is also summed over it",
      "do not leave the result of a scatter unreduced"}},
    {"algsimp",
     "",
     feedsReversedConvolution,
     {"convolution-reversal-dropped",
      "a convolution becomes a product, and its kernel is no longer reversed",
      "reverse the kernel with an op of its own"}},
    {"algsimp",
     "",
     feedsDynamicSlice,
     {"nested-dynamic-slices",
      "two dynamic slices become one, whose start is not clamped as theirs were",
      "clamp the start first"}},
    {partitioning,
     "dot",
     hasOtherDeviceOrder,
     {"dot-device-order", "the result is taken to lie in the order of devices of the operands",
      "list the devices in one order"}},
    {partitioning, "gather concatenate copy", givesZerosToDivision, negativeZero},
    {partitioning, "reduce-window", isVariadic, variadicWindow},
    {partitioning,
     "scatter",
     hasUnevenUpdates,
     {"scatter-applies-padding", "the padding of unevenly split updates is scattered too",
      "split the updates and the indices evenly"}},
    {partitioning,
     "select-and-scatter",
     hasOverlappingWindows,
     {"select-and-scatter-halo",
      "the halos of the operand and of the source are not where the offsets assume", wholeAxis}},
    {partitioning,
     "convolution",
     needsPaddingForSplitKernel,
     {"convolution-halo-unmasked",
      "with a split and dilated kernel, data stands in for the padding", "replicate the kernel"}},
    {partitioning, "convolution", splitsGroupedBatch, batchGroups},
    {partitioning, "scatter", splitsBatchesAndMore, operandOnOneDevice},
    {partitioning, "convolution", reordersGroupedResult, resultOrder},
    {"constant_folding",
     "count-leading-zeros",
     nullptr,
     {"constant-folding-leading-zeros", "a negative constant gets a negative count",
      "make the constant unsigned"}},
    {partitioning,
     "gather",
     hasPermutedOperand,
     {"gather-device-order",
      "a split index vector is put together in groups that differ from the operand's",
      "do not split the index vector"}},
};

constexpr Symptom failures[] = {
    {"All reduced tensors must have the same dim|HandleReduceWindow", "reduce-window", isVariadic,
     variadicWindow},
    {"get_first_valid_element_offset_on_dilated_shard",
     sliding,
     cropsDilatedOperand,
     {"dilation-negative-padding", "a dilated operand has negative low padding", wholeAxis}},
    {"^slice: Expected instruction to have shape|Compatible.shard_shape", sliding,
     hasOneWindowOffTheStart, singleWindow},
    {"divisible by feature_group_count|multiple of batch group count",
     "convolution",
     hasGroups,
     {"convolution-groups-not-divided",
      "the output features are split, and the number of groups is not",
      "split the input's features too"}},
    {"ClampGatherIndices: Unsupported indices type",
     "gather",
     nullptr,
     {"gather-narrow-indices", "indices of 8 or 16 bits cannot be clamped",
      "convert the indices to int32"}},
    {"CreateConstant: Check failed: ShapeUtil::IsScalarWithElementType",
     "scatter",
     nullptr,
     {"scatter-index-padding-type", "indices of any type are padded with an int32",
      "convert the indices to int32"}},
    {"Preprocess: Check failed: sharding.IsManualSubgroup",
     "",
     nullptr,
     {"manual-op-without-subgroup",
      "GSPMD gives an op in a partly manual region a sharding that is not manual", "use Shardy"}},
    {"greater than dynamic slice dimension|Compatible.shard_shape|^copy: Expected", sliding,
     hasBaseDilation, dilationPadding},
    {"PartitionScatter|HandleScatter|MakePartitionedShape|died of",
     "scatter",
     isVariadic,
     {"variadic-scatter-shardings", "the arrays of one scatter are taken to be sharded alike",
      "scatter each array by itself"}},
    {"new_input_batch_size % new_output_batch_size|sharded_conv->shape", "convolution", hasGroups,
     batchGroups},
    {"Expected LHS feature dimension|died of SIGABRT|^slice: Expected instruction",
     "convolution",
     hasGroups,
     {"convolution-groups-input-features",
      "the input features of a grouped kernel are split as if there were one group",
      "do not split the kernel's input features"}},
    {"^[a-z-]+: Expected instruction to have shape|^Update dim size",
     "pad",
     crops,
     {"crop-changes-operand",
      "cropping a shard changes the shape of the operand for its other users",
      "use a slice, and not negative padding"}},
    {"IsMonotonicWithDim0Major",
     "fft",
     nullptr,
     {"fft-layout", "the CPU's FFT gets an operand in a layout that it does not take", wholeAxis}},
    {"^RET_CHECK failure output_dimension",
     "scatter gather",
     nullptr,
     {"split-index-vector", "the bounds of the indices are built for a whole index vector",
      "do not split the last dimension of the indices"}},
    {"CreateSplitShardingTuple: Check failed: sliced.has_value",
     "",
     nullptr,
     {"reshard-split-axis", "a resharding slices a mesh axis into sizes that do not divide it",
      viaReplicated}},
    {"Update dim size .* greater than dynamic slice dimension", "dynamic-update-slice", nullptr,
     unclampedUpdate},
    {"ShuffleWithinEachPartitionUsingOneHot",
     "fft",
     nullptr,
     {"fft-shard-size", "the size of a shard must be a multiple of the number of devices",
      wholeAxis}},
    {"AlignGroupsWithInternal.*num_groups",
     "gather",
     nullptr,
     {"gather-index-groups", "the indices and the result are cut into different numbers of groups",
      "do not split the index vector"}},
    {"^Slice dim size .* greater than dynamic slice dimension",
     "gather",
     nullptr,
     {"gather-split-window", "a result that is split along its window is taken to hold all of that",
      "do not split the operand along the window"}},
    {"^copy: Expected instruction", "convolution", reordersGroupedResult, resultOrder},
    {"CanonicalizeSharding: Check failed: sub_dims",
     "",
     nullptr,
     {"reshard-all-to-all-axes", "the groups of an all-to-all cannot be named by axes of a mesh",
      viaReplicated}},
    {"PartialReplicateReshardCompatibleSharding.*sub-axis size",
     "",
     nullptr,
     {"reshard-sub-axis", "a part of a mesh axis gets the size 1", viaReplicated}},
};

constexpr Symptom droppedNan{"",
                             "all-reduce reduce-scatter",
                             reducesByOrder,
                             {"all-reduce-drops-nan",
                              "the CPU's all-reduce passes over a NaN in a maximum or a minimum",
                              "test for NaN apart"}};

} // namespace

std::optional<KnownFinding> findKnownWrongValue(StringRef pass, mlir::Operation *op) {
  // What goes wrong in a manual region is blamed on its border.
  bool isBorder = Op(op).opcode() == "custom-call";
  auto module = op->getParentOfType<mlir::ModuleOp>();
  for (const Symptom &symptom : wrongValues)
    if (symptom.where == pass &&
        (isBorder && !symptom.opcodes.empty() ? symptom.isShownByAnyOpOf(module)
                                              : symptom.isShownBy(op)))
      return symptom.finding;
  return std::nullopt;
}

std::optional<KnownFinding> findKnownFailure(mlir::ModuleOp program, const LiveFailure &failure) {
  for (const Symptom &symptom : failures)
    if (llvm::Regex(symptom.where).match(failure.message) && symptom.isShownByAnyOpOf(program))
      return symptom.finding;
  return std::nullopt;
}

std::optional<KnownFinding> findKnownFaultOfRunTime(mlir::ModuleOp compiled, bool hasNanInputs) {
  return hasNanInputs && droppedNan.isShownByAnyOpOf(compiled) ? std::optional(droppedNan.finding)
                                                               : std::nullopt;
}

} // namespace shardcheck::hlo
