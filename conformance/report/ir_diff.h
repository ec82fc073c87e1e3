#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace shardcheck {

/// A line of each side, either of which may be empty; or else a number of lines left out.
struct IrDiffRow {
  std::string before;
  std::string after;
  bool isChanged = false;
  int64_t skipped = 0;
};

/// Two printed modules side by side, shortened for reading: without device lists, source places and
/// bookkeeping attributes, and without long stretches that are the same but for the names of
/// values.
std::vector<IrDiffRow> diffIr(llvm::StringRef before, llvm::StringRef after);

} // namespace shardcheck
