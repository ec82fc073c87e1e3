#pragma once

#include "reference/math/reduction.h"

// Gathers and scatters of blocks of any shape, with their axes in any order.
namespace shardcheck::kernels {

/// How a tensor of start indices picks blocks of an operand, and how those lie side by side in a
/// tensor of blocks. Each list is one of axes.
struct BlockIndexing {
  /// Of the tensor of blocks: those within a block, ascending. Its others are those of the indices.
  ShapeRef blockAxes;
  /// Of the operand: those on which a block is one element thick, and that the blocks lack.
  ShapeRef droppedAxes;
  /// Of the operand: the one along which each component of a start index counts.
  ShapeRef indexedAxes;
  /// Of the operand: further dropped ones, where a block starts at its own position along the
  /// paired axis of the indices.
  ShapeRef operandBatchAxes;
  ShapeRef indicesBatchAxes;
  /// Of the indices: the one that holds the components. Their rank stands for a last one of size 1.
  int64_t componentAxis;

  /// The operand's axes that a block has. Faults unless the indexing fits the two shapes.
  Shape checkedKeptAxes(ShapeRef operand, ShapeRef indices) const;
};

/// The blocks, which have a size for each axis of the operand. One that would stick out is moved
/// back inside.
Tensor gatherBlocks(const Tensor &operand, const Tensor &indices, const BlockIndexing &indexing,
                    ShapeRef sizes);

/// The operands with the blocks combined into them, in their order. One that would stick out is
/// dropped whole.
Tensors scatterBlocks(llvm::ArrayRef<Tensor> operands, const Tensor &indices,
                      const BlockIndexing &indexing, llvm::ArrayRef<Tensor> blocks,
                      const Combiner &combiner);

} // namespace shardcheck::kernels
