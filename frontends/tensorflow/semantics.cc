#include "frontends/tensorflow/semantics.h"

#include "frontends/tensorflow/actions.h"
#include "frontends/tensorflow/checkpoint/ops.h"
#include "frontends/tensorflow/kernel.h"
#include "reference/interpreter/machine.h"
#include "reference/mesh/collective.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace shardcheck {
namespace {

Trait traitsOfEffect(Effect effect) {
  switch (effect) {
  case Effect::ReadsVariables:
    return Trait::ReadsVariables;
  case Effect::WritesVariables:
    return Trait::WritesVariables;
  case Effect::MakesVariable:
    return Trait::MakesVariable;
  case Effect::Other:
    return Trait::HasOuterEffects;
  default:
    return Trait::None;
  }
}

Trait traitsOf(const OpInfo &op) {
  using enum Trait;
  static const std::pair<Trait, std::vector<StringRef>> lists[] = {
      {Identity | Copies | SharesElements, {"tf.Identity", "tf.DTensorLayout"}},
      {PinsPlacement, {"tf.DTensorLayout"}},
      {Reshards | Copies, {"tf.Relayout", "tf.RelayoutLike", "tf.CopyToMesh", "tf.CopyToMeshGrad"}},
      {Copies, {"tf.ReadVariableOp", "tf.StopGradient", "tf.Cast", "tf.TPUReplicatedInput"}},
      {SharesElements, {"tf.Reshape", "tf.ReadVariableOp"}},
      {MovesElements,
       {"tf.GatherV2", "tf.ResourceGather", "tf.IdentityN", "tf.Select", "tf.SelectV2",
        "tf.DTensorAllGather", "tf.DTensorAllScatter", "tf.TPUPartitionedInput"}},
      {ReadsShapeOnly,
       {"tf.Shape", "tf.ShapeN", "tf.Size", "tf.Rank", "tf.VariableShape", "tf.ZerosLike",
        "tf.OnesLike"}},
      {KeepsPositive,
       {"tf.Add", "tf.AddV2", "tf.AddN", "tf.BiasAdd", "tf.Mul", "tf.RealDiv", "tf.Sum", "tf.Mean",
        "tf.Min", "tf.Max", "tf.Minimum", "tf.Reciprocal", "tf.Prod", "tf.Tanh"}},
      {Divides, {"tf.Div", "tf.RealDiv"}},
      {FailsOnPurpose, {"tf.Assert"}},
  };
  Trait traits = traitsOfEffect(op.effect);
  if (op.family == "shape" || op.family == "slicing")
    traits |= MovesElements;
  if (op.family == "elementwise")
    traits |= Elementwise;
  if (handlesReplicas(op.name))
    traits |= Replicates;
  for (const auto &[trait, names] : lists)
    if (llvm::is_contained(names, op.name))
      traits |= trait;
  return traits;
}

Tensors runConstant(const OpCall &call) { return {tensorFromAttr(call.op->getAttr("value"))}; }

Tensors runKernelOfRow(const OpCall &call) {
  return findKernel(*TfOp(call.op).info())->run({call.op, call.operands, call.host});
}

std::optional<OpSemantics> semanticsOfRow(const OpInfo &op) {
  StringRef name = op.name;
  if (name == "tf.Const")
    return {{.kernel = runConstant, .action = Action::Constant}};
  if (const Kernel *kernel = findKernel(op))
    return {{.kernel = runKernelOfRow,
             .rounding = kernel->rounding,
             .decision = kernel->decision,
             .random = kernel->random}};
  if (op.effect == Effect::Collective)
    return {{.rounding = reducesAcrossDevices(name) ? Rounding::Accumulation : Rounding::Exact,
             .action = Action::Collective,
             .collective = describeCollective}};
  if (op.effect == Effect::Transfer || name == "tf._XlaCompileMlirPlaceholderProgramKey")
    return {{.action = Action::Transfer, .run = runTransfer}};
  if (op.family == "checkpoint")
    return {{.kernel = runCheckpointOp}};
  if (handlesReplicas(name))
    return {{.action = Action::Custom, .run = runReplication}};
  return llvm::StringSwitch<std::optional<OpSemantics>>(name)
      .Cases({"tf.PartitionedCall", "tf.StatefulPartitionedCall"}, {{.action = Action::Call}})
      .Cases({"tf.If", "tf.IfRegion"}, {{.action = Action::If}})
      .Cases({"tf.Case", "tf.CaseRegion"}, {{.action = Action::Case}})
      .Cases({"tf.While", "tf.WhileRegion"}, {{.action = Action::While}})
      .Default(std::nullopt);
}

const OpSemantics *findSemanticsOfRow(const OpInfo &op) {
  static const auto byRow = llvm::map_to_vector<0>(opTable(), [](const OpInfo &row) {
    std::optional<OpSemantics> semantics = semanticsOfRow(row);
    if (semantics) {
      semantics->traits = traitsOf(row);
      semantics->domains = requestDomains;
    }
    return semantics;
  });
  return byRow[op.index] ? &*byRow[op.index] : nullptr;
}

} // namespace

const OpSemantics *findSemantics(TfOp op) {
  static const OpSemantics constant{.kernel = runConstant, .action = Action::Constant};
  static const OpSemantics call{.action = Action::Call};
  static const OpSemantics replicate{
      .traits = Trait::Replicates, .action = Action::Custom, .run = runReplication};
  static const OpSemantics productOfDevices{.rounding = Rounding::Product,
                                            .action = Action::Collective,
                                            .collective = describeCollective};
  if (const OpInfo *info = op.info()) {
    bool multiplies = info->effect == Effect::Collective &&
                      (op.stringAttr("reduce_op") == "Mul" || op.stringAttr("merge_op") == "Mul");
    return multiplies ? &productOfDevices : findSemanticsOfRow(*info);
  }
  if (isa<func::CallOp, tf_device::ClusterOp, tf_device::LaunchOp, tf_device::ClusterFuncOp,
          tf_executor::GraphOp, tf_executor::IslandOp>(*op))
    return &call;
  if (op.is("arith.constant"))
    return &constant;
  return op.is("tf_device.replicate") ? &replicate : nullptr;
}

bool canInterpret(const OpInfo &op) { return findSemanticsOfRow(op) || op.name == "tf.Yield"; }

SmallVector<FlatSymbolRefAttr> calleesOf(Operation *op) {
  SmallVector<FlatSymbolRefAttr> callees;
  if (op->getNumRegions() > 0)
    return callees;
  auto add = [&](Attribute attr) {
    if (auto function = dyn_cast<tf_type::FuncAttr>(attr))
      attr = function.getName();
    if (auto symbol = dyn_cast<SymbolRefAttr>(attr))
      callees.push_back(FlatSymbolRefAttr::get(symbol.getLeafReference()));
  };
  for (StringRef name :
       {"callee", "func", "f", "then_branch", "else_branch", "cond", "body", "branches"}) {
    Attribute attr = op->getInherentAttr(name).value_or(nullptr);
    if (auto list = dyn_cast_if_present<ArrayAttr>(attr))
      llvm::for_each(list, add);
    else if (attr)
      add(attr);
  }
  return callees;
}

bool runsOnOneMesh(Operation *op) {
  return isa<tf_device::ClusterOp, tf_device::ClusterFuncOp>(op) ||
         TfOp(op).is("tf.StatefulPartitionedCall") || TfOp(op).is("tf.PartitionedCall");
}

} // namespace shardcheck
