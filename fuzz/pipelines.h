#pragma once

#include "frontends/choices.h"

#include "mlir/IR/MLIRContext.h"

namespace shardcheck {

/// Other legal orders of our DTensor pipeline.
class PipelineVariants {
public:
  explicit PipelineVariants(mlir::MLIRContext &context);

  /// A list of passes, in which the optimisations are dropped, repeated or reordered, MLIR's own
  /// clean-ups and honest rewrites come in between, and lowering may stop early.
  std::string choose(Choices &choose) const;

private:
  std::vector<std::string> optimizations;
  std::vector<std::string> lowerings;
};

} // namespace shardcheck
