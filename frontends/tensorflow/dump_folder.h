#pragma once

#include "frontends/compilation_dumps.h"
#include "shardcheck/support/limits.h"

#include "llvm/Support/Error.h"

namespace shardcheck {

/// Sorts DTensor's dumps in a folder into compilations, reading little more than the start of each.
llvm::Expected<std::vector<DumpedCompilation>> findDTensorCompilations(llvm::StringRef folder,
                                                                       const Limits &limits);

/// Makes TensorFlow dump each DTensor compilation, with locations.
std::vector<std::string> dtensorDumpEnvironment(const DumpRequest &request);

} // namespace shardcheck
