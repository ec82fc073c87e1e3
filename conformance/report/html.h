#pragma once

#include "reference/mesh/placement.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// One page that needs no other file and no network.
std::string htmlPage(llvm::StringRef title, llvm::StringRef bodyMarkup);

/// Each part with its stages and findings, the worst first. An `outcomeMatrix` stands at the top,
/// in the place of the parts that agree. Without one, several parts get a list of those that do
/// not.
std::string toHtml(const Summary &summary);

/// A small picture of how a placement cuts a tensor, with a colour per shard.
std::string placementPicture(const Placement &placement);

} // namespace shardcheck
