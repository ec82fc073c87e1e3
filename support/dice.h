#pragma once

#include "support/random_bits.h"

#include <initializer_list>
#include <iterator>

namespace shardcheck {

/// Random choices that are the same on every machine.
class Dice {
public:
  explicit Dice(uint64_t seed) : seed(seed) {}

  uint64_t bits() { return mixBits(seed, thrown++); }
  int64_t below(int64_t bound) { return static_cast<int64_t>(bits() % bound); }
  int64_t between(int64_t low, int64_t high) { return low + below(high - low + 1); }
  bool oneIn(int64_t count) { return below(count) == 0; }

  /// The range must not be empty.
  template <typename Range> auto among(const Range &range) {
    return *std::next(std::begin(range), below(std::ssize(range)));
  }
  template <typename T> T among(std::initializer_list<T> list) {
    return list.begin()[below(std::ssize(list))];
  }
  template <typename Range> void shuffle(Range &range) {
    for (int64_t end = std::ssize(range); end > 1; --end)
      std::swap(range[end - 1], range[below(end)]);
  }

private:
  uint64_t seed;
  uint64_t thrown = 0;
};

} // namespace shardcheck
