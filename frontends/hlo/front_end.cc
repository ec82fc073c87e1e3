#include "frontends/hlo/front_end.h"

#include "frontends/hlo/devices.h"
#include "frontends/hlo/dumps.h"
#include "frontends/hlo/normal_form.h"
#include "frontends/hlo/semantics.h"
#include "frontends/hlo/sharding_contract.h"
#include "frontends/hlo/signature.h"
#include "ir/hlo/reader.h"
#include "support/error.h"
#include "support/text_file.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

constexpr llvm::StringLiteral partitioningPass = "spmd-partitioning";

llvm::Expected<OwnedModule> parseInNormalForm(StringRef text, StringRef path,
                                              MLIRContext &context) {
  llvm::Expected<OwnedModule> module = hlo::parseModule(text, path, context);
  if (module)
    normalize(**module);
  return module;
}

/// The dump beside a partitioned one that the partitioner was given; null if it is not there.
llvm::Expected<OwnedModule> readLastGlobalBeside(StringRef path, MLIRContext &context) {
  std::optional<StageInCompilation> place = findCompilationOf(path);
  if (!place)
    return nullptr;
  ArrayRef<DumpStage> stages = place->compilation.stages;
  const DumpStage *first = std::ranges::find(stages, partitioningPass.str(), &DumpStage::pass);
  // Only a dump of the partitioner's own pipeline shows that no later global one was left out.
  if (first == stages.begin() || first == stages.end() || first[-1].pipeline.empty())
    return nullptr;
  llvm::Expected<std::string> text = readUpToLimit(first[-1].path, limitsOf(&context).fileBytes);
  if (!text)
    return makeError("{0}: cannot read: {1}", first[-1].path, llvm::toString(text.takeError()));
  return parseInNormalForm(*text, first[-1].path, context);
}

class HloFrontEnd final : public FrontEnd {
public:
  StringRef name() const override { return "XLA"; }
  bool ownsText(StringRef text) const override { return looksLikeHlo(text); }
  bool ownsModule(ModuleOp module) const override {
    return module->getDiscardableAttr(module_key::text) != nullptr &&
           module.getContext()->getLoadedDialect("hlo") != nullptr;
  }

  llvm::Expected<OwnedModule> parse(StringRef text, StringRef path, MLIRContext &context,
                                    ModuleOp earlier) const override {
    llvm::Expected<OwnedModule> module = parseInNormalForm(text, path, context);
    if (!module || !isPartitioned(**module))
      return module;
    llvm::Expected<OwnedModule> lastGlobal = readLastGlobalBeside(path, context);
    if (!lastGlobal)
      return lastGlobal;
    if (*lastGlobal || earlier)
      adoptPorts(**module, *lastGlobal ? **lastGlobal : earlier, static_cast<bool>(*lastGlobal));
    return module;
  }
  std::string print(ModuleOp module) const override {
    return module->getAttrOfType<StringAttr>(module_key::text).str();
  }

  llvm::Expected<Signature> readSignature(ModuleOp module) const override {
    return hlo::readSignature(module);
  }
  const OpSemantics *semanticsOf(Operation *op) const override { return findSemantics(op); }
  std::string whyUnsupported(Operation *op) const override {
    StringRef target = Op(op).target();
    return target.empty() ? "" : ": it does not know the target \"" + target.str() + "\"";
  }
  StringRef nameOf(Operation *op) const override { return Op(op).opcode(); }
  SmallVector<FlatSymbolRefAttr> calleesOf(Operation *op) const override {
    return hlo::calleesOf(op);
  }

  Placement placementOf(Value value) const override {
    Operation *owner = value.getParentBlock()->getParentOp();
    std::optional<Sharding> sharding = shardingOf(value);
    auto type = cast<RankedTensorType>(value.getType());
    // Those that partitioning leaves on local instructions mean something else.
    if (!sharding || !placesGlobalValue(*sharding) || !type.hasStaticShape() ||
        hasPartitionersName(owner->getParentOfType<ModuleOp>()))
      return {};
    try {
      return toPlacement(*sharding, type.getShape(), DeviceGrid::of(owner));
    } catch (const Fault &) {
      // XLA ignores the shardings of a module that it compiles for one device.
      return {};
    }
  }
  std::unique_ptr<PlacementContract> contractOf(const Signature &program) const override {
    return shardingContractOf(program);
  }

  bool partitions(StringRef pass) const override { return pass == partitioningPass; }
  llvm::Expected<std::vector<DumpedCompilation>> findCompilations(StringRef,
                                                                  const Limits &) const override {
    return std::vector<DumpedCompilation>();
  }
  std::vector<std::string> dumpEnvironment(const DumpRequest &) const override { return {}; }
};

} // namespace

const FrontEnd &frontEnd() {
  static const HloFrontEnd instance;
  return instance;
}

} // namespace shardcheck::hlo
