#pragma once

#include "frontends/tensorflow/recipes/draft.h"

namespace shardcheck::recipes {

/// Makes values of one type, each a reduction over a sharded axis of a new argument. Most of them
/// are alike in layout and in kind, as they must be for a compiler to merge them.
class Reductions {
public:
  explicit Reductions(Draft &d, DTypeSet dtypes = reals | indexTypes);

  /// With a `factor` of the same shape, the reduction depends on it.
  Term next(const Term *factor = nullptr);
  /// A layout of the values that uses the mesh dimension over which they are reduced, if one fits.
  Layout scattered() const;

  DType dtype;
  Shape shape;

private:
  /// The layout of an argument: a mesh dimension on the reduced first axis, the others anywhere.
  Layout chooseLayout();

  Draft &d;
  int64_t length;
  Layout usual;
  llvm::StringRef usualOp;
};

} // namespace shardcheck::recipes
