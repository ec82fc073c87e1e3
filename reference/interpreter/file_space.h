#pragma once

#include "reference/tensor/npz.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace shardcheck {

struct BundleIndex;

/// The files that a program sees: those on disk under some allowed folders, and on top of them what
/// the program has written, which stays in memory. Each method throws `Fault`, naming the file.
class FileSpace {
public:
  using Contents = std::shared_ptr<const llvm::MemoryBuffer>;

  /// The current folder is always allowed.
  explicit FileSpace(llvm::ArrayRef<std::string> otherFolders = {})
      : allowedFolders(otherFolders) {}

  /// Null if there is no such file. A large one is mapped, so only what is used is read.
  Contents read(const std::string &path);
  void write(const std::string &path, Contents contents);
  void remove(const std::string &path) { write(path, nullptr); }

  /// The absolute path without links and dots. Faults if that is outside the allowed folders.
  std::string resolve(const std::string &path);

  /// What has been written, or removed (null), by its path as the program spelled it.
  const std::map<std::string, Contents> &changes() const { return changed; }

  /// What the program has recorded for people to look at, such as a loss curve, by names for
  /// people.
  NamedTensors records;
  /// The indexes that have been parsed, by their contents, which they keep alive.
  std::map<Contents, std::shared_ptr<const BundleIndex>> parsedIndexes;
  /// The prefixes that were last written by a merge, not by a save.
  std::set<std::string> mergedPrefixes;

private:
  std::vector<std::string> allowedFolders;
  std::map<std::string, Contents> changed;
  std::map<std::string, Contents> onDisk;
};

/// A path without `.`, doubled slashes and what `..` undoes.
std::string normalPath(const std::string &path);

} // namespace shardcheck
