#pragma once

#include "frontends/choices.h"
#include "frontends/hlo/listing/geometry.h"

namespace shardcheck::hlo::recipes {

/// A window that fits an axis of that length at least once. Only if it `isGeneral` may it be
/// dilated or crop the axis.
inline listing::WindowAxis chooseWindowAxis(Choices &choose, int64_t length, bool isGeneral) {
  listing::WindowAxis axis{.size = choose.between(1, choose.chance(20) ? length + 1 : 4)};
  auto edge = [&] {
    return isGeneral && choose.chance(12) ? -choose.below(std::min<int64_t>(length, 3))
                                          : choose.below(axis.size + choose.chance(25));
  };
  if (choose.chance(65))
    std::tie(axis.low, axis.high) = std::pair{edge(), edge()};
  if (choose.chance(40))
    axis.stride = choose.between(2, 4);
  if (isGeneral && choose.chance(20))
    axis.baseDilation = choose.between(2, 3);
  if (isGeneral && choose.chance(20))
    axis.windowDilation = choose.between(2, 3);
  while (axis.count(length) == 0)
    ++(choose.flip() ? axis.high : axis.low);
  return axis;
}

} // namespace shardcheck::hlo::recipes
