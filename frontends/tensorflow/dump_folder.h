#pragma once

#include "frontends/compilation_dumps.h"
#include "shardcheck/support/limits.h"

#include "llvm/Support/Error.h"

namespace shardcheck {

/// Sorts DTensor's dumps in a folder, and in the folders of its processes inside it, into
/// compilations. It reads little more than the start of each file.
llvm::Expected<std::vector<DumpedCompilation>> findDTensorCompilations(llvm::StringRef folder,
                                                                       const Limits &limits);

/// The dumps of the same function after the same pass, in the folders beside that of a dump.
std::vector<std::string> sameDumpOfOtherProcesses(llvm::StringRef path);

/// Makes TensorFlow dump each DTensor compilation, with locations.
std::vector<std::string> dtensorDumpEnvironment(const DumpRequest &request);

} // namespace shardcheck
