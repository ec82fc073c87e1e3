#pragma once

#include "conformance/audit/audit.h"
#include "tools/shared_flags.h"

namespace shardcheck {

/// A command that checks each compilation in a folder of dumps, or of a command that it runs.
class DumpCommand : public Command {
protected:
  explicit DumpCommand(std::string name) : summary{std::move(name), "compilations"} {}

  /// All but the positional ones.
  void declareFlags(Flags &flags);
  /// Checks and prints the compilations, and leaves their reports in `summary`.
  llvm::Error checkDumps();

  std::string folder;
  bool withOneDevice = false;
  CompareFlags compare;
  ReportFlags report;
  Summary summary;

private:
  virtual Report check(const DumpedCompilation &compilation, const AuditOptions &options) = 0;

  llvm::Error checkFolder(const CompareOptions &options);
  llvm::Error makeFolder();
  llvm::Error checkCommandRun(llvm::ArrayRef<std::string> command, const CompareOptions &options);

  std::string keptFolder;
};

} // namespace shardcheck
