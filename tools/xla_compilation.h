#pragma once

#include "conformance/audit/audit.h"
#include "frontends/front_end.h"

namespace shardcheck {

using CheckCompilation = Report (*)(const DumpedCompilation &, const AuditOptions &);

/// Lets the user's XLA compile a file of HLO or StableHLO within so many seconds, and checks its
/// dumps.
llvm::Expected<Report> compileWithXla(const ProgramText &file, const CompareOptions &options,
                                      const Limits &limits, int seconds, CheckCompilation check);

} // namespace shardcheck
