#pragma once

#include "shardcheck/ir/op_table.h"

namespace shardcheck {

/// Which of an op's parts there are, besides its row.
struct OpSupport {
  explicit OpSupport(const OpInfo &op);

  bool isComplete() const { return kernel && rule && recipe; }

  bool kernel;
  bool rule;
  bool recipe;
  /// Why it may lack some, by its row; empty if it must have all three.
  llvm::StringRef excuse;
};

} // namespace shardcheck
