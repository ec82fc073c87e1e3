// What the reducer does after each edit.

#include "frontends/tensorflow/edits/edits.h"
#include "frontends/tensorflow/kernel.h"
#include "ir/annotations.h"

#include "mlir/IR/Iterators.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace shardcheck::edits {
namespace {

bool onlyComputes(TfOp op) { return op.info() && op.info()->effect == Effect::None; }

/// Runs the ops that need no more than their operands, on zeros where it knows no better.
class ShapeInference {
public:
  void infer(TfOp op) {
    const Kernel *kernel = onlyComputes(op) ? findKernel(*op.info()) : nullptr;
    try {
      auto operands =
          llvm::map_to_vector(op->getOperands(), [&](Value operand) { return sampleOf(operand); });
      if (!kernel || llvm::any_of(operands, std::logical_not()))
        return;
      for (auto [result, sample] : llvm::zip(op->getResults(), kernel->runAlone(op, operands))) {
        auto type = dyn_cast<RankedTensorType>(result.getType());
        if (type && type.hasStaticShape()) {
          result.setType(type.clone(sample.shape()));
          samples[result] = sample.rounded();
        }
      }
    } catch (const Fault &) {
      // The zeros may be to blame. If the program is, running it will tell.
      return;
    }
  }

private:
  Tensor sampleOf(Value value) const {
    if (auto found = samples.find(value); found != samples.end())
      return found->second;
    auto type = dyn_cast<RankedTensorType>(value.getType());
    std::optional<DType> dtype = dtypeOf(value.getType());
    if (!type || !type.hasStaticShape() || !dtype || kindOf(*dtype) > Kind::String)
      return {};
    return Tensor::zeros(*dtype, type.getShape());
  }

  llvm::DenseMap<Value, Tensor> samples;
};

} // namespace

void removeDeadCode(func::FuncOp entry) {
  auto module = entry->getParentOfType<ModuleOp>();
  module.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    bool onlyReads = TfOp(op).info() && TfOp(op).info()->effect == Effect::ReadsVariables;
    if (op->getNumResults() > 0 && op->use_empty() && (onlyReads || onlyComputes(op)))
      op->erase();
  });
  for (bool erased = true; erased;) {
    erased = false;
    for (auto function : llvm::make_early_inc_range(module.getOps<func::FuncOp>()))
      if (function != entry && SymbolTable::symbolKnownUseEmpty(function, module)) {
        function.erase();
        erased = true;
      }
  }
  // The device id, which is the first and has no layout, stays.
  BitVector unused(entry.getNumArguments());
  for (BlockArgument argument : entry.getArguments())
    unused[argument.getArgNumber()] =
        argument.use_empty() &&
        (argument.getArgNumber() > 0 || entry.getArgAttr(0, annotation::argLayout));
  (void)entry.eraseArguments(unused);
}

void reinferShapes(func::FuncOp entry) {
  ShapeInference inference;
  entry->getParentOp()->walk<WalkOrder::PreOrder>([&](Operation *op) { inference.infer(op); });
  entry.setType(FunctionType::get(entry.getContext(), entry.getArgumentTypes(),
                                  entry.front().back().getOperandTypes()));
}

} // namespace shardcheck::edits
