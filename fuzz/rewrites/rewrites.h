#pragma once

#include "passes/support/emitter.h"

// Rewrites that a compiler may make: each is exact over the reals, with integers as they wrap, and
// keeps dtypes and layouts. A mismatch after one is a false alarm of the checker.
namespace shardcheck::rewrites {

struct HonestRewrite {
  llvm::StringRef name;
  /// Builds, in front of an op, the value that replaces its result; or else builds nothing and
  /// gives null. For an op without results, any value says that the op is to go.
  mlir::Value (*build)(passes::Emitter &, TfOp);
};

llvm::ArrayRef<HonestRewrite> allRewrites();

/// Registers the pass `honest-rewrites{seed=N}`, unless that is done. The seed chooses some of the
/// rewrites, which apply wherever they fit, so a smaller program keeps those that it has room for.
/// `only=NAME` chooses one.
void registerHonestRewrites();

// The rewrites of each file in this folder.
std::vector<HonestRewrite> algebraicRewrites();
std::vector<HonestRewrite> reductionRewrites();
std::vector<HonestRewrite> collectiveRewrites();

} // namespace shardcheck::rewrites
