#pragma once

#include "frontends/tensorflow/recipes/draft.h"

// Index operands, for the recipes of ops on tensors and on variables.
namespace shardcheck::recipes {

/// The shape of a few indices, of at most a given rank.
Shape indexShape(Draft &d, int64_t rankLimit);

/// Up to `count` different indices into a shape, one in each row; in order if `sorted`.
Tensor distinctRows(Draft &d, ShapeRef shape, int64_t count, bool sorted = false);

/// The indices of a gather from one axis, whose first `batchDims` axes are those of `params`.
Term gatherIndices(Draft &d, ShapeRef params, int64_t axis, int64_t batchDims);

} // namespace shardcheck::recipes
