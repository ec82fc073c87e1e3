#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

// Any bytes, as text that another language reads back.
namespace shardcheck {

/// A word that a POSIX shell reads back as it is.
std::string shellWord(llvm::StringRef word);
/// A command of such words.
std::string shellCommand(llvm::ArrayRef<std::string> words);

/// A quoted Python string of printable ASCII.
std::string pythonString(llvm::StringRef text);

} // namespace shardcheck
