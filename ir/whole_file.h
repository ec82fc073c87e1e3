#pragma once

#include "llvm/Support/Error.h"

namespace shardcheck {

/// Writes a file whole or not at all; `-` is standard output. The error names the file.
llvm::Error writeWholeFile(llvm::StringRef path, llvm::StringRef bytes);

} // namespace shardcheck
