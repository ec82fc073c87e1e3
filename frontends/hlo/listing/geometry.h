#pragma once

#include "frontends/hlo/listing/listing.h"

// The attributes that say where a window or a padding lies, taken apart and spelled again.
namespace shardcheck::hlo::listing {

/// One dimension of `window=`.
struct WindowAxis {
  int64_t size = 1;
  int64_t stride = 1;
  int64_t low = 0;
  int64_t high = 0;
  int64_t baseDilation = 1;
  int64_t windowDilation = 1;
  int64_t reversal = 0;

  /// How many windows fit on an axis of that length.
  int64_t count(int64_t length) const;
};
std::vector<WindowAxis> readWindow(StringRef text);
std::string spellWindow(ArrayRef<WindowAxis> window);

/// One dimension of `padding=`.
struct PaddingAxis {
  int64_t low = 0;
  int64_t high = 0;
  int64_t interior = 0;

  int64_t padded(int64_t length) const {
    return low + length + (std::max<int64_t>(length - 1, 0) * interior) + high;
  }
};
std::vector<PaddingAxis> readPadding(StringRef text);
std::string spellPadding(ArrayRef<PaddingAxis> padding);

/// One dimension of `slice=`.
struct SliceAxis {
  int64_t start = 0;
  int64_t limit = 0;
  int64_t stride = 1;
};
std::vector<SliceAxis> readSlice(StringRef text);
std::string spellSlice(ArrayRef<SliceAxis> slice);

} // namespace shardcheck::hlo::listing
