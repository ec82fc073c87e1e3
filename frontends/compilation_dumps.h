#pragma once

#include <optional>
#include <string>
#include <vector>

namespace shardcheck {

/// The program after one pass, as the compiler wrote it.
struct DumpFile {
  std::string path;
  std::string pass;
  /// The pass failed, and the file shows it half done.
  bool failed = false;
  /// Empty unless dumps are missing just before it; then which, and why they may be.
  std::string gapBefore;
};

/// The dumps of one run of a compiler's pipeline, in order.
struct DumpedCompilation {
  /// For people.
  std::string name;
  /// Empty if none can be used.
  std::vector<DumpFile> files;
  /// Empty if it got as far as its last pass.
  std::string whyUnfinished;
  /// The file that says where the arguments and results of later ones lie, if those do not; and
  /// whether no pass has changed that since.
  std::optional<size_t> stageWithPorts;
  bool portsAreFinal = false;
  /// Nothing in it is sharded.
  bool isForOneDevice = false;
  /// It is little more than one op.
  bool isTiny = false;
};

/// What a compiler is asked to dump, and where.
struct DumpRequest {
  /// Absolute paths. The second folder is for files that the child process needs while it runs.
  std::string folder;
  std::string scratchFolder;
};

} // namespace shardcheck
