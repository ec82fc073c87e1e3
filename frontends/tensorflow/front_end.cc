#include "frontends/tensorflow/front_end.h"

#include "frontends/tensorflow/actions.h"
#include "frontends/tensorflow/checkpoint/stored.h"
#include "frontends/tensorflow/contract/layout_contract.h"
#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/dump_folder.h"
#include "frontends/tensorflow/known_findings.h"
#include "frontends/tensorflow/placements.h"
#include "frontends/tensorflow/semantics.h"
#include "frontends/tensorflow/user_names.h"
#include "ir/annotations.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"

using namespace mlir;

namespace shardcheck {
namespace {

class TensorFlowFrontEnd final : public FrontEnd {
public:
  StringRef name() const override { return "TensorFlow"; }
  bool ownsText(StringRef) const override { return true; }
  bool ownsModule(ModuleOp) const override { return true; }

  llvm::Expected<OwnedModule> parse(StringRef text, StringRef path, MLIRContext &context,
                                    const EarlierStage &earlier) const override {
    loadDialects(context);
    llvm::Expected<OwnedModule> module = parseModule(text, path, context);
    if (module)
      conventions::restate(**module, path, earlier.module);
    return module;
  }
  std::string print(ModuleOp module) const override { return printModule(module); }

  llvm::Expected<Signature> readSignature(ModuleOp module) const override {
    llvm::Expected<DTensorSignature> signature = readDTensorSignature(module);
    if (!signature)
      return signature.takeError();
    return toSignature(std::move(*signature));
  }

  const OpSemantics *semanticsOf(Operation *op) const override { return findSemantics(op); }
  std::string whyUnsupported(Operation *op) const override {
    const OpInfo *info = TfOp(op).info();
    return info && !info->exception.empty() ? ": it " + info->exception.str() : "";
  }
  StringRef listingCommand() const override { return "shardcheck ops"; }
  StringRef nameOf(Operation *op) const override { return TfOp(op).name(); }
  SmallVector<FlatSymbolRefAttr> calleesOf(Operation *op) const override {
    return shardcheck::calleesOf(op);
  }
  std::string keyOf(Operation *op) const override { return TfOp(op).name().str(); }
  DeviceMesh meshOf(Operation *op) const override {
    return runsOnOneMesh(op) ? toDeviceMesh(verifiedMesh(op->getDiscardableAttr(annotation::mesh)))
                             : DeviceMesh();
  }
  bool runsInAnyOrder(Operation *op) const override { return isa<tf_executor::GraphOp>(op); }
  bool isOrderToken(Type type) const override { return isa<tf_executor::ControlType>(type); }
  ReplicaMarks replicaMarksIn(ModuleOp module) const override { return findReplicaMarks(module); }

  Placement placementOf(Value value) const override {
    if (TfOp pin = value.getDefiningOp(); pin.is("tf.DTensorLayout"))
      return toPlacement(verifiedLayout(pin.attr("layout")));
    auto argument = dyn_cast<BlockArgument>(value);
    auto function = argument ? dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp()) : nullptr;
    return toPlacement(function ? verifiedLayout(function.getArgAttr(argument.getArgNumber(),
                                                                     annotation::argLayout))
                                : recordedLayout(value));
  }
  std::unique_ptr<PlacementContract> contractOf(const Signature &program) const override {
    return std::make_unique<LayoutContract>(dtensorSignatureOf(program));
  }
  SmallVector<unsigned, 1> argumentsBehind(OpResult result) const override {
    return conventions::batchArgumentsBehind(result);
  }
  StringRef layerOf(Operation *op) const override { return nameScopeOf(op->getLoc()); }
  std::optional<KnownFinding> knownFinding(StringRef pass, Operation *op) const override {
    return findKnownDTensorFinding(pass, op);
  }
  Attribute channelOf(Operation *op) const override {
    TfOp transfer(op);
    if (!transfer.info() || transfer.info()->effect != Effect::Transfer)
      return {};
    return transfer.attr(transfer.attr("key") ? "key" : "tensor_name");
  }

  NamedTensors foldedArguments(const Signature &program) const override {
    NamedTensors folded;
    func::FuncOp entry = program.entry;
    entry.walk([&](Operation *op) {
      auto index = op->getAttrOfType<IntegerAttr>(annotation::fromArgIndex);
      auto value = index ? op->getAttrOfType<DenseElementsAttr>("value") : nullptr;
      if (!value || !dtypeOf(value.getType()) || value.size() > 64)
        return;
      // On a constant, the index leaves out the device id.
      for (const Port &port : program.arguments)
        if (port.position == index.getValue() + 1 && entry.getArgument(port.position).use_empty() &&
            port.dtype == dtypeOf(value.getType()) && port.admits(value.getType().getShape()))
          folded[port.name] = tensorFromAttr(value);
    });
    return folded;
  }
  llvm::Expected<NamedTensors> storedTensors(const FileSpace &files) const override {
    return shardcheck::storedTensors(files);
  }
  llvm::Error commitFiles(FileSpace &files) const override { return commitCheckpoints(files); }

  bool hasReplicas(ModuleOp module) const override {
    return module.walk([](Operation *op) { return WalkResult(failure(isReplicationOp(op))); })
        .wasInterrupted();
  }
  bool declinesForAnOp(StringRef diagnostics) const override {
    return diagnostics.contains("does not implement layout propagation");
  }
  bool partitions(StringRef pass) const override { return pass == "DTensorSPMDExpansion"; }
  llvm::Expected<std::vector<DumpedCompilation>>
  findCompilations(StringRef folder, const Limits &limits) const override {
    return findDTensorCompilations(folder, limits);
  }
  std::vector<std::string> dumpEnvironment(const DumpRequest &request) const override {
    return dtensorDumpEnvironment(request);
  }
};

} // namespace

const FrontEnd &tensorFlowFrontEnd() {
  static const TensorFlowFrontEnd frontEnd;
  return frontEnd;
}

} // namespace shardcheck
