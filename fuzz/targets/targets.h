#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

// What libFuzzer runs. The seeds of each target are in `corpus/seeds/NAME/`.
namespace shardcheck::targets {

struct FuzzTarget {
  llvm::StringRef name;
  /// Takes any bytes, and gives the promise that they broke; or nothing.
  std::string (*run)(llvm::StringRef bytes);
};

llvm::ArrayRef<FuzzTarget> allTargets();

/// What is large but within the usual limits would count as running out of memory.
inline Limits targetLimits() {
  Limits limits;
  limits.tensorBytes.value = int64_t{1} << 24;
  limits.devices.value = 256;
  return limits;
}

// The bytes are a generator's choices. Our passes must get the program right.
std::string dtensorPipeline(llvm::StringRef bytes);
std::string tpuPipeline(llvm::StringRef bytes);

// The bytes are a parser's input. It may refuse them, and must read back what it prints.
std::string layouts(llvm::StringRef bytes);
std::string dumps(llvm::StringRef bytes);
std::string sliceSpecs(llvm::StringRef bytes);
/// A `.npy` or a `.npz` file.
std::string arrays(llvm::StringRef bytes);
/// The size of a data file in two bytes, the lower first; that file; and its `.index`.
std::string checkpoints(llvm::StringRef bytes);

/// The bytes are HLO text. The reader refuses them and names the file, or makes a valid module.
std::string hloText(llvm::StringRef bytes);

} // namespace shardcheck::targets
