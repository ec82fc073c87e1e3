#include "reference/symbolic/windows.h"

#include "reference/math/operands.h"
#include "reference/symbolic/movement.h"

namespace shardcheck::symbolic {
namespace {

/// The element under a tap of a window, or `fill` in the padding. The windows lie along `axes`.
/// `index` has the window's number on those, and the tensor's own index on the others.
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

/// The window that has an element of the input under a tap, and whether there is one.
std::pair<Terms, Term> windowOver(TermPool &pool, const kernels::Windows &windows, Index index,
                                  Index tap) {
  Terms window;
  Terms conditions;
  for (auto [axis, at, offset] : llvm::zip_equal(windows.axes(), index, tap)) {
    Term start =
        plus(minus(times(at, axis.inputDilation), times(offset, axis.dilation)), axis.padBefore);
    window.push_back(quotient(start, axis.stride));
    conditions.push_back(isZero(remainder(start, axis.stride)));
  }
  conditions.push_back(isInside(pool, window, windows.outputShape()));
  return {window, allOf(pool, conditions)};
}

/// How many of some features each group has. That is never 0, so that it can be a divisor.
int64_t featuresOfGroup(int64_t features, int64_t groups) {
  require(groups > 0 && features > 0 && features % groups == 0,
          "the features do not fall into {0} groups", groups);
  return features / groups;
}

} // namespace

Shape untouchedAxesOf(const kernels::Windows &windows) {
  Shape untouched;
  for (auto [number, axis] : llvm::enumerate(windows.axes()))
    if (axis.window == 1 && axis.stride == 1 && axis.inputDilation == 1 && axis.padBefore == 0 &&
        axis.output == axis.input)
      untouched.push_back(number);
  return untouched;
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

SymbolicTensor spreadOverWindows(FormulaCall &call, const SymbolicTensor &source,
                                 const kernels::Windows &windows) {
  requireShape(source, windows.outputShape());
  Term zero = numberOf(call.pool, source.dtype, 0);
  return call.tensor(source.dtype, windows.inputShape(), [&](Index index) {
    return foldOver(call.pool, Fold::Sum, source.dtype, windows.windowShape(), [&](Index tap) {
      auto [window, isThere] = windowOver(call.pool, windows, index, tap);
      return choice(isThere, source.at(window), zero);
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
      auto [window, isThere] = windowOver(call.pool, windows, index, tap);
      Term isBest = isEqual(best.at(window), positionOf(call.pool, tap, taps));
      return choice(both(isThere, isBest), source.at(window), numberOf(call.pool, source.dtype, 0));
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
  requireShape(filter, kernels::joined({windows.windowShape(), inputsOfGroup, outputs}));
  Shape spatial = kernels::axesFrom(1, std::ssize(windows.axes()) + 1);
  Term zero = numberOf(call.pool, input.dtype, 0);
  Shape shape = kernels::joined({input.dim(0), windows.outputShape(), outputs});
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

SymbolicTensor inputGradient(FormulaCall &call, const SymbolicTensor &filter,
                             const SymbolicTensor &gradient, const kernels::Windows &windows,
                             int64_t groups) {
  requireSameDType({filter, gradient});
  int64_t inputsOfGroup = featuresOfGroup(filter.dim(-2), 1);
  int64_t outputsOfGroup = featuresOfGroup(filter.dim(-1), groups);
  requireShape(filter, kernels::joined({windows.windowShape(), inputsOfGroup, filter.dim(-1)}));
  requireShape(gradient, kernels::joined({gradient.dim(0), windows.outputShape(), filter.dim(-1)}));
  Term zero = numberOf(call.pool, filter.dtype, 0);
  Shape shape = kernels::joined({gradient.dim(0), windows.inputShape(), groups * inputsOfGroup});
  Shape summed = kernels::joined({windows.windowShape(), outputsOfGroup});
  return call.tensor(filter.dtype, shape, [&](Index index) {
    Term group = quotient(index.back(), inputsOfGroup);
    return foldOver(call.pool, Fold::Sum, filter.dtype, summed, [&](Index inner) {
      Term feature = plus(times(group, outputsOfGroup), inner.back());
      auto [inGradient, isThere] =
          windowOver(call.pool, windows, index.drop_front().drop_back(), inner.drop_back());
      inGradient.insert(inGradient.begin(), index.front());
      inGradient.push_back(feature);
      Terms inFilter(inner.drop_back());
      inFilter.append({remainder(index.back(), inputsOfGroup), feature});
      Term fromWindow = choice(isThere, gradient.at(inGradient), zero);
      return multiply(filter.dtype, fromWindow, filter.at(inFilter));
    });
  });
}

SymbolicTensor filterGradient(FormulaCall &call, const SymbolicTensor &input,
                              const SymbolicTensor &gradient, const kernels::Windows &windows,
                              int64_t groups) {
  requireSameDType({input, gradient});
  int64_t inputsOfGroup = featuresOfGroup(input.dim(-1), groups);
  int64_t outputsOfGroup = featuresOfGroup(gradient.dim(-1), groups);
  Shape summed = kernels::joined({input.dim(0), windows.outputShape()});
  requireShape(gradient, kernels::joined({summed, gradient.dim(-1)}));
  Shape spatial = kernels::axesFrom(1, std::ssize(summed));
  Term zero = numberOf(call.pool, input.dtype, 0);
  Shape shape = kernels::joined({windows.windowShape(), inputsOfGroup, gradient.dim(-1)});
  return call.tensor(input.dtype, shape, [&](Index index) {
    Term group = quotient(index.back(), outputsOfGroup);
    return foldOver(call.pool, Fold::Sum, input.dtype, summed, [&](Index inner) {
      Terms inInput(inner);
      inInput.push_back(plus(times(group, inputsOfGroup), index.drop_back().back()));
      Terms inGradient(inner);
      inGradient.push_back(index.back());
      Term underTap = underWindow(input, windows, spatial, inInput, index.drop_back(2), zero);
      return multiply(input.dtype, underTap, gradient.at(inGradient));
    });
  });
}

} // namespace shardcheck::symbolic
