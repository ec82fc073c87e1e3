#pragma once

#include "llvm/ADT/StringRef.h"

namespace shardcheck {

/// Whether a word of a compiler's message holds an op's name with its dialect's prefix.
bool mentionsOp(llvm::StringRef word);

} // namespace shardcheck
