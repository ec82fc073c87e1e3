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

SymbolicTensor withNewAxis(const SymbolicTensor &tensor, int64_t axis) {
  axis = normalizeAxis(axis, tensor.rank() + 1);
  Shape shape = tensor.shape;
  shape.insert(shape.begin() + axis, 1);
  return spreadOver(tensor, shape, kernels::otherAxes(std::ssize(shape), axis));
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

SymbolicTensors cutAlong(const SymbolicTensor &tensor, int64_t axis, ShapeRef sizes) {
  axis = normalizeAxis(axis, tensor.rank());
  Terms start(tensor.rank(), tensor.pool().constant(0));
  Shape shape = tensor.shape;
  SymbolicTensors parts;
  for (int64_t size : sizes) {
    shape[axis] = kernels::checkedCount(size, "a size");
    parts.push_back(blockAt(tensor, start, shape));
    start[axis] = plus(start[axis], size);
  }
  require(start[axis]->isConstant(tensor.shape[axis]),
          "{0} parts do not make up an axis of size {1}", sizes.size(), tensor.shape[axis]);
  return parts;
}

SymbolicTensor tiled(const SymbolicTensor &tensor, ShapeRef multiples) {
  require(std::ssize(multiples) == tensor.rank(), "each axis needs a multiple");
  Shape shape;
  for (auto [size, multiple] : llvm::zip(tensor.shape, multiples))
    shape.push_back(numElements({size, multiple}));
  return rearranged(tensor, shape, [&](Index index) {
    Terms source;
    for (auto [component, size] : llvm::zip(index, tensor.shape))
      source.push_back(remainder(component, std::max<int64_t>(size, 1)));
    return source;
  });
}

SymbolicTensor selected(const SymbolicTensor &condition, const SymbolicTensor &yes,
                        const SymbolicTensor &no) {
  require(condition.dtype == DType::Bool, "the condition must be of bools");
  requireSameDType({yes, no});
  Shape shape =
      kernels::broadcastShapes(condition.shape, kernels::broadcastShapes(yes.shape, no.shape));
  return SymbolicTensor::of(yes.pool(), yes.dtype, shape, [&](Index index) {
    Terms parts{condition.broadcastAt(index), yes.broadcastAt(index), no.broadcastAt(index)};
    return choice(parts[0], parts[1], parts[2]);
  });
}

SymbolicTensor mirrored(const SymbolicTensor &tensor, ShapeRef before, ShapeRef after,
                        bool repeatsEdge) {
  int64_t skipped = repeatsEdge ? 0 : 1;
  Shape shape;
  for (auto [size, low, high] : llvm::zip_equal(tensor.shape, before, after)) {
    require(std::max(low, high) <= std::max<int64_t>(size - skipped, 0),
            "a padding is too wide to mirror {0} elements", size);
    shape.push_back(low + size + high);
  }
  return rearranged(tensor, shape, [&](Index index) {
    Terms source;
    for (auto [component, size, low] : llvm::zip(index, tensor.shape, before)) {
      Term at = plus(component, -low);
      Term beforeStart = plus(times(at, -1), skipped - 1);
      Term afterEnd = plus(times(at, -1), (2 * size) - 1 - skipped);
      Term fromStart = choice(isLess(at, size), at, afterEnd);
      source.push_back(choice(isNonNegative(at), fromStart, beforeStart));
    }
    return source;
  });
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

Lattice::Lattice(ShapeRef whole, ShapeRef shape, ShapeRef strides, int64_t offset)
    : sizes(shape), start(whole.size(), 0), steps(whole.size(), 1), counts(whole.size(), 1) {
  if (numElements(shape) == 0)
    return;
  start = unflatten(offset, whole);
  for (auto [size, stride] : llvm::zip_equal(shape, strides)) {
    if (size == 1)
      continue;
    Shape next = unflatten(offset + stride, whole);
    int64_t axis = std::ranges::mismatch(start, next).in1 - start.begin();
    steps[axis] = next[axis] - start[axis];
    counts[axis] = size;
  }
}

SymbolicTensor Lattice::takenFrom(const SymbolicTensor &tensor) const {
  if (numElements(sizes) == 0)
    return {tensor.dtype, sizes, numberOf(tensor.pool(), tensor.dtype, 0)};
  return reshaped(strided(tensor, counts, start, steps), sizes);
}

SymbolicTensor Lattice::writtenInto(const SymbolicTensor &tensor,
                                    const SymbolicTensor &elements) const {
  requireSameDType({tensor, elements});
  requireShape(elements, sizes);
  if (elements.isEmpty())
    return tensor;
  return SymbolicTensor::of(tensor.pool(), tensor.dtype, tensor.shape, [&](Index index) {
    Terms inner;
    Terms conditions;
    for (auto [component, first, step, count] : llvm::zip(index, start, steps, counts)) {
      Term distance = times(plus(component, -first), step < 0 ? -1 : 1);
      inner.push_back(quotient(distance, std::abs(step)));
      conditions.append(
          {isInside(inner.back(), count), isZero(remainder(distance, std::abs(step)))});
    }
    Term written = reshaped(elements, counts).at(inner);
    return choice(allOf(tensor.pool(), conditions), written, tensor.element);
  });
}

} // namespace shardcheck::symbolic
