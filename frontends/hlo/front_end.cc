#include "frontends/hlo/front_end.h"

#include "frontends/hlo/catalogue/known_findings.h"
#include "frontends/hlo/compilations.h"
#include "frontends/hlo/devices.h"
#include "frontends/hlo/formulas/formulas.h"
#include "frontends/hlo/mesh_names.h"
#include "frontends/hlo/normal_form.h"
#include "frontends/hlo/ranges.h"
#include "frontends/hlo/semantics.h"
#include "frontends/hlo/sharding_contract.h"
#include "frontends/hlo/signature.h"
#include "frontends/hlo/users_jax.h"
#include "ir/hlo/reader.h"
#include "support/error.h"
#include "support/text_file.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

llvm::Expected<OwnedModule> parseInNormalForm(StringRef text, StringRef path,
                                              MLIRContext &context) {
  llvm::Expected<OwnedModule> module = hlo::parseModule(text, path, context);
  if (module) {
    adoptMeshNames(**module, text, path);
    normalize(**module);
  }
  return module;
}

/// Gives a partitioned module the ports of the last global dump beside it, if there is one.
llvm::Expected<bool> adoptPortsFromBeside(ModuleOp partitioned, StringRef path) {
  std::optional<StageInCompilation> place = findCompilationOf(path);
  if (!place || place->index == 0 || place->compilation.hasRepeatedSteps)
    return false;
  LastGlobalStage last = lastGlobalStageOf(place->compilation);
  const std::string &other = place->compilation.stages[last.index].path;
  MLIRContext &context = *partitioned.getContext();
  llvm::Expected<std::string> text = readUpToLimit(other, limitsOf(&context).fileBytes);
  if (!text)
    return makeError("{0}: cannot read: {1}", other, llvm::toString(text.takeError()));
  llvm::Expected<OwnedModule> global = parseInNormalForm(*text, other, context);
  if (!global)
    return global.takeError();
  return adoptPorts(partitioned, **global, last.isCertain);
}

class HloFrontEnd final : public FrontEnd {
public:
  StringRef name() const override { return "XLA"; }
  bool ownsText(StringRef text) const override {
    return looksLikeHlo(text) || looksLikeStableHlo(text);
  }
  bool ownsModule(ModuleOp module) const override {
    return module->getDiscardableAttr(module_key::text) != nullptr &&
           module.getContext()->getLoadedDialect("hlo") != nullptr;
  }

  llvm::Expected<OwnedModule> parse(StringRef text, StringRef path, MLIRContext &context,
                                    const EarlierStage &earlier) const override {
    if (!looksLikeHlo(text) && looksLikeStableHlo(text)) {
      llvm::Expected<std::string> converted = convertStableHlo(text, limitsOf(&context));
      if (!converted)
        return makeError("{0}: cannot read it as StableHLO: {1}", path,
                         llvm::toString(converted.takeError()));
      return parseInNormalForm(*converted, path.str() + " (as HLO)", context);
    }
    llvm::Expected<OwnedModule> module = parseInNormalForm(text, path, context);
    if (!module || !isPartitioned(**module))
      return module;
    llvm::Expected<bool> hasPorts =
        earlier.isAllThereIs ? false : adoptPortsFromBeside(**module, path);
    if (!hasPorts)
      return hasPorts.takeError();
    if (!*hasPorts && earlier.module)
      adoptPorts(**module, earlier.module, earlier.isLastGlobal);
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
  StringRef listingCommand() const override { return "shardcheck ops --hlo"; }
  StringRef nameOf(Operation *op) const override { return Op(op).opcode(); }
  SmallVector<FlatSymbolRefAttr> calleesOf(Operation *op) const override {
    return hlo::calleesOf(op);
  }

  symbolic::Formula formulaOf(Operation *op) const override { return findFormula(op); }
  std::string keyOf(Operation *op) const override { return hlo::keyOf(op); }
  bool mayFailOnValues(Operation *) const override { return false; }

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

  NumberRange rangeOfResult(Operation *op,
                            function_ref<NumberRange(Value)> rangeOf) const override {
    return hlo::rangeOfResult(op, rangeOf);
  }

  std::optional<KnownFinding> knownFinding(StringRef pass, Operation *op) const override {
    return findKnownWrongValue(pass, op);
  }

  bool partitions(StringRef pass) const override { return pass == partitioningPass; }
  llvm::Expected<std::vector<DumpedCompilation>> findCompilations(StringRef folder,
                                                                  const Limits &) const override {
    return hlo::findCompilations(folder);
  }
  std::vector<std::string> dumpEnvironment(const DumpRequest &request) const override {
    return hlo::dumpEnvironment(request);
  }
};

} // namespace

const FrontEnd &frontEnd() {
  static const HloFrontEnd instance;
  return instance;
}

} // namespace shardcheck::hlo
