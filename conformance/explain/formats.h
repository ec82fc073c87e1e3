#pragma once

#include "conformance/explain/explanation.h"

#include "llvm/Support/JSON.h"

namespace shardcheck {

/// For people: the values, the collectives and the memory.
void printExplanation(llvm::raw_ostream &out, const Explanation &explanation);

/// Each link of the chains that lead to one value's layout.
void printChains(llvm::raw_ostream &out, const Explanation &explanation, size_t value);

/// The keys `values`, `collectives`, `bytes_moved` and `peak_memory`, and a few more for one that
/// `isFromDumps`.
llvm::json::Object toJson(const Explanation &explanation);

/// One page, with a picture of each layout.
std::string toHtml(llvm::ArrayRef<Explanation> explanations, llvm::StringRef programName);

} // namespace shardcheck
