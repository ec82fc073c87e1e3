#pragma once

#include "frontends/compilation_dumps.h"

#include "llvm/Support/Error.h"

namespace shardcheck {

/// Gives the variables that make any Python in a child process run `_dump_hook.py`, which sends
/// each process's dumps to a folder of its own.
llvm::Expected<std::vector<std::string>> installDumpHook(const DumpRequest &request);

/// Stands for what a process compiled with a framework while the hook did not reach it.
DumpedCompilation unhookedProcess(llvm::StringRef whatHappened, llvm::StringRef otherWayToDump);

} // namespace shardcheck
