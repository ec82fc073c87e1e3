#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace shardcheck {

/// Runs a command so that each compiler in it dumps its compilations, with locations, into a
/// folder. Its output is shown; with `outputToErrors`, all of it on standard error. Gives how it
/// failed (`exited with status 1`), or nothing; it is an error only if it cannot be started.
llvm::Expected<std::string> captureDumps(llvm::ArrayRef<std::string> command,
                                         llvm::StringRef folder, bool outputToErrors);

} // namespace shardcheck
