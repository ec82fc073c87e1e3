#pragma once

#include "conformance/suite/expected_failures.h"
#include "conformance/target/outcome.h"
#include "frontends/case_source.h"

#include "llvm/ADT/MapVector.h"

namespace shardcheck {

/// Counts what became of the cases of a run, and judges the run as a whole.
class Scoreboard {
public:
  /// Reads a file of expected failures.
  llvm::Error expect(const std::string &path, const Limit &limit);
  /// Makes a case's report a part of the summary, with its name and its outcome.
  Report &add(const Case &one, Report report);
  /// Prints the counts, and gives the summary them and its verdict. A run that was stopped before
  /// all `numCases` were added does not agree.
  void conclude(int64_t numCases, llvm::raw_ostream &out);
  const Tally &tally() const { return all; }

  Summary summary{"conform", "cases"};

private:
  std::string expectedPath;
  ExpectedFailures expected;
  Tally all;
  Tally unexpected;
  llvm::MapVector<std::string, Tally, std::map<std::string, unsigned>> bySuite;
};

} // namespace shardcheck
