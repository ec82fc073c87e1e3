#pragma once

#include <string>
#include <vector>

namespace shardcheck {

/// The program after one pass, as the compiler wrote it.
struct DumpFile {
  std::string path;
  std::string pass;
  /// The pass failed, and the file shows it half done.
  bool failed = false;
};

/// The dumps of one run of a compiler's pipeline, in order.
struct DumpedCompilation {
  /// For people.
  std::string name;
  std::vector<DumpFile> files;
  /// Empty if it got as far as its last pass.
  std::string whyUnfinished;
};

/// What a compiler is asked to dump, and where.
struct DumpRequest {
  /// An absolute path.
  std::string folder;
  bool withEagerOps = false;
};

} // namespace shardcheck
