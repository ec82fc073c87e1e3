#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> variableOps() {
  static constexpr OpRow rows[] = {
      {"AssignAddVariableOp(resource handle, value)", Effect::WritesVariables},
      {"AssignSubVariableOp(resource handle, value)", Effect::WritesVariables},
      {"AssignVariableOp(resource handle, value) {validate_shape: bool = false}",
       Effect::WritesVariables},
      {"DestroyResourceOp(resource handle) {ignore_lookup_error: bool = true}",
       Effect::WritesVariables},
      {"DisableCopyOnRead(resource handle)", Effect::WritesVariables},
      {"ReadVariableOp(resource handle) -> value", Effect::ReadsVariables},
      {"ResourceGather(resource handle, indices) {batch_dims: int = 0, validate_indices: bool = "
       "true} -> output",
       Effect::ReadsVariables},
      {"ResourceScatterAdd(resource handle, indices, updates)", Effect::WritesVariables},
      {"ResourceScatterUpdate(resource handle, indices, updates)", Effect::WritesVariables},
      {"VarHandleOp() {container: string = '', shared_name: string = '', debug_name: string = '', "
       "allowed_devices: string[] = []} -> resource handle",
       Effect::MakesVariable},
      {"VarIsInitializedOp(resource handle) -> is_initialized", Effect::ReadsVariables},
      {"VariableShape(resource input) -> output", Effect::ReadsVariables},
  };
  return rows;
}

} // namespace shardcheck
