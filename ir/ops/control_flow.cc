#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> controlFlowOps() {
  static constexpr OpRow rows[] = {
      {"Case(branch_index, inputs...) {branches: func[], is_stateless: bool = false} -> outputs...",
       Effect::OfBody},
      {"CaseRegion(branch_index) regions any {is_stateless: bool = false} -> outputs...",
       Effect::OfBody},
      {"If(cond, inputs...) {then_branch: func, else_branch: func, is_stateless: bool = false} -> "
       "outputs...",
       Effect::OfBody},
      {"IfRegion(cond) regions 2 {is_stateless: bool = false, _then_func_name: string?, "
       "_else_func_name: string?} -> outputs...",
       Effect::OfBody},
      {"NoOp()"},
      {"PartitionedCall(args...) {f: func, config: string = '', config_proto: string = '', "
       "executor_type: string = ''} -> outputs...",
       Effect::OfBody},
      {"StatefulPartitionedCall(args...) {f: func, config: string = '', config_proto: string = '', "
       "executor_type: string = ''} -> outputs...",
       Effect::OfBody},
      {"ToBool(input) -> output"},
      {"While(inputs...) {cond: func, body: func, parallel_iterations: int = 10, is_stateless: "
       "bool = false, shape_invariant: bool = false} -> outputs...",
       Effect::OfBody},
      {"WhileRegion(inputs...) regions 2 {parallel_iterations: int = 10, is_stateless: bool = "
       "false, shape_invariant: bool = false} -> outputs...",
       Effect::OfBody},
      {"Yield(values...)", Effect::None, "only ends the regions of other ops"},
  };
  return rows;
}

} // namespace shardcheck
