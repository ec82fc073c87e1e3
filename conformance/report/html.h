#pragma once

#include "reference/mesh/placement.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// One page that needs no other file and no network.
std::string htmlPage(llvm::StringRef title, llvm::StringRef bodyMarkup);

/// Each part with its stages and findings. If there is an `outcomeMatrix`, it comes first, and only
/// the parts that do not agree are shown in full.
std::string toHtml(const Summary &summary);

/// A small picture of how a placement cuts a tensor, with a colour per shard.
std::string placementPicture(const Placement &placement);

} // namespace shardcheck
