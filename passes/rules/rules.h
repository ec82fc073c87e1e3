#pragma once

#include "passes/rules/sharding_rule.h"

namespace shardcheck::passes {

/// Whether `ruleFor` knows the op. It does not know those that only forward values: control flow,
/// calls, clusters and pins.
bool hasRule(TfOp op);

/// The rule of an op in a global program. Fails, at the op, if it has none or is ill-formed.
mlir::FailureOr<ShardingRule> ruleFor(TfOp op);

} // namespace shardcheck::passes
