#pragma once

#include "conformance/check/comparison.h"

namespace shardcheck {

/// Sharding changes the samples of a random op, so trials give both programs the same ones, and
/// never see the seeds. This holds the subject to them: where the reference draws from different
/// seeds, in one run or as its integer arguments change, the subject must too.
std::optional<Finding> findIgnoredSeed(const Program &reference, const Program &subject,
                                       const Trial &trial,
                                       llvm::ArrayRef<std::string> constantArguments);

} // namespace shardcheck
