#pragma once

#include "reference/interpreter/machine.h"

namespace shardcheck {

/// A division of the peers into groups.
struct Groups {
  std::vector<std::vector<int64_t>> members;
  /// For each peer, its group and its place there.
  std::vector<std::pair<int64_t, int64_t>> placeOf;

  /// From one row of ids per group. Faults unless each peer is in exactly one.
  static Groups fromAssignment(const Tensor &assignment, int64_t numPeers);
  /// The devices that differ only along the given mesh dimensions, in ascending order.
  static Groups alongDims(Mesh mesh, llvm::ArrayRef<Spec> dims);
};

/// Where the members of a group wait for each other.
class Exchanges {
public:
  /// Gives each member's result from all members' values.
  using Combine = llvm::function_ref<Tensors(llvm::ArrayRef<Tensor>)>;

  /// The groups of a step, made once for as long as `source` is the same tensor.
  const Groups &groupsOf(const Step &step, const Tensor &source, llvm::function_ref<Groups()> make);

  /// Meets the others of this peer's group at the same step, and replaces `value` by its result.
  Task meetAtStep(const Step &step, Context context, const Groups &groups, Combine combine,
                  Tensor &value);
  /// Meets whichever devices bring the same keys, at whichever op, as TensorFlow's run time does.
  /// They are ordered by their index.
  Task meetByKeys(const Step &step, Context context, int64_t groupSize, int64_t groupKey,
                  int64_t instanceKey, Combine combine, Tensor &value);

private:
  struct Arrival {
    int64_t order;
    Tensor *value;
    Scheduler::Fiber *fiber;
    TfOp op;
  };
  struct Meeting {
    std::vector<Arrival> arrivals;
    llvm::SmallDenseSet<int64_t, 4> present;
  };
  struct KeyedGroup {
    int64_t size;
    llvm::SmallDenseSet<int64_t, 4> devices;
  };
  using Key = std::tuple<bool, uint64_t, int64_t>;

  Task meet(Key key, Context context, Arrival arrival, int64_t size, Combine combine,
            llvm::function_ref<std::string(const Meeting &)> describeAbsent);

  std::map<Key, Meeting> meetings;
  std::map<int64_t, KeyedGroup> keyedGroups;
  std::map<const Step *, std::list<std::pair<Tensor, Groups>>> knownGroups;
};

/// `device 1 (x=1), device 3 (x=3) and 5 more`
std::string describeSeveral(llvm::ArrayRef<std::string> names);

} // namespace shardcheck
