#include "reference/math/sorting.h"
#include "frontends/hlo/kernels/applied_computation.h"
#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/bits.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

std::vector<int64_t> positionsInOrder(const OpCall &call) {
  hlo::AppliedComputation comparator(call.op, "to_apply");
  int64_t axis = onlyDimension(call.op, call[0].rank());
  if (auto compared = comparator.sortKeys(call.operands, call.host)) {
    auto [comparison, keys] = *compared;
    llvm::StringRef direction = comparison.word("direction");
    if ((direction == "LT" || direction == "GT") && !keys.isPrecise())
      if (auto positions = positionsByKey(usesTotalOrder(comparison) ? totalOrderKeys(keys) : keys,
                                          axis, direction == "GT"))
        return std::move(*positions);
  }
  return sortedPositions(call[0].shape(), axis, [&](ShapeRef first, ShapeRef second) {
    return comparator.compare(call.operands, first, second, call.host);
  });
}

/// Always stable.
Tensors runSort(const OpCall &call) {
  ShapeRef shape = call[0].shape();
  for (const Tensor &operand : call.operands)
    requireShape(operand, shape, "each operand");
  std::vector<int64_t> positions = positionsInOrder(call);
  return llvm::map_to_vector<1>(call.operands,
                                [&](const Tensor &t) { return t.take(positions, shape); });
}

Tensors sortedKeysAndAxis(mlir::Operation *op, llvm::ArrayRef<Tensor> operands) {
  ShapeRef axes = hlo::Op(op).integers("dimensions");
  return {operands[0], Tensor::integer(DType::I64, axes.empty() ? 0 : axes.front())};
}

Tensors topInTotalOrder(const Tensor &operand, int64_t k, bool largest) {
  return withIndices(operand, extremePositions(totalOrderKeys(operand), k, largest), k, DType::I32);
}

Tensors runTopK(const OpCall &call) {
  hlo::Op op = call.op;
  return topInTotalOrder(call[0], op.integer("k"), op.flag("largest", true));
}

/// The CPU's library ignores the comparator that the call names.
Tensors runTopKCall(const OpCall &call) {
  ShapeRef shape = declaredShape(call.op);
  require(!shape.empty(), "the results cannot be scalars");
  return topInTotalOrder(call[0], shape.back(), true);
}

} // namespace

llvm::ArrayRef<HloKernel> hloSortingKernels() {
  using enum Trait;
  static const HloKernel kernels[] = {
      {"sort",
       1,
       {.kernel = runSort,
        .traits = MovesElements,
        .rounding = Rounding::Bitwise,
        .decision = Decision::BestAlongAxis,
        .decisionOperands = sortedKeysAndAxis}},
      {"topk",
       1,
       {.kernel = runTopK, .rounding = Rounding::Bitwise, .decision = Decision::BestAlongLastAxis}},
  };
  return kernels;
}

llvm::ArrayRef<HloKernel> hloSortingTargets() {
  static const HloKernel kernels[] = {
      {"TopK",
       1,
       {.kernel = runTopKCall,
        .rounding = Rounding::Bitwise,
        .decision = Decision::BestAlongLastAxis}},
  };
  return kernels;
}

} // namespace shardcheck::kernels
