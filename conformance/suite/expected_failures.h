#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/Support/GlobPattern.h"

namespace shardcheck {

/// The cases that a compiler is known to fail. A line of the file is a case's name or a shell
/// pattern such as `ops/Conv2D/*`, and `#` starts a comment.
class ExpectedFailures {
public:
  /// The error names the file, and the line of a bad pattern.
  static llvm::Expected<ExpectedFailures> read(llvm::StringRef path, const Limit &limit);

  /// Takes note of a case that gave a verdict, and tells whether a line lists it.
  bool record(llvm::StringRef caseName, bool failed);
  /// The lines that list some recorded case, but none that failed.
  std::vector<std::string> unexpectedPasses() const;

private:
  struct Line {
    /// The pattern refers to it.
    std::unique_ptr<std::string> text;
    llvm::GlobPattern pattern;
    bool matched = false;
    bool failed = false;
  };
  std::vector<Line> lines;
};

} // namespace shardcheck
