#include "reference/symbolic/movement.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::symbolic {
namespace {

SymbolicTensor rearranged(const SymbolicTensor &tensor, ShapeRef shape,
                          llvm::function_ref<Terms(Index)> sourceOf) {
  return SymbolicTensor::of(tensor.pool(), tensor.dtype, shape,
                            [&](Index index) { return tensor.at(sourceOf(index)); });
}

/// Splits in the middle, so that many parts make a shallow term.
Term elementOfParts(llvm::ArrayRef<SymbolicTensor> parts, int64_t axis, Terms index) {
  if (parts.size() == 1)
    return parts.front().at(index);
  llvm::ArrayRef<SymbolicTensor> front = parts.take_front(parts.size() / 2);
  int64_t length = 0;
  for (const SymbolicTensor &part : front)
    length += part.shape[axis];
  Term isInFront = isLess(index[axis], length);
  Term inFront = elementOfParts(front, axis, index);
  index[axis] = plus(index[axis], -length);
  return choice(isInFront, inFront, elementOfParts(parts.drop_front(front.size()), axis, index));
}

} // namespace

void requireShape(const SymbolicTensor &tensor, ShapeRef shape) {
  if (ShapeRef(tensor.shape) != shape)
    fault("expected the shape {0}, but got {1}", shapeText(shape), shapeText(tensor.shape));
}

void requireSameDType(llvm::ArrayRef<SymbolicTensor> tensors) {
  for (const SymbolicTensor &tensor : tensors)
    require(tensor.dtype == tensors.front().dtype, "the operands differ in their dtypes");
}

SymbolicTensor reshaped(const SymbolicTensor &tensor, ShapeRef shape) {
  if (numElements(shape) != tensor.size())
    fault("cannot reshape {0} to {1}", shapeText(tensor.shape), shapeText(shape));
  return rearranged(tensor, shape, [&](Index index) {
    // Axes are regrouped only within the runs whose sizes agree, which keeps the terms simple.
    Terms source;
    ShapeRef from = tensor.shape;
    for (ShapeRef to = shape; !from.empty();) {
      size_t numFrom = 1;
      size_t numTo = 0;
      while (!tensor.isEmpty() &&
             numElements(from.take_front(numFrom)) != numElements(to.take_front(numTo)))
        ++(numElements(from.take_front(numFrom)) < numElements(to.take_front(numTo)) ? numFrom
                                                                                     : numTo);
      Term position = positionOf(tensor.pool(), index.take_front(numTo), to.take_front(numTo));
      llvm::append_range(source, indexAt(position, from.take_front(numFrom)));
      from = from.drop_front(numFrom);
      to = to.drop_front(numTo);
      index = index.drop_front(numTo);
    }
    return source;
  });
}

SymbolicTensor transposed(const SymbolicTensor &tensor, ShapeRef permutation) {
  require(std::ssize(permutation) == tensor.rank(), "the permutation has the wrong length");
  return rearranged(tensor, kernels::sizesAlong(tensor.shape, permutation), [&](Index index) {
    Terms source(index.size());
    for (auto [axis, component] : llvm::zip(permutation, index))
      source[axis] = component;
    return source;
  });
}

SymbolicTensor untransposed(const SymbolicTensor &tensor, ShapeRef permutation) {
  kernels::requireAxes(std::ssize(permutation), permutation);
  Shape inverse(permutation.size());
  for (auto [axis, target] : llvm::enumerate(permutation))
    inverse[target] = axis;
  return transposed(tensor, inverse);
}

SymbolicTensor broadcastTo(const SymbolicTensor &tensor, ShapeRef shape) {
  if (ShapeRef(kernels::broadcastShapes(tensor.shape, shape)) != shape)
    fault("cannot broadcast {0} to {1}", shapeText(tensor.shape), shapeText(shape));
  return SymbolicTensor::of(tensor.pool(), tensor.dtype, shape,
                            [&](Index index) { return tensor.broadcastAt(index); });
}

SymbolicTensor spreadOver(const SymbolicTensor &tensor, ShapeRef shape, ShapeRef axes) {
  requireShape(tensor, kernels::sizesAlong(shape, axes));
  return rearranged(tensor, shape, [&](Index index) {
    return llvm::map_to_vector<6>(axes, [&](int64_t axis) { return index[axis]; });
  });
}

SymbolicTensor reversedAlong(const SymbolicTensor &tensor, ShapeRef axes) {
  kernels::requireAxes(tensor.rank(), axes);
  return rearranged(tensor, tensor.shape, [&](Index index) {
    Terms source(index);
    for (int64_t axis : axes)
      source[axis] = plus(times(index[axis], -1), tensor.shape[axis] - 1);
    return source;
  });
}

SymbolicTensor concatenated(llvm::ArrayRef<SymbolicTensor> parts, int64_t axis) {
  require(!parts.empty(), "there is nothing to join");
  requireSameDType(parts);
  const SymbolicTensor &first = parts.front();
  axis = normalizeAxis(axis, first.rank());
  Shape shape = first.shape;
  int64_t length = 0;
  for (const SymbolicTensor &part : parts) {
    length += shape[axis] = kernels::checkedCount(part.dim(axis), "a size");
    requireShape(part, shape);
  }
  shape[axis] = length;
  return SymbolicTensor::of(first.pool(), first.dtype, shape,
                            [&](Index index) { return elementOfParts(parts, axis, Terms(index)); });
}

SymbolicTensor paddedWith(const SymbolicTensor &tensor, Term value, ShapeRef before, ShapeRef after,
                          ShapeRef between) {
  Shape steps(tensor.rank(), 1);
  require(before.size() == steps.size() && after.size() == steps.size() &&
              (between.empty() || between.size() == steps.size()),
          "the padding must have {0} dimensions", steps.size());
  for (auto [step, gap] : llvm::zip(steps, between))
    step += kernels::checkedCount(gap, "the interior padding");
  Shape spans;
  Shape shape;
  for (auto [size, step, low, high] : llvm::zip(tensor.shape, steps, before, after)) {
    Integer span = size == 0 ? 0 : (Integer{size - 1} * step) + 1;
    require(span + low + high >= 0 && span + std::max<Integer>(Integer{low} + high, 0) <= INT64_MAX,
            "the padding is out of range");
    spans.push_back(static_cast<int64_t>(span));
    shape.push_back(static_cast<int64_t>(span + low + high));
  }
  return SymbolicTensor::of(tensor.pool(), tensor.dtype, shape, [&](Index index) {
    Terms source;
    Terms conditions;
    for (auto [component, low, step, span] : llvm::zip(index, before, steps, spans)) {
      Term shifted = plus(component, -Integer{low});
      source.push_back(quotient(shifted, step));
      conditions.append({isInside(shifted, span), isZero(remainder(shifted, step))});
    }
    return tensor.isEmpty() ? value
                            : choice(allOf(tensor.pool(), conditions), tensor.at(source), value);
  });
}

SymbolicTensor strided(const SymbolicTensor &tensor, ShapeRef shape, ShapeRef start,
                       ShapeRef steps) {
  require(std::ssize(shape) == tensor.rank() && start.size() == shape.size() &&
              steps.size() == shape.size(),
          "the slice must have {0} dimensions", tensor.rank());
  return rearranged(tensor, shape, [&](Index index) {
    Terms source;
    for (auto [component, first, step] : llvm::zip(index, start, steps))
      source.push_back(plus(times(component, step), first));
    require(numElements(shape) == 0 || isInside(tensor.pool(), source, tensor.shape)->isConstant(1),
            "the slice sticks out of its operand");
    return source;
  });
}

Terms clampedStart(Index start, ShapeRef block, ShapeRef whole) {
  require(start.size() == whole.size() && block.size() == whole.size(),
          "a block needs a start and a size for each of {0} axes", whole.size());
  Terms moved;
  for (auto [component, size, limit] : llvm::zip(start, block, whole)) {
    require(size >= 0 && size <= limit, "a block of {0} does not fit into {1}", size, limit);
    moved.push_back(size == limit ? component->pool->constant(0)
                                  : clamped(component, 0, limit - size));
  }
  return moved;
}

SymbolicTensor blockAt(const SymbolicTensor &tensor, Index start, ShapeRef sizes) {
  require(start.size() == sizes.size(), "a block needs a start for each axis");
  return rearranged(tensor, sizes, [&](Index index) {
    Terms source;
    for (auto [component, first] : llvm::zip(index, start))
      source.push_back(plus(component, first));
    return source;
  });
}

SymbolicTensor withBlock(const SymbolicTensor &tensor, Index start, const SymbolicTensor &block) {
  requireSameDType({tensor, block});
  require(std::ssize(start) == tensor.rank() && block.rank() == tensor.rank(),
          "a block needs a start and a size for each axis");
  return SymbolicTensor::of(tensor.pool(), tensor.dtype, tensor.shape, [&](Index index) {
    Terms inner;
    for (auto [component, first] : llvm::zip(index, start))
      inner.push_back(minus(component, first));
    return block.isEmpty() ? tensor.element
                           : choice(isInside(tensor.pool(), inner, block.shape), block.at(inner),
                                    tensor.element);
  });
}

} // namespace shardcheck::symbolic
