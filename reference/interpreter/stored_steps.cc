#include "reference/interpreter/stored_steps.h"

#include "reference/tensor/tensor_attr.h"
#include "support/random_bits.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck {
namespace {

/// 0 for an op whose results the store cannot name.
uint64_t keyOfOp(mlir::Operation *op, const DialectSemantics &dialect) {
  uint64_t key = llvm::xxh3_64bits(dialect.keyOf(op));
  for (mlir::Type type : op->getResultTypes()) {
    std::optional<DType> dtype = dtypeOf(type);
    if (!dtype || kindOf(*dtype) > Kind::Complex)
      return 0;
    key = mixBits(key, static_cast<uint64_t>(*dtype));
    if (auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type))
      for (int64_t size : ranked.getShape())
        key = mixBits(key, size);
  }
  return key | 1;
}

ValueStore::Cost costOf(const Step &step, llvm::ArrayRef<Tensor> operands) {
  if (!combinesMany(step.semantics->rounding))
    return ValueStore::Cost::Low;
  // A sum of products has two tensors, and a reduction one.
  auto isLarge = [](const Tensor &operand) {
    return isFloating(operand.dtype()) && operand.size() > 1;
  };
  return llvm::count_if(operands, isLarge) > 1 ? ValueStore::Cost::Highest : ValueStore::Cost::High;
}

/// Such a step costs less to run than to look up, and a long loop has millions of them.
bool isTiny(const Step &step, llvm::ArrayRef<Tensor> operands) {
  return llvm::all_of(
             operands,
             [](const Tensor &operand) { return operand.size() <= ValueStore::fewElements; }) &&
         llvm::all_of(step.op->getResultTypes(), [](mlir::Type type) {
           auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
           return shaped && shaped.hasStaticShape() &&
                  shaped.getNumElements() <= ValueStore::fewElements;
         });
}

} // namespace

bool areStorable(llvm::ArrayRef<Tensor> values) {
  return llvm::all_of(values,
                      [](const Tensor &value) { return value && value.kind() <= Kind::Complex; });
}

std::optional<Tensors> runStored(const Step &step, const Context &context) {
  Machine &machine = context.machine;
  llvm::SmallVector<Tensor, 4> operands;
  for (Slot slot : step.operands)
    operands.push_back((*context.frame)[slot]);
  if (!areStorable(operands) || isTiny(step, operands))
    return std::nullopt;
  if (!step.key)
    step.key = keyOfOp(step.op, machine.dialect);
  if (*step.key == 0)
    return std::nullopt;
  context.enter(step);
  // The sizes of a sum's terms are not worth computing deferred ones for.
  Decision decision = step.semantics->decision;
  if (machine.options.watcher && decision != Decision::None &&
      (decision != Decision::Addition ||
       llvm::none_of(operands, [](const Tensor &t) { return t.deferredDepth() > 0; })))
    machine.options.watcher->onDecision(machine.at, operands);
  return machine.options.store->resultsOf(
      *step.key, operands, costOf(step, operands), [&step](llvm::ArrayRef<Tensor> values) {
        WideHost host;
        Tensors results = step.semantics->kernel({step.op, values, host});
        for (Tensor &result : results)
          if (!isFloating(result.dtype()) && llvm::none_of(values, [&](const Tensor &value) {
                return value.sharesElementsWith(result) && value.dtype() == result.dtype();
              }))
            result.round();
        return results;
      });
}

} // namespace shardcheck
