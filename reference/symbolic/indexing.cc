#include "reference/symbolic/indexing.h"

#include "reference/math/operands.h"
#include "reference/symbolic/indexed_blocks.h"
#include "reference/symbolic/movement.h"

namespace shardcheck::symbolic {
namespace {

using kernels::BadIndex;

void requireIndices(const SymbolicTensor &indices) {
  require(kindOf(indices.dtype) == Kind::Integer, "the indices must be integers");
  // Kernels read such an index by its bits, as a negative one if it is large.
  if (indices.dtype == DType::U64 && indices.element->high > INT64_MAX)
    throw Unsupported("there is no lemma for indices of this dtype");
}

/// A tensor whose rows, along its last axis, point into another.
struct IndexRows {
  IndexRows(const SymbolicTensor &indices, ShapeRef target) : indices(indices) {
    requireIndices(indices);
    require(indices.dim(-1) <= std::ssize(target),
            "indices of {0} axes point into a tensor of rank {1}", indices.dim(-1), target.size());
    listed = ShapeRef(indices.shape).drop_back();
    indexed = target.take_front(indices.dim(-1));
    selected = kernels::joined({listed, target.drop_front(indexed.size())});
  }

  Terms at(Index row) const {
    return llvm::map_to_vector<6>(llvm::seq(indexed.size()), [&](size_t component) {
      Terms index(row);
      index.push_back(indices.pool().constant(component));
      return indices.at(index);
    });
  }

  void enforce(FormulaCall &call, BadIndex policy) const {
    if (policy == BadIndex::Dropped)
      return;
    call.failsUnless(listed, [&](Index row) {
      Terms conditions;
      for (auto [component, size] : llvm::zip(at(row), indexed))
        conditions.push_back(policy == BadIndex::Faults ? isInside(component, size)
                                                        : isLess(component, size));
      return allOf(call.pool, conditions);
    });
  }

  const SymbolicTensor &indices;
  ShapeRef listed;
  ShapeRef indexed;
  /// The shape of all that the rows point to.
  Shape selected;
};

} // namespace

SymbolicTensor gatheredSlices(FormulaCall &call, const SymbolicTensor &operand,
                              const SymbolicTensor &indices, int64_t axis, int64_t batchRank) {
  requireIndices(indices);
  axis = normalizeAxis(axis, operand.rank());
  batchRank += batchRank < 0 ? indices.rank() : 0;
  require(batchRank >= 0 && batchRank <= std::min(axis, indices.rank()),
          "{0} batch axes do not fit axis {1} and indices of rank {2}", batchRank, axis,
          indices.rank());
  ShapeRef sizes = operand.shape;
  ShapeRef perBatch = ShapeRef(indices.shape).drop_front(batchRank);
  requireShape(indices, kernels::joined({sizes.take_front(batchRank), perBatch}));
  Shape shape = kernels::joined({sizes.take_front(axis), perBatch, sizes.drop_front(axis + 1)});
  if (numElements(shape) > 0)
    call.failsUnless(indices.shape,
                     [&](Index index) { return isInside(indices.at(index), sizes[axis]); });
  return SymbolicTensor::of(call.pool, operand.dtype, shape, [&](Index index) {
    Terms inIndices(index.take_front(batchRank));
    llvm::append_range(inIndices, index.slice(axis, perBatch.size()));
    Terms source(index.take_front(axis));
    source.push_back(indices.at(inIndices));
    llvm::append_range(source, index.drop_front(axis + perBatch.size()));
    return operand.at(source);
  });
}

SymbolicTensor gatheredRows(FormulaCall &call, const SymbolicTensor &operand,
                            const SymbolicTensor &indices, BadIndex policy) {
  IndexRows rows(indices, operand.shape);
  rows.enforce(call, policy);
  return SymbolicTensor::of(call.pool, operand.dtype, rows.selected, [&](Index index) {
    Terms source = rows.at(index.take_front(rows.listed.size()));
    Term isKept = policy == BadIndex::Faults ? call.pool.constant(1)
                                             : isInside(call.pool, source, rows.indexed);
    llvm::append_range(source, index.drop_front(rows.listed.size()));
    Term element = operand.at(source);
    return choice(isKept, element, numberOf(call.pool, operand.dtype, 0));
  });
}

SymbolicTensor scatteredRows(FormulaCall &call, Fold fold, const SymbolicTensor &operand,
                             const SymbolicTensor &indices, const SymbolicTensor &updates,
                             BadIndex policy) {
  if (operand.dtype > (fold == Fold::Replace ? DType::String : DType::C128) ||
      (fold != Fold::Replace && isIdempotent(fold) && kindOf(operand.dtype) == Kind::Complex))
    throw Unsupported("there is no lemma for these dtypes");
  IndexRows rows(indices, operand.shape);
  requireSameDType({operand, updates});
  requireShape(updates, rows.selected);
  rows.enforce(call, policy);
  if (operand.size() == 0)
    return operand;
  Shape blockAxes = kernels::axesFrom(std::ssize(rows.listed), updates.rank());
  Shape indexedAxes = kernels::axesFrom(0, std::ssize(rows.indexed));
  return scatteredBlocks(call, fold, operand, indices,
                         {.blockAxes = blockAxes,
                          .droppedAxes = indexedAxes,
                          .indexedAxes = indexedAxes,
                          .componentAxis = indices.rank() - 1},
                         updates);
}

SymbolicTensor oneHot(const SymbolicTensor &indices, int64_t depth, const SymbolicTensor &on,
                      const SymbolicTensor &off) {
  requireIndices(indices);
  requireSameDType({on, off});
  Shape shape = kernels::joined({indices.shape, depth});
  numElements(shape);
  return SymbolicTensor::of(indices.pool(), on.dtype, shape, [&](Index index) {
    return choice(isEqual(indices.element, index.back()), on.only(), off.only());
  });
}

} // namespace shardcheck::symbolic
