#include "frontends/choices.h"

#include <numeric>

namespace shardcheck {

int64_t Choices::below(int64_t count) {
  if (count <= 1)
    return 0;
  uint64_t bits = engine ? (*engine)() : 0;
  for (int64_t rest = count - 1; rest > 0 && !bytes.empty(); rest >>= 8)
    bits = (bits << 8) | bytes.consume_front();
  return static_cast<int64_t>(bits % count);
}

Shape Choices::permutation(int64_t count) {
  Shape order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int64_t i = 0; i < count; ++i)
    std::swap(order[i], order[between(i, count - 1)]);
  return order;
}

Shape Choices::subset(int64_t count) {
  Shape members = permutation(count);
  members.truncate(chance(8) ? 0 : std::min(between(1, count), count));
  return members;
}

} // namespace shardcheck
