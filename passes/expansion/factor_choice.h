#pragma once

#include "passes/rules/sharding_rule.h"

namespace shardcheck::passes {

/// The layouts that an op finds and must leave. All are effective layouts on `mesh`, of their
/// tensors' ranks.
struct OpLayouts {
  Mesh mesh;
  /// For each operand, the layouts that it is at hand in, with its own first.
  llvm::SmallVector<llvm::SmallVector<Layout, 1>, 2> operands;
  llvm::SmallVector<Layout, 1> results;
};

/// The spec of each factor with which the op is computed. Variables stay where they are, and
/// sharded contractions are computed in place, if that can be; then the fewest bytes are moved; and
/// then the most work is divided.
Specs chooseFactorSpecs(const ShardingRule &rule, const OpLayouts &layouts);

/// The mesh dimensions along which results are partial under a choice.
Specs partialDimensions(const ShardingRule &rule, llvm::ArrayRef<Spec> specOfFactor);

/// Whether an operand is sharded along an axis on which the op cannot work in pieces.
bool fallsBackToGathering(const ShardingRule &rule, const OpLayouts &layouts);

} // namespace shardcheck::passes
