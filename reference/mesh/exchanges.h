#pragma once

#include "reference/interpreter/machine.h"
#include "reference/mesh/collective.h"

namespace shardcheck {

/// Where the members of a group wait for each other.
class Exchanges {
public:
  /// Replaces the values of all members, which come in their order, by their results.
  using Combine = llvm::function_ref<void(llvm::ArrayRef<Tensors *>)>;

  /// What a step's collective is, worked out once for all who bring the same operands to say so.
  const Collective &describe(const Step &step, const OpCall &call, int64_t numPeers);

  /// Meets the others of this peer's group at the same step, and replaces `values` by its results.
  Task meetAtStep(const Step &step, Context context, const Collective &collective, Combine combine,
                  Tensors &values);
  /// Meets whichever devices bring the same keys.
  Task meetByKeys(const Step &step, Context context, const Collective &collective, Combine combine,
                  Tensors &values);

private:
  struct Arrival {
    int64_t order;
    Tensors *values;
    const Step *step;
    const Collective *collective;
    Scheduler::Fiber *fiber = nullptr;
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
  std::map<const Step *, std::list<std::pair<Tensors, Collective>>> descriptions;
};

/// `device 1 (x=1), device 3 (x=3) and 5 more`
std::string describeSeveral(llvm::ArrayRef<std::string> names);

} // namespace shardcheck
