#include "reference/symbolic/indexed_blocks.h"

#include "reference/math/operands.h"
#include "reference/symbolic/movement.h"
#include "reference/symbolic/reduction.h"

namespace shardcheck::symbolic {
namespace {

/// Where each block starts in the operand. Blocks are told apart by an index into `batch`.
struct BlockStarts {
  BlockStarts(ShapeRef operand, const SymbolicTensor &indices,
              const kernels::BlockIndexing &indexing)
      : rank(operand.size()), indices(indices), indexing(indexing),
        kept(indexing.checkedKeptAxes(operand, indices.shape)), batch(indices.shape) {
    require(isIntegral(indices.dtype), "the indices must be integers");
    if (hasComponentAxis())
      batch.erase(batch.begin() + indexing.componentAxis);
    batchAxes = kernels::otherAxes(std::ssize(batch) + std::ssize(kept), indexing.blockAxes);
  }

  bool hasComponentAxis() const { return indexing.componentAxis < indices.rank(); }
  /// The axis of `batch` that is paired with one of the operand's own batch axes.
  int64_t pairedAxis(size_t pair) const {
    int64_t axis = indexing.indicesBatchAxes[pair];
    return axis - (axis > indexing.componentAxis ? 1 : 0);
  }

  Terms at(Index block) const {
    Terms start(rank, indices.pool().constant(0));
    for (auto [component, axis] : llvm::enumerate(indexing.indexedAxes)) {
      Terms index(block);
      if (hasComponentAxis())
        index.insert(index.begin() + indexing.componentAxis, indices.pool().constant(component));
      start[axis] = indices.at(index);
    }
    for (auto [pair, axis] : llvm::enumerate(indexing.operandBatchAxes))
      start[axis] = block[pairedAxis(pair)];
    return start;
  }

  size_t rank;
  const SymbolicTensor &indices;
  const kernels::BlockIndexing &indexing;
  /// The operand's axes that a block has.
  Shape kept;
  Shape batch;
  /// Where the tensor of blocks has those of `batch`.
  Shape batchAxes;
};

} // namespace

SymbolicTensor gatheredBlocks(const SymbolicTensor &operand, const SymbolicTensor &indices,
                              const kernels::BlockIndexing &indexing, ShapeRef sizes) {
  BlockStarts starts(operand.shape, indices, indexing);
  require(std::ssize(sizes) == operand.rank(), "a block needs {0} sizes", operand.rank());
  for (int64_t axis : kernels::otherAxes(operand.rank(), starts.kept))
    if (sizes[axis] != 1)
      throw Unsupported("there is no lemma for blocks without elements");
  Shape shape = kernels::joined({starts.batch, kernels::sizesAlong(sizes, starts.kept)});
  auto plain = SymbolicTensor::of(operand.pool(), operand.dtype, shape, [&](Index index) {
    Terms source =
        clampedStart(starts.at(index.take_front(starts.batch.size())), sizes, operand.shape);
    for (auto [axis, offset] : llvm::zip(starts.kept, index.take_back(starts.kept.size())))
      source[axis] = plus(source[axis], offset);
    return operand.at(source);
  });
  return untransposed(plain, kernels::joined({starts.batchAxes, indexing.blockAxes}));
}

SymbolicTensor scatteredBlocks(FormulaCall &call, Fold fold, const SymbolicTensor &operand,
                               const SymbolicTensor &indices,
                               const kernels::BlockIndexing &indexing,
                               const SymbolicTensor &blocks) {
  requireSameDType({operand, blocks});
  BlockStarts starts(operand.shape, indices, indexing);
  SymbolicTensor plain =
      transposed(blocks, kernels::joined({starts.batchAxes, indexing.blockAxes}));
  Shape sizes(operand.rank(), 1);
  for (auto [axis, size] :
       llvm::zip(starts.kept, llvm::drop_begin(plain.shape, starts.batch.size()))) {
    require(size <= operand.shape[axis], "an update is larger than the operand");
    sizes[axis] = size;
  }
  requireShape(plain, kernels::joined({starts.batch, kernels::sizesAlong(sizes, starts.kept)}));
  if (plain.isEmpty())
    return operand;
  // Along a batch axis, only one block can reach an element.
  Shape competing = starts.batch;
  for (size_t pair = 0; pair < indexing.operandBatchAxes.size(); ++pair)
    competing[starts.pairedAxis(pair)] = 1;

  // Whether a block reaches an element, and with which of its own.
  auto updateOf = [&](Index index, Index competitor) {
    Terms inPlain(competitor);
    for (auto [pair, axis] : llvm::enumerate(indexing.operandBatchAxes))
      inPlain[starts.pairedAxis(pair)] = index[axis];
    Terms conditions;
    for (auto [axis, start] : llvm::enumerate(starts.at(inPlain))) {
      // A block as long as the axis fits only if it starts at 0.
      bool isWhole = sizes[axis] == operand.shape[axis];
      Term offset = isWhole ? index[axis] : minus(index[axis], start);
      if (isWhole || sizes[axis] == 1)
        conditions.push_back(isZero(isWhole ? start : offset));
      else
        conditions.append({isInside(start, operand.shape[axis] - sizes[axis] + 1),
                           isInside(offset, sizes[axis])});
      if (llvm::is_contained(starts.kept, axis))
        inPlain.push_back(offset);
    }
    return std::pair(allOf(call.pool, conditions), plain.at(inPlain));
  };
  if (fold != Fold::Replace)
    return combined(
        call, fold, operand, call.tensor(operand.dtype, operand.shape, [&](Index index) {
          return foldOver(call.pool, fold, operand.dtype, competing, [&](Index competitor) {
            auto [reaches, update] = updateOf(index, competitor);
            return choice(reaches, update, identityOf(call.pool, fold, operand.dtype));
          });
        }));

  // Counted from 1, as 0 stands for none.
  SymbolicTensor last = call.tensor(DType::U64, operand.shape, [&](Index index) {
    return foldOver(call.pool, Fold::Max, DType::U64, competing, [&](Index competitor) {
      return choice(updateOf(index, competitor).first,
                    plus(positionOf(call.pool, competitor, competing), 1), call.pool.constant(0));
    });
  });
  return SymbolicTensor::of(call.pool, operand.dtype, operand.shape, [&](Index index) {
    Term winner = clamped(plus(last.element, -1), 0, numElements(competing) - 1);
    return choice(isZero(last.element), operand.element,
                  updateOf(index, indexAt(winner, competing)).second);
  });
}

} // namespace shardcheck::symbolic
