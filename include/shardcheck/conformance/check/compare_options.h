#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/Support/Error.h"

#include <map>
#include <memory>
#include <vector>

namespace shardcheck {

class Tensor;
struct InputDraw;

/// Global values of a program's arguments, by their names: `arg1`.
using GivenInputs = std::shared_ptr<const std::map<std::string, Tensor>>;
/// Reads them from NumPy's `.npz`. The error names the file and the array.
llvm::Expected<GivenInputs> readInputs(llvm::StringRef path, const Limits &limits = {});

/// How two programs are held against each other.
struct CompareOptions {
  /// Values for some or all arguments; the others are made up.
  GivenInputs inputs;
  uint64_t seed = 0;
  /// The plain trials in f64. The number of steered ones, and of those at the declared dtypes,
  /// grows with it. With 1, there is no attempt at a proof either.
  int trials = 8;
  /// Where checkpoints may be read, besides the current folder.
  std::vector<std::string> allowedFolders;
  /// Made-up inputs that have shown a fault in a later stage, and so are tried too.
  std::shared_ptr<const InputDraw> suspect;
  /// Results and variables that are not compared: `result0`, `arg3`.
  std::vector<std::string> ignoredOutputs;
};

} // namespace shardcheck
