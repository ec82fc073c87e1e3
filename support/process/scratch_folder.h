#pragma once

#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace shardcheck {

/// A temporary folder that is deleted with this object, or soon after its process is killed.
class ScratchFolder {
public:
  static llvm::Expected<std::unique_ptr<ScratchFolder>> make();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder();

  const std::string &path() const { return thePath; }
  /// A file descriptor that swallows what is written. After a kill, the folder stays for as long as
  /// any process holds it.
  int lease() const { return theLease; }

private:
  ScratchFolder() = default;

  int owner = -1;
  int watcher = -1;
  int theLease = -1;
  std::string thePath;
};

} // namespace shardcheck
