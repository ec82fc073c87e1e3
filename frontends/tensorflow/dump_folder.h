#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace shardcheck {

/// The IR after one pass, as TensorFlow wrote it.
struct DumpFile {
  std::string path;
  /// TensorFlow's running number.
  int64_t number = 0;
  /// As in the file's name.
  std::string pass;
  /// The pass failed, and the file shows it half done.
  bool failed = false;
};

/// The dumps of one run of TensorFlow's pipeline, in order.
struct DumpedCompilation {
  /// Empty where the files do not say, as in TensorFlow 2.10.
  std::string function;
  std::vector<DumpFile> files;

  /// Whether it got as far as the last pass.
  bool isComplete() const;
};

/// Sorts the dumps in a folder into compilations, reading only the start of each. Other files are
/// passed over.
llvm::Expected<std::vector<DumpedCompilation>> findCompilations(llvm::StringRef folder);

} // namespace shardcheck
