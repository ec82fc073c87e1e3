#include "frontends/tensorflow/edits/editor.h"

#include "frontends/tensorflow/edits/edits.h"
#include "frontends/tensorflow/front_end.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck {
namespace {

bool layoutFits(const Layout &layout, mlir::Type type) {
  mlir::TensorType tensor = valueTypeOf(type);
  if (layout.isEmpty() || layout.isMaximal() || !tensor || !tensor.hasRank())
    return true;
  return layout.rank() == tensor.getRank() &&
         llvm::all_of(llvm::seq(layout.rank()), [&](int64_t axis) {
           return tensor.isDynamicDim(axis) ||
                  tensor.getDimSize(axis) % layout.numShards(axis) == 0;
         });
}

using namespace edits;

constexpr std::array editKinds{inlineBody,     cutAfterOp,        dropResult,          dropEffect,
                               bypassOp,       replaceByArgument, dropModuleAttribute, dropReplica,
                               simplifyLayout, shrinkMesh,        shrinkSize};

/// Null if the module is no program.
mlir::func::FuncOp entryToEdit(mlir::ModuleOp module) {
  auto signature = llvm::expectedToOptional(tensorFlowFrontEnd().readSignature(module));
  return signature ? signature->entry : nullptr;
}

OwnedModule editedCopy(mlir::func::FuncOp entry,
                       llvm::function_ref<void(mlir::func::FuncOp)> edit) {
  OwnedModule copy = entry->getParentOfType<mlir::ModuleOp>().clone();
  entry = copy->lookupSymbol<mlir::func::FuncOp>(entry.getSymNameAttr());
  edit(entry);
  removeDeadCode(entry);
  reinferShapes(entry);
  return copy;
}

class TensorFlowEditor final : public ProgramEditor {
public:
  size_t numEditKinds() const override { return editKinds.size(); }

  Candidates candidates(mlir::ModuleOp module, size_t kind) const override {
    mlir::func::FuncOp entry = entryToEdit(module);
    Candidates all;
    for (size_t index : llvm::seq(entry ? editKinds[kind](entry).size() : 0))
      all.emplace_back([=] {
        return editedCopy(entry, [&](mlir::func::FuncOp copy) { editKinds[kind](copy)[index](); });
      });
    return all;
  }

  OwnedModule tidied(mlir::ModuleOp module) const override {
    mlir::func::FuncOp entry = entryToEdit(module);
    return entry ? editedCopy(entry, [](mlir::func::FuncOp) {}) : nullptr;
  }

  bool placementsFit(mlir::func::FuncOp entry) const override {
    bool allFit = true;
    auto check = [&](mlir::Attribute attr, mlir::Type type) {
      Layout layout;
      bool isUnreadable = llvm::errorToBool(layoutFromAttr(attr).moveInto(layout));
      allFit = allFit && !isUnreadable && layoutFits(layout, type);
    };
    for (auto [index, type] : llvm::enumerate(entry.getArgumentTypes()))
      check(entry.getArgAttr(index, annotation::argLayout), type);
    for (auto [index, type] : llvm::enumerate(entry.getResultTypes()))
      check(entry.getResultAttr(index, annotation::defaultLayout), type);
    entry->getParentOp()->walk([&](mlir::Operation *op) {
      if (op->getNumResults() == 1)
        check(op->getAttr("layout"), op->getResult(0).getType());
    });
    return allFit;
  }

  int64_t countOps(mlir::ModuleOp module) const override {
    int64_t count = 0;
    module.walk([&](mlir::Operation *op) {
      llvm::StringRef name = op->getName().getStringRef();
      if (name.starts_with("tf.") &&
          !llvm::is_contained({"tf.Const", "tf.Yield", "tf.DTensorLayout"}, name))
        ++count;
    });
    return count;
  }
};

} // namespace

const ProgramEditor &tensorFlowEditor() {
  static const TensorFlowEditor editor;
  return editor;
}

} // namespace shardcheck
