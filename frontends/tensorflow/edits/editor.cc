#include "frontends/tensorflow/edits/editor.h"

#include "frontends/tensorflow/edits/edits.h"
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

class TensorFlowEditor final : public ProgramEditor {
public:
  llvm::ArrayRef<EditKind> editKinds() const override {
    using namespace edits;
    static constexpr std::array kinds{
        inlineBody,          cutAfterOp,  dropResult,     dropEffect, bypassOp,  replaceByArgument,
        dropModuleAttribute, dropReplica, simplifyLayout, shrinkMesh, shrinkSize};
    return kinds;
  }

  void tidy(mlir::func::FuncOp entry) const override {
    edits::removeDeadCode(entry);
    edits::reinferShapes(entry);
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
