#pragma once

#include "reference/tensor/shape.h"

#include <optional>
#include <random>

namespace shardcheck {

/// The one source of every decision that makes a program: a seed, or the bytes of a fuzzer. The
/// same source gives the same decisions on every machine. Low choices make simple programs.
class Choices {
public:
  explicit Choices(uint64_t seed) : engine(std::in_place, seed) {}
  /// Once the bytes run out, every choice is the lowest. They must outlive this object.
  explicit Choices(llvm::ArrayRef<uint8_t> bytes) : bytes(bytes) {}

  /// In `[0, count)`, or 0 if that is empty.
  int64_t below(int64_t count);
  /// Both ends included.
  int64_t between(int64_t low, int64_t high) { return low + below(high - low + 1); }
  bool chance(int percent) { return below(100) >= 100 - percent; }
  bool flip() { return below(2) == 1; }

  template <typename List> auto among(const List &list) {
    return *std::next(std::begin(list), below(std::ssize(list)));
  }
  template <typename T> T among(std::initializer_list<T> list) {
    return among(llvm::ArrayRef(list));
  }

  /// `[0, count)` in some order.
  Shape permutation(int64_t count);
  /// Some of `[0, count)`, in some order.
  Shape subset(int64_t count);
  /// An axis as it is, or counted from the end.
  int64_t spelling(int64_t axis, int64_t rank) { return chance(35) ? axis - rank : axis; }
  /// Any axis, in either spelling.
  int64_t axis(int64_t rank) { return spelling(below(rank), rank); }

private:
  std::optional<std::mt19937_64> engine;
  llvm::ArrayRef<uint8_t> bytes;
};

} // namespace shardcheck
