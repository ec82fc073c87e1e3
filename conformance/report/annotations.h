#pragma once

#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// The workflow commands that make GitHub Actions show each finding on its line of the source, and
/// each other reason why the summary does not agree. Paths are made relative to the workspace.
std::string toAnnotations(const Summary &summary, llvm::StringRef workspace);

} // namespace shardcheck
