#pragma once

#include "ir/layout.h"
#include "ir/reader.h"

namespace shardcheck {

/// One link in the chain that leads to a value's sharding along one mesh dimension.
struct LayoutReason {
  enum class Kind : uint8_t {
    /// The value is an argument that comes in so.
    Argument,
    /// A `tf.DTensorLayout` fixes it, or its op names the layout.
    Pinned,
    /// Its op passes the sharding on from the operand `neighbour`.
    FromOperand,
    /// The op `asker` uses it, and asks for the sharding that `neighbour` has, if there is one.
    FromUser,
    /// It was asked for in an earlier round, and stays because the value's neighbours have it too.
    Kept,
  };

  Spec dim;
  Kind kind = Kind::Kept;
  /// A position in `Explanation::values`.
  std::optional<size_t> neighbour;
  /// The op's name and its source.
  std::string asker;
  std::string askerSource;
};

struct ExplainedValue {
  /// `arg1`, `%7`
  std::string name;
  /// Empty for an argument.
  std::string op;
  std::string source;
  Layout layout;
  /// `8x4xf32`
  std::string globalType;
  std::string localType;
  /// One for each mesh dimension in `layout`; none if the layouts are not ours.
  llvm::SmallVector<LayoutReason, 1> reasons;
};

struct ExplainedCollective {
  /// `all-reduce`
  std::string kind;
  /// The op that needs it, its source, and what for. Each is empty if it is not known.
  std::string op;
  std::string source;
  std::string purpose;
  /// The line that called `source`, if that tells it from other collectives of the same line.
  std::string caller;
  /// `(x,*) to (*,x)`, `Add in groups of 2`
  std::string detail;
  /// Of the operand, on one device.
  std::string localType;
  /// What all devices together receive each time that it runs.
  double bytes = 0;
  /// If not, `bytes` counts each unknown size as 1.
  bool hasKnownSize = true;
  /// It leaves the whole tensor on every device.
  bool gathersWhole = false;
  bool isInLoop = false;
};

/// The most that one device of a mesh holds at a time, if it frees each value after its last use.
struct PeakMemory {
  Mesh mesh;
  double bytes = 0;
};

struct Explanation {
  /// In program order, without scalar and replicated constants.
  std::vector<ExplainedValue> values;
  /// Costliest first.
  std::vector<ExplainedCollective> collectives;
  std::vector<PeakMemory> memory;
  /// Some size is not known before the program runs, and counts as 1.
  bool hasDynamicSizes = false;

  double totalBytes() const;
};

/// Explains a global program as our passes shard it, or an expanded one as it stands. Nothing is
/// run. The module is changed. The error is the passes' refusal, or that collectives are lowered.
llvm::Expected<Explanation> explainProgram(mlir::ModuleOp module);

/// The same for a file; or in a folder of dumps, for the last function that TensorFlow expanded.
llvm::Expected<Explanation> explainPath(llvm::StringRef path, mlir::MLIRContext &context);

} // namespace shardcheck
