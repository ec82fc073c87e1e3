#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace shardcheck {

/// Writes a file whole or not at all; `-` is standard output. The error names the file.
llvm::Error writeWholeFile(llvm::StringRef path, llvm::StringRef bytes);

/// The same for what `print` streams. If that returns false, an earlier file stays as it was.
llvm::Error streamWholeFile(llvm::StringRef path,
                            llvm::function_ref<bool(llvm::raw_ostream &)> print);

} // namespace shardcheck
