#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/Support/Error.h"

// What the user's own JAX does for us. It is that of the Python which `SHARDCHECK_PYTHON` names,
// or else of the one beside this program, or else of `python3`.
namespace shardcheck::hlo {

inline constexpr const char *pythonVariable = "SHARDCHECK_PYTHON";

/// Whether a text is meant to be StableHLO, well-formed or not.
bool looksLikeStableHlo(llvm::StringRef text);
llvm::Expected<std::string> convertStableHlo(llvm::StringRef text, const Limits &limits);

/// Compiles HLO or StableHLO for as many CPU devices as it needs, and dumps each pass into a
/// folder. If XLA gives up half way, the dumps so far stay.
llvm::Error compileWithDumps(llvm::StringRef text, llvm::StringRef folder, int seconds);

} // namespace shardcheck::hlo
