#pragma once

#include "tools/command.h"

namespace shardcheck {

/// The command that the words ask for, with its flags set; or else the exit status, once the help,
/// the version or what is wrong has been printed.
std::variant<std::unique_ptr<Command>, int>
parseCommandLine(llvm::ArrayRef<const char *> words, llvm::ArrayRef<const CommandInfo *> commands,
                 const Limits &defaults);

} // namespace shardcheck
