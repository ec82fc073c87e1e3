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

Term underWindow(const SymbolicTensor &tensor, const kernels::Windows &windows, ShapeRef axes,
                 Index index, Index tap, Term fill) {
  Terms source(index);
  Terms conditions;
  for (auto [axis, window, offset] : llvm::zip_equal(axes, windows.axes(), tap)) {
    require(tensor.dim(axis) == window.input, "the windows are for another shape");
    Term at = plus(plus(times(index[axis], window.stride), times(offset, window.dilation)),
                   -window.padBefore);
    source[axis] = quotient(at, window.inputDilation);
    conditions.append({isInside(at, (Integer{window.input - 1} * window.inputDilation) + 1),
                       isZero(remainder(at, window.inputDilation))});
  }
  return choice(allOf(tensor.pool(), conditions), tensor.at(source), fill);
}

SymbolicTensor foldedWindows(FormulaCall &call, Fold fold, const SymbolicTensor &tensor,
                             const kernels::Windows &windows) {
  Shape axes = kernels::axesFrom(0, tensor.rank());
  Term identity = identityOf(call.pool, fold, tensor.dtype);
  return call.tensor(tensor.dtype, windows.outputShape(), [&](Index index) {
    return foldOver(call.pool, fold, tensor.dtype, windows.windowShape(), [&](Index tap) {
      return underWindow(tensor, windows, axes, index, tap, identity);
    });
  });
}

SymbolicTensor spreadToMaxima(FormulaCall &call, const SymbolicTensor &operand,
                              const SymbolicTensor &source, const kernels::Windows &windows) {
  requireShape(source, windows.outputShape());
  if (kindOf(operand.dtype) != Kind::Real)
    throw Unsupported("there is no lemma for these dtypes");
  Shape axes = kernels::axesFrom(0, operand.rank());
  Shape taps = windows.windowShape();
  SymbolicTensor best = call.tensor(DType::I64, source.shape, [&](Index index) {
    return firstLargestOf(call.pool, taps, [&](Index tap) {
      return underWindow(operand, windows, axes, index, tap, call.pool.real(-HUGE_VAL));
    });
  });
  return call.tensor(source.dtype, operand.shape, [&](Index index) {
    return foldOver(call.pool, Fold::Sum, source.dtype, taps, [&](Index tap) {
      Terms window;
      Terms conditions;
      for (auto [axis, at, offset] : llvm::zip_equal(windows.axes(), index, tap)) {
        Term start = plus(minus(times(at, axis.inputDilation), times(offset, axis.dilation)),
                          axis.padBefore);
        window.push_back(quotient(start, axis.stride));
        conditions.push_back(isZero(remainder(start, axis.stride)));
      }
      conditions.append({isInside(call.pool, window, source.shape),
                         isEqual(best.at(window), positionOf(call.pool, tap, taps))});
      return choice(allOf(call.pool, conditions), source.at(window),
                    numberOf(call.pool, source.dtype, 0));
    });
  });
}

SymbolicTensor convolved(FormulaCall &call, const SymbolicTensor &input,
                         const SymbolicTensor &filter, const kernels::Windows &windows,
                         int64_t groups) {
  requireSameDType({input, filter});
  int64_t outputs = filter.dim(-1);
  require(groups > 0 && input.dim(-1) % groups == 0 && outputs % groups == 0,
          "the features do not fall into {0} groups", groups);
  int64_t inputsOfGroup = input.dim(-1) / groups;
  requireShape(filter, joined({windows.windowShape(), inputsOfGroup, outputs}));
  Shape spatial = kernels::axesFrom(1, std::ssize(windows.axes()) + 1);
  Term zero = numberOf(call.pool, input.dtype, 0);
  Shape shape = joined({input.dim(0), windows.outputShape(), outputs});
  return call.tensor(input.dtype, shape, [&](Index index) {
    Term group = quotient(index.back(), std::max<int64_t>(outputs / groups, 1));
    return foldOver(
        call.pool, Fold::Sum, input.dtype, ShapeRef(filter.shape).drop_back(), [&](Index inner) {
          Terms inInput(index);
          inInput.back() = plus(times(group, inputsOfGroup), inner.back());
          Terms inFilter(inner);
          inFilter.push_back(index.back());
          return multiply(input.dtype,
                          underWindow(input, windows, spatial, inInput, inner.drop_back(), zero),
                          filter.at(inFilter));
        });
  });
}

} // namespace shardcheck::symbolic
