#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> optimizerOps() {
  static constexpr OpRow rows[] = {
      {"ResourceApplyAdagradV2(resource var, resource accum, lr, epsilon, grad) {use_locking: bool "
       "= false, update_slots: bool = true}",
       Effect::WritesVariables},
      {"ResourceApplyAdam(resource var, resource m, resource v, beta1_power, beta2_power, lr, "
       "beta1, beta2, epsilon, grad) {use_locking: bool = false, use_nesterov: bool = false}",
       Effect::WritesVariables},
      {"ResourceApplyCenteredRMSProp(resource var, resource mg, resource ms, resource mom, lr, "
       "rho, momentum, epsilon, grad) {use_locking: bool = false}",
       Effect::WritesVariables},
      {"ResourceApplyGradientDescent(resource var, alpha, delta) {use_locking: bool = false}",
       Effect::WritesVariables},
      {"ResourceApplyKerasMomentum(resource var, resource accum, lr, grad, momentum) {use_locking: "
       "bool = false, use_nesterov: bool = false}",
       Effect::WritesVariables},
      {"ResourceApplyMomentum(resource var, resource accum, lr, grad, momentum) {use_locking: bool "
       "= false, use_nesterov: bool = false}",
       Effect::WritesVariables},
  };
  return rows;
}

} // namespace shardcheck
