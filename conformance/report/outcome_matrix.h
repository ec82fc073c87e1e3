#pragma once

#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// An HTML table of ops by outcome, whose cells list their parts and link to `#partN` for those
/// that do not agree. A part counts if it has the detail `outcome`: under each of its `ops`, or
/// else under its suite. The summary's `op_outcomes` gives the counts where parts are only
/// examples. Empty if there is nothing to count.
std::string outcomeMatrix(const Summary &summary);

} // namespace shardcheck
