#pragma once

#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// One line that says what went wrong, for the title of a script or a report.
std::string titleOf(const Report &failure);

/// A draft for a compiler's issue tracker, in Markdown.
std::string draftBugReport(const Report &failure, llvm::StringRef script, llvm::StringRef program);

} // namespace shardcheck
