#pragma once

#include "conformance/target/outcome.h"
#include "frontends/case_source.h"

#include <map>

namespace shardcheck {

/// The ops of a program (`tf.Sum`, `hlo.pad`) and the classes of its arguments' layouts (`one
/// element per shard`). For HLO, also the pairs of an op and a class of its shardings (`pad on
/// uneven`).
llvm::json::Array featuresOf(mlir::ModuleOp program);

/// Its ops alone.
llvm::json::Array opsOf(mlir::ModuleOp program);

/// What became of the programs that had each feature.
struct Reach {
  /// Takes the features from the report's detail `features`.
  void add(const Report &report);
  /// The features whose programs were mostly inconclusive, and too often for that to be chance.
  std::vector<std::string> unchecked() const;
  /// A line on ops, one on layouts, and for HLO one on their pairs.
  std::string str(ProgramDialect dialect) const;
  /// Sets `reached`, the programs by feature, and `op_outcomes`, their outcomes by op.
  void addTo(llvm::json::Object &details) const;

  std::map<std::string, Tally> tallies;
};

} // namespace shardcheck
