#pragma once

#include "passes/rules/rule_builder.h"

namespace shardcheck::passes {

/// The rule of an op whose results are the next element of a distributed dataset, from the iterator
/// or the optional in its first operand. Each device is handed its shards, in the layouts that the
/// iterator's argument has in `tf._element_layouts`; without those, whole tensors.
void datasetElementRule(RuleBuilder &rule);

} // namespace shardcheck::passes
