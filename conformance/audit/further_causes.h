#pragma once

#include "conformance/check/stages.h"

namespace shardcheck {

/// Goes on after the finding of `first`, and gives a result for each fault that does not follow
/// from an earlier one: another op that the same pass gets wrong, or a later pass that changes what
/// the guilty stage computes. Their stages are numbered as in `stages`.
std::vector<StagesResult> findFurtherCauses(const Stages &stages, const CompareOptions &options,
                                            const StagesResult &first);

} // namespace shardcheck
