#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace shardcheck {

/// The ops of a program (`tf.Sum`) and the classes of its arguments' layouts (`one element per
/// shard`).
llvm::json::Array featuresOf(mlir::ModuleOp program);

/// How many programs had each of those.
struct Reach {
  void add(const llvm::json::Array &features);
  /// A line on ops, and one on layouts.
  std::string str() const;

  std::map<std::string, int64_t> counts;
};

} // namespace shardcheck
