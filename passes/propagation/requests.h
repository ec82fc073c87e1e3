#pragma once

#include "passes/rules/sharding_rule.h"

namespace shardcheck::passes {

/// One entry per operand or result: a layout of its rank, or nothing.
using MaybeLayouts = llvm::SmallVector<std::optional<Layout>, 2>;

/// The layouts in which an op would make its results, given what is known of its operands.
/// `cluster` is the mesh around the op, if there is one.
MaybeLayouts requestResults(const ShardingRule &rule, const MaybeLayouts &operands, Mesh cluster);

/// The layouts in which it would like its operands, given what is known of its results and of the
/// variables that it works on. `any` stands where it does not care.
MaybeLayouts requestOperands(const ShardingRule &rule, const MaybeLayouts &operands,
                             const MaybeLayouts &results, Mesh cluster);

} // namespace shardcheck::passes
