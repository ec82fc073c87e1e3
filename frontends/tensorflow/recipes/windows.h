#pragma once

#include "frontends/tensorflow/recipes/draft.h"

namespace shardcheck::recipes {

/// An image and windows that fit it, for a convolution or a pooling. The op's row says which
/// attributes there are to choose.
struct WindowChoice {
  WindowChoice(Draft &d, llvm::StringRef op, DTypeSet dtypes);

  Term image;
  int64_t channels = 0;
  /// The window's size along each spatial axis.
  Shape window;
  Attrs attrs;
};

} // namespace shardcheck::recipes
