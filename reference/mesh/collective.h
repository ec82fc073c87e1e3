#pragma once

#include "reference/mesh/combine.h"
#include "reference/mesh/groups.h"
#include "reference/mesh/placement.h"

namespace shardcheck {

class KernelHost;

/// What a collective does and among whom, whatever its dialect's spelling.
struct Collective {
  enum class Kind : uint8_t {
    /// Each member gets the combination of all members' values.
    AllReduce,
    /// Member `i` gets piece `i` of that along `splitAxis`.
    ReduceScatter,
    /// Each member gets all values, joined along `concatAxis`.
    AllGather,
    /// Member `i` gets piece `i` along `splitAxis` of each value, joined along `concatAxis`.
    AllToAll,
    /// Operand `j` goes to member `j`, and result `i` comes from member `i`.
    AllToAllOfOperands,
    /// Values go along `pairs` of places in the group. A member that is no target gets zeros.
    Permute,
    /// The members' tiles under `from` are joined, and each member keeps its tile under `to`.
    Reshard,
  };
  /// Members find each other by these, at whichever op, and are ranked by their devices.
  struct Keys {
    int64_t groupSize;
    int64_t group;
    int64_t instance;
  };

  Kind kind = Kind::AllReduce;
  /// So many operands come first and are exchanged, each by itself. The description may depend on
  /// the values of the others, but not on these.
  size_t numValues = 1;
  /// Without keys, the members of each group meet at the same op.
  Groups groups;
  std::optional<Keys> keys;

  Combiner combiner = Combiner::Sum;
  /// If set, this combines two values in place of `combiner`.
  std::function<Tensor(const Tensor &, const Tensor &, KernelHost &)> combineTwo;
  /// The combination is divided by the size of the group.
  bool averages = false;
  int64_t splitAxis = 0;
  int64_t concatAxis = 0;
  std::vector<std::pair<int64_t, int64_t>> pairs;
  /// Several pairs may have the same source.
  bool broadcasts = false;
  Placement from;
  Placement to;
};

/// The size of what one member brings, at the declared dtypes.
double bytesSent(llvm::ArrayRef<Tensor> values);
/// How many times that all members of all `groups` together receive.
double timesReceived(const Collective &collective);

} // namespace shardcheck
