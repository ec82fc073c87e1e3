#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace shardcheck {

/// The bytes of a file, or of standard input for `-`. Fails on one past the size limit.
llvm::Expected<std::string> readUpToLimit(llvm::StringRef path, const Limit &limit);

/// Fails, naming the place, unless the bytes are UTF-8 without a NUL.
llvm::Error requireUtf8(llvm::StringRef text, const llvm::Twine &place);

inline constexpr llvm::StringLiteral byteOrderMark = "\xEF\xBB\xBF";

} // namespace shardcheck
