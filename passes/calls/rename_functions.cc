#include "mlir/IR/AttrTypeSubElements.h"
#include "passes/declarations.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORFUNCTIONRENAMING
#include "passes/passes.h.inc"

namespace {

/// TensorFlow keeps the functions of all compilations in one library, where names must not clash.
struct RenameFunctions : impl::DTensorFunctionRenamingBase<RenameFunctions> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    Attribute given = module->getAttr("dtensor.cache_key");
    auto key = dyn_cast_or_null<StringAttr>(given);
    if (given && !key) {
      module.emitOpError("needs a string as its 'dtensor.cache_key'");
      return signalPassFailure();
    }
    if (!key || key.empty())
      return markAllAnalysesPreserved();

    SymbolTable symbols(module);
    SmallVector<func::FuncOp> renamed;
    for (auto function : module.getOps<func::FuncOp>())
      if (function.isPrivate() && !function.isExternal())
        renamed.push_back(function);
    for (func::FuncOp function : renamed)
      symbols.remove(function);
    DenseMap<Attribute, Attribute> newNames;
    for (func::FuncOp function : renamed) {
      Attribute before = FlatSymbolRefAttr::get(function);
      function.setName((function.getName() + key.getValue()).str());
      newNames[before] = FlatSymbolRefAttr::get(symbols.insert(function));
    }
    AttrTypeReplacer replacer;
    replacer.addReplacement([&](FlatSymbolRefAttr name) {
      return std::pair(newNames.lookup_or(name, name), WalkResult::skip());
    });
    replacer.recursivelyReplaceElementsIn(module);
  }
};

} // namespace
} // namespace shardcheck::passes
