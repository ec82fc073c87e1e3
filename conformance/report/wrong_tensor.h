#pragma once

#include "reference/mesh/sharded_value.h"

namespace shardcheck {

/// A wrong tensor, as the devices held it.
struct WrongTensor {
  Tensor expected;
  ShardedValue actual;
  /// For each device, whether each element of its shard is wrong.
  std::vector<std::vector<bool>> isWrong;
};

} // namespace shardcheck
