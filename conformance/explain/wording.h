#pragma once

#include "conformance/explain/explanation.h"

// The words that the terminal and the page share.
namespace shardcheck::explain {

using Row = std::vector<std::string>;

/// The headings of the tables. A value's cells lack the last, which `describeReasons` or
/// `describeRemarks` gives.
Row valueHeadings(const Explanation &explanation);
Row collectiveHeadings();
Row cellsOf(const ExplainedValue &value);
Row cellsOf(const ExplainedCollective &collective);

/// The large tensors that every device holds whole, under a row of headings.
std::vector<Row> wholeTensorRows(const Explanation &explanation);

/// `picture 2; axis 0 is cut into 3+3+3+1`
std::string describeRemarks(const ExplainedValue &value);

/// `nameOf` gives the text that stands for a neighbour; the rest goes through `escape`.
std::string describeReasons(llvm::ArrayRef<LayoutReason> reasons,
                            llvm::function_ref<std::string(size_t)> nameOf,
                            std::string (*escape)(llvm::StringRef));

/// The traffic, the memory and the notes, a line each.
Row totalsOf(const Explanation &explanation);

} // namespace shardcheck::explain
