#include "reference/symbolic/reduction.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/symbolic/movement.h"

namespace shardcheck::symbolic {
namespace {

using kernels::joined;
using kernels::otherAxes;
using kernels::sizesAlong;

/// The element whose index has these components along these axes, which must be all.
Term elementAlong(const SymbolicTensor &tensor, ShapeRef axes, std::initializer_list<Index> parts) {
  Terms index(tensor.rank());
  for (Index part : parts)
    for (Term component : part)
      index[axes.consume_front()] = component;
  return tensor.at(index);
}

} // namespace

SymbolicTensor mapped(FormulaCall &call, DType dtype, llvm::ArrayRef<SymbolicTensor> operands,
                      llvm::function_ref<Term(Index)> elementOf) {
  requireSameDType(operands);
  Shape shape;
  for (const SymbolicTensor &operand : operands)
    shape = kernels::broadcastShapes(shape, operand.shape);
  return call.tensor(dtype, shape, [&](Index index) {
    return elementOf(llvm::map_to_vector<3>(
        operands, [&](const SymbolicTensor &operand) { return operand.broadcastAt(index); }));
  });
}

SymbolicTensor combined(FormulaCall &call, Fold fold, const SymbolicTensor &a,
                        const SymbolicTensor &b) {
  return mapped(call, a.dtype, {a, b}, [&](Index x) { return combine(fold, a.dtype, x[0], x[1]); });
}

SymbolicTensor subtracted(FormulaCall &call, const SymbolicTensor &a, const SymbolicTensor &b) {
  return mapped(call, a.dtype, {a, b}, [&](Index x) { return subtract(a.dtype, x[0], x[1]); });
}

SymbolicTensor divided(FormulaCall &call, const SymbolicTensor &a, const SymbolicTensor &b) {
  return mapped(call, a.dtype, {a, b}, [](Index x) { return divide(x[0], x[1]); });
}

SymbolicTensor conjugated(FormulaCall &call, const SymbolicTensor &tensor) {
  if (kindOf(tensor.dtype) != Kind::Complex)
    return tensor;
  return mapped(call, tensor.dtype, tensor, [](Index x) { return conjugate(x[0]); });
}

SymbolicTensor convertedTo(FormulaCall &call, const SymbolicTensor &tensor, DType dtype) {
  Term element = converted(tensor.element, tensor.dtype, dtype);
  if (!element)
    throw Unsupported("there is no lemma for these dtypes");
  return element == tensor.element
             ? SymbolicTensor{dtype, tensor.shape, element}
             : call.tensor(dtype, tensor.shape, [&](Index) { return element; });
}

SymbolicTensor foldedAlong(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                           ShapeRef axes) {
  Shape kept = otherAxes(tensor.rank(), axes);
  return call.tensor(tensor.dtype, sizesAlong(tensor.shape, kept), [&](Index index) {
    return foldOver(
        call.pool, fold, tensor.dtype, sizesAlong(tensor.shape, axes),
        [&](Index inner) { return elementAlong(tensor, joined({kept, axes}), {index, inner}); });
  });
}

SymbolicTensor contracted(FormulaCall &call, const SymbolicTensor &a, kernels::ContractedAxes ofA,
                          const SymbolicTensor &b, kernels::ContractedAxes ofB) {
  requireSameDType({a, b});
  Shape freeOfA = otherAxes(a.rank(), joined({ofA.batch, ofA.summed}));
  Shape freeOfB = otherAxes(b.rank(), joined({ofB.batch, ofB.summed}));
  Shape batch = sizesAlong(a.shape, ofA.batch);
  Shape summed = sizesAlong(a.shape, ofA.summed);
  require(batch == sizesAlong(b.shape, ofB.batch) && summed == sizesAlong(b.shape, ofB.summed),
          "the factors do not fit each other");
  Shape shape = joined({batch, sizesAlong(a.shape, freeOfA), sizesAlong(b.shape, freeOfB)});
  return call.tensor(a.dtype, shape, [&](Index index) {
    Index inBatch = index.take_front(batch.size());
    return foldOver(call.pool, Fold::Sum, a.dtype, summed, [&](Index inner) {
      return multiply(a.dtype,
                      elementAlong(a, joined({ofA.batch, freeOfA, ofA.summed}),
                                   {index.drop_back(freeOfB.size()), inner}),
                      elementAlong(b, joined({ofB.batch, freeOfB, ofB.summed}),
                                   {inBatch, index.take_back(freeOfB.size()), inner}));
    });
  });
}

} // namespace shardcheck::symbolic
