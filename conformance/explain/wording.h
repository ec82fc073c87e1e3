#pragma once

#include "conformance/explain/explanation.h"

// The words that the terminal and the page share.
namespace shardcheck::explain {

using Row = std::vector<std::string>;

/// The headings of the two tables. A value's cells lack the last, which `describeReasons` gives.
Row valueHeadings();
Row collectiveHeadings();
Row cellsOf(const ExplainedValue &value);
Row cellsOf(const ExplainedCollective &collective);

/// `nameOf` gives the text that stands for a neighbour; the rest goes through `escape`.
std::string describeReasons(llvm::ArrayRef<LayoutReason> reasons,
                            llvm::function_ref<std::string(size_t)> nameOf,
                            std::string (*escape)(llvm::StringRef));

/// The traffic and the memory, a line each.
Row totalsOf(const Explanation &explanation);

} // namespace shardcheck::explain
