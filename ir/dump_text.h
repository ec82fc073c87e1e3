#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace shardcheck {

/// Turns a file as TensorFlow or an editor wrote it into text that MLIR parses, with every line
/// where it was. A byte-order mark goes, a dump's header no longer looks like a file separator, and
/// each "pretty" location becomes `loc(fused[PLACE_IN_FILE, "name"(USER_LINE)])`. Plain MLIR and
/// bytecode pass through. Fails on brackets nested past the limit, as MLIR's parser recurses,
/// and on what is not UTF-8 text.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
toPlainMlir(std::unique_ptr<llvm::MemoryBuffer> file, const Limits &limits);

/// The same for a file, or standard input for `-`. Fails on one past the size limit.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readPlainMlir(llvm::StringRef path,
                                                                  const Limits &limits);

} // namespace shardcheck
