#include "delay_all_reduce.h"

#include "ir/tf_op.h"

#include "mlir/IR/BuiltinOps.h"

namespace {

using shardcheck::TfOp;

class DelayAllReduce
    : public mlir::PassWrapper<DelayAllReduce, mlir::OperationPass<mlir::ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DelayAllReduce)
  explicit DelayAllReduce(std::string opName) : opName(std::move(opName)) {}

  llvm::StringRef getName() const override { return "DelayAllReduce"; }
  llvm::StringRef getArgument() const override { return "delay-all-reduce"; }

  void runOnOperation() override {
    llvm::SmallVector<std::pair<mlir::Operation *, mlir::Operation *>> matches;
    getOperation().walk([&](mlir::Operation *unary) {
      if (!TfOp(unary).is(opName))
        return;
      mlir::Operation *sum = unary->getOperand(0).getDefiningOp();
      if (TfOp(sum).is("tf.DTensorAllReduce") && sum->hasOneUse() &&
          sum->getBlock() == unary->getBlock() &&
          sum->getAttrOfType<mlir::StringAttr>("reduce_op") == "Add")
        matches.emplace_back(sum, unary);
    });
    for (auto [sum, unary] : matches) {
      unary->replaceAllUsesWith(sum);
      unary->setOperand(0, sum->getOperand(0));
      sum->setOperand(0, unary->getResult(0));
      unary->moveBefore(sum);
      // It now gives partial sums, which no layout describes.
      unary->removeAttr("_layout");
    }
  }

private:
  std::string opName;
};

} // namespace

std::unique_ptr<mlir::Pass> createDelayAllReduce(std::string opName) {
  return std::make_unique<DelayAllReduce>(std::move(opName));
}
