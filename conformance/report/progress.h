#pragma once

#include "llvm/ADT/Twine.h"

#include <chrono>

namespace shardcheck {

/// One line on standard error that is redrawn in place, if that is a terminal; otherwise nothing.
class Progress {
public:
  Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress() { clear(); }

  /// Cheap to call often: the line is redrawn a few times a second at most.
  void show(const llvm::Twine &text);
  /// The same behind a bar.
  void show(int64_t done, int64_t total, const llvm::Twine &text);
  /// Call before printing anything else.
  void clear();

private:
  bool isDue() const;

  bool onTerminal;
  bool drawn = false;
  std::chrono::steady_clock::time_point lastDrawn;
};

} // namespace shardcheck
