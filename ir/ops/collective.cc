#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> collectiveOps() {
  static constexpr OpRow rows[] = {
      {"AllToAll(input, group_assignment) {concat_dimension: int, split_dimension: int, "
       "split_count: int} -> output",
       Effect::Collective},
      {"CollectiveAllToAllV2(input, group_size, group_key, instance_key, ordering_token...) "
       "{communication_hint: string = 'auto', timeout_seconds: float = 0.0, is_stateless: bool = "
       "false} -> data",
       Effect::Collective},
      {"CollectiveAssignGroupV2(group_assignment, device_index, base_key) -> group_size, "
       "group_key"},
      {"CollectiveGatherV2(input, group_size, group_key, instance_key, ordering_token...) "
       "{communication_hint: string = 'auto', timeout_seconds: float = 0.0, is_stateless: bool = "
       "false} -> data",
       Effect::Collective},
      {"CollectivePermute(input, source_target_pairs) -> output", Effect::Collective},
      {"CollectiveReduceScatterV2(input, group_size, group_key, instance_key, ordering_token...) "
       "{merge_op: string, final_op: string, communication_hint: string = 'auto', timeout_seconds: "
       "float = 0.0, is_stateless: bool = false, max_subdivs_per_device: int = -1} -> data",
       Effect::Collective},
      {"CollectiveReduceV2(input, group_size, group_key, instance_key, ordering_token...) "
       "{merge_op: string, final_op: string, communication_hint: string = 'auto', timeout_seconds: "
       "float = 0.0, is_stateless: bool = false, max_subdivs_per_device: int = -1} -> data",
       Effect::Collective},
      {"CrossReplicaSum(input, group_assignment) -> output", Effect::Collective},
      {"DTensorAllGather(input) {input_layout: layout, output_layout: layout} -> output",
       Effect::Collective},
      {"DTensorAllReduce(input, group_assignment) {reduce_op: string, device_type: string?} -> "
       "output",
       Effect::Collective},
      {"DTensorAllScatter(input) {input_layout: layout, output_layout: layout} -> output",
       Effect::Collective},
      {"DTensorAllToAll(input) {input_layout: layout, output_layout: layout} -> output",
       Effect::Collective},
      {"DTensorReduceScatter(input, group_assignment, scatter_dimension) {reduce_op: string, "
       "device_type: string?} -> output",
       Effect::Collective},
      {"XlaAllReduce(input, group_assignment) {reduce_op: string, mode: string} -> output",
       Effect::Collective},
      {"XlaReduceScatter(input, group_assignment, scatter_dimension) {reduce_op: string} -> output",
       Effect::Collective},
  };
  return rows;
}

} // namespace shardcheck
