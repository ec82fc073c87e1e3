#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>

namespace shardcheck::hlo {

/// The kinds of sharding that take a partitioner down different paths.
enum class ShardingClass : uint8_t {
  Even,
  /// The last shards end in padding.
  Uneven,
  /// A shard has one element or none along a split dimension.
  Tiny,
  /// The devices cut one dimension in another order than their own, as two mesh axes do.
  SeveralAxes,
  /// Tiles have several copies.
  Partial,
  /// No mesh lists the devices in this order.
  Permuted,
  /// An op's operands and its result do not lie alike.
  Disagreeing,
  /// The op stands in a manual region.
  Manual,
};

inline constexpr std::array<llvm::StringRef, 8> shardingClassNames{
    "even", "uneven", "tiny", "several-axes", "partial", "permuted", "disagreeing", "manual"};

inline llvm::StringRef nameOf(ShardingClass kind) {
  return shardingClassNames[static_cast<size_t>(kind)];
}

} // namespace shardcheck::hlo
