#include "reference/math/indexed_blocks.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// Checks an indexing against the shapes, and finds the rows of its blocks in the operand. They
/// come in a plain order: the axes of the indices, and then those within a block.
class BlockFinder {
public:
  BlockFinder(ShapeRef operand, const Tensor &indices, const BlockIndexing &indexing)
      : operand(operand), indexing(indexing),
        keptAxes(indexing.checkedKeptAxes(operand, indices.shape())),
        starts(indexing.componentAxis == indices.rank()
                   ? indices.reshaped(joined({indices.shape(), 1}))
                   : withAxisMoved(indices, indexing.componentAxis, -1)) {}

  /// The operand's axes that a block has.
  ShapeRef kept() const { return keptAxes; }
  ShapeRef batchShape() const { return starts.shape().drop_back(); }
  Shape plainShape(ShapeRef sizes) const {
    return joined({batchShape(), sizesAlong(sizes, keptAxes)});
  }
  /// The axes of the tensor of blocks, in the plain order.
  Shape plainOrder() const {
    return joined({otherAxes(std::ssize(batchShape()) + std::ssize(keptAxes), indexing.blockAxes),
                   indexing.blockAxes});
  }

  /// A block that sticks out is moved inside if `clamps`, and otherwise has rows that start at -1.
  std::vector<int64_t> rowStarts(ShapeRef sizes, bool clamps) const {
    std::vector<int64_t> components = saturatedIndicesOf(starts);
    if (numElements(plainShape(sizes)) == 0)
      return {};
    if (numElements(operand) == 0 || llvm::is_contained(sizes, 0)) {
      require(!clamps, "there is no element to gather");
      return {-1};
    }
    Shape strides = stridesOf(operand);
    // A row reaches as far out as the block is contiguous.
    size_t outer = sizes.size();
    while (outer > 0 && sizes[outer - 1] == operand[outer - 1])
      --outer;
    std::vector<int64_t> offsets =
        positionsOf(sizes.take_front(outer == 0 ? 0 : outer - 1), strides);
    Shape batchStrides(batchShape().size(), 0);
    for (auto [own, paired] : llvm::zip(indexing.operandBatchAxes, indexing.indicesBatchAxes))
      batchStrides[paired - (paired > indexing.componentAxis ? 1 : 0)] = strides[own];

    std::vector<int64_t> rows;
    const int64_t *component = components.data();
    for (int64_t start : positionsOf(batchShape(), batchStrides)) {
      bool isInside = true;
      for (int64_t axis : indexing.indexedAxes) {
        int64_t index = std::clamp<int64_t>(*component, 0, operand[axis] - sizes[axis]);
        isInside &= index == *component++;
        start += index * strides[axis];
      }
      for (int64_t offset : offsets)
        rows.push_back(isInside || clamps ? start + offset : -1);
    }
    return rows;
  }

private:
  ShapeRef operand;
  const BlockIndexing &indexing;
  Shape keptAxes;
  /// With the components last.
  Tensor starts;
};

} // namespace

Shape BlockIndexing::checkedKeptAxes(ShapeRef operand, ShapeRef indices) const {
  Shape kept = otherAxes(std::ssize(operand), joined({droppedAxes, operandBatchAxes}));
  int64_t rank = std::ssize(indices);
  require(componentAxis >= 0 && componentAxis <= rank, "the indices have no axis {0}",
          componentAxis);
  requireAxes(std::ssize(operand), joined({indexedAxes, operandBatchAxes}));
  requireAxes(std::max(rank, componentAxis + 1), joined({indicesBatchAxes, componentAxis}));
  int64_t components = componentAxis == rank ? 1 : indices[componentAxis];
  require(components == std::ssize(indexedAxes),
          "start indices of {0} components cannot count along {1} axes", components,
          indexedAxes.size());
  require(sizesAlong(operand, operandBatchAxes) == sizesAlong(indices, indicesBatchAxes),
          "the batch axes of the operand and of the indices differ");
  require(blockAxes.size() == kept.size() && llvm::is_sorted(blockAxes),
          "a block must have {0} axes, in ascending order", kept.size());
  return kept;
}

Tensor gatherBlocks(const Tensor &operand, const Tensor &indices, const BlockIndexing &indexing,
                    ShapeRef sizes) {
  BlockFinder finder(operand.shape(), indices, indexing);
  require(std::ssize(sizes) == operand.rank(), "a block needs {0} sizes", operand.rank());
  for (auto [axis, size, whole] : llvm::enumerate(sizes, operand.shape()))
    require(size >= 0 && size <= whole && (size <= 1 || llvm::is_contained(finder.kept(), axis)),
            "a block cannot have size {0} along axis {1}", size, axis);
  return untransposed(gatherRows(operand, finder.rowStarts(sizes, true), finder.plainShape(sizes)),
                      finder.plainOrder());
}

Tensors scatterBlocks(llvm::ArrayRef<Tensor> operands, const Tensor &indices,
                      const BlockIndexing &indexing, llvm::ArrayRef<Tensor> blocks,
                      const Combiner &combiner) {
  require(!operands.empty() && operands.size() == blocks.size(), "each operand needs its updates");
  ShapeRef whole = operands.front().shape();
  BlockFinder finder(whole, indices, indexing);
  Tensors plain;
  for (const Tensor &tensor : blocks)
    plain.push_back(transposed(tensor, finder.plainOrder()));
  Shape sizes(whole.size(), 1);
  for (auto [axis, blockAxis] : llvm::zip(finder.kept(), indexing.blockAxes)) {
    sizes[axis] = blocks.front().dim(blockAxis);
    require(sizes[axis] <= whole[axis], "an update is larger than the operand along axis {0}",
            axis);
  }
  requireShape(plain.front(), finder.plainShape(sizes), "the updates, with their windows last,");
  return combineRows(operands, combiner, plain, finder.rowStarts(sizes, false));
}

} // namespace shardcheck::kernels
