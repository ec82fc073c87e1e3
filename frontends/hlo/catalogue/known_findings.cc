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
constexpr StringRef likeResult = "constrain the operand to the sharding of the result first";

constexpr KnownFinding singleWindow{
    "single-window-low-edge",
    "with one window in all, the start of a slice or the low padding is lost", wholeAxis};

/// The first that fits counts.
constexpr Symptom wrongValues[] = {
    {partitioning,
     sliding,
     dilatesWholeOperand,
     {"dilation-low-padding", "a dilated operand that is not split loses its low padding",
      likeResult}},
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
    {partitioning,
     "dynamic-update-slice",
     updatesSplitDimension,
     {"update-start-unclamped", "no shard writes an update whose start must be clamped",
      "clamp the start first"}},
    {partitioning,
     "scatter",
     splitsIndexVector,
     {"scatter-operand-on-one-device",
      "only device 0 keeps the operand, though several groups of devices each need it",
      "do not split the last dimension of the indices"}},
    {partitioning,
     "topk",
     takesFloats,
     {"top-k-zeros", "-0 and +0 count as equal", "add 0 to the operand"}},
    {partitioning,
     "divide atan2 power rsqrt sort topk",
     takesSummedZeros,
     {"sum-loses-negative-zero", "data is moved by a sum with zeros, which turns -0 into +0",
      "do what depends on the sign of a zero first"}},
    {"shardy-xla",
     "scatter",
     isLeftUnreduced,
     {"unreduced-scatter", "a result that stays split over an axis is also summed over it",
      "do not leave the result of a scatter unreduced"}},
    {"algsimp",
     "",
     followsDynamicSlice,
     {"nested-dynamic-slices",
      "two dynamic slices become one, whose start is not clamped as theirs were",
      "clamp the start first"}},
};

constexpr Symptom failures[] = {
    {"All reduced tensors must have the same dim|HandleReduceWindow",
     "reduce-window",
     isVariadic,
     {"variadic-window-shardings", "the results of one reduce-window are sharded differently",
      "constrain all results alike"}},
    {"get_first_valid_element_offset_on_dilated_shard",
     sliding,
     cropsDilatedOperand,
     {"dilation-negative-padding", "a dilated operand has negative low padding", wholeAxis}},
    {"^slice: Expected instruction to have shape|Compatible.shard_shape", sliding,
     hasOneWindowOffTheStart, singleWindow},
    {"to be divisible by feature_group_count",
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
    {"PartitionScatter.*buffer != nullptr",
     "scatter",
     isVariadic,
     {"variadic-scatter-tuple", "the tuple of a scatter's results is taken for an array",
      "scatter each array by itself"}},
    {"Preprocess: Check failed: sharding.IsManualSubgroup",
     "",
     nullptr,
     {"manual-op-without-subgroup",
      "GSPMD gives an op in a partly manual region a sharding that is not manual", "use Shardy"}},
};

constexpr Symptom droppedNan{"",
                             "all-reduce reduce-scatter",
                             reducesByOrder,
                             {"all-reduce-drops-nan",
                              "the CPU's all-reduce passes over a NaN in a maximum or a minimum",
                              "test for NaN apart"}};

} // namespace

std::optional<KnownFinding> findKnownWrongValue(StringRef pass, mlir::Operation *op) {
  for (const Symptom &symptom : wrongValues)
    if (symptom.where == pass && symptom.isShownBy(op))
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
