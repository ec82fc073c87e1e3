#pragma once

#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <string>

namespace mlir {
class MLIRContext;
}

namespace shardcheck {

/// A bound on what shardcheck takes on, which a command-line flag can raise.
struct Limit {
  llvm::StringRef flag;
  /// What is counted: `bytes in one tensor`.
  llvm::StringRef unit;
  int64_t value;

  Limit withValue(int64_t other) const { return {flag, unit, other}; }
  /// Names the amount, the limit and the flag.
  std::string exceededBy(const std::string &amount) const {
    return amount + " " + unit.str() + " is over the limit of " + std::to_string(value) +
           "; raise it with " + flag.str();
  }
};

struct Limits {
  Limit fileBytes{"--max-file-bytes", "bytes in one file", int64_t{1} << 30};
  Limit nesting{"--max-nesting", "levels of nesting", 256};
  Limit devices{"--max-devices", "devices in one mesh", 16384};
  Limit tensorBytes{"--max-tensor-bytes", "bytes in one tensor", int64_t{1} << 30};
  Limit memoryBytes{"--max-memory-bytes", "bytes of live tensors", int64_t{16} << 30};
  Limit loopSteps{"--max-loop-steps", "loop steps on one device", 200000};
  Limit callDepth{"--max-call-depth", "nested calls", 256};

  std::array<Limit *, 7> all() {
    return {&fileBytes, &nesting, &devices, &tensorBytes, &memoryBytes, &loopSteps, &callDepth};
  }
};

/// A context carries the limits for all that is read into it, and for the programs that are run
/// from it. They start as the defaults.
const Limits &limitsOf(mlir::MLIRContext *context);
void setLimits(mlir::MLIRContext &context, const Limits &limits);

} // namespace shardcheck
