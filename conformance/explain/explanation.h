#pragma once

#include "reference/mesh/placement.h"

namespace shardcheck {

/// One link in the chain that leads to a value's sharding along one mesh dimension.
struct LayoutReason {
  enum class Kind : uint8_t {
    /// The value is an argument that comes in so.
    Argument,
    /// An annotation fixes it, or its op names the layout.
    Pinned,
    /// Its op passes the sharding on from the operand `neighbour`.
    FromOperand,
    /// The op `asker` uses it, and asks for the sharding that `neighbour` has, if there is one.
    FromUser,
    /// It was asked for in an earlier round, and stays because the value's neighbours have it too.
    Kept,
  };

  /// The name of the mesh dimension.
  std::string dim;
  Kind kind = Kind::Kept;
  /// A position in `Explanation::values`.
  std::optional<size_t> neighbour;
  /// The op's name and its source.
  std::string asker;
  std::string askerSource;
};

/// A value, and where it lies.
struct ExplainedValue {
  /// `arg1`, `%7`
  std::string name;
  /// Empty for an argument.
  std::string op;
  std::string source;
  Placement placement;
  /// For each axis, the mesh dimensions that cut it, or `unsharded`.
  std::vector<std::string> axes;
  /// Every device holds it whole.
  bool isReplicated = false;
  /// `8x4xf32`
  std::string globalType;
  std::string localType;
  /// One for each mesh dimension in `axes`; none if the layouts are not ours.
  llvm::SmallVector<LayoutReason, 1> reasons;
};

/// A collective, with its cost and its cause.
struct ExplainedCollective {
  /// As people call it, in any dialect.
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
  /// `x=2,y=2`
  std::string mesh;
  double bytes = 0;
};

/// How a program is sharded, and what that costs.
struct Explanation {
  /// In program order, without scalar and replicated constants.
  std::vector<ExplainedValue> values;
  /// Costliest first.
  std::vector<ExplainedCollective> collectives;
  std::vector<PeakMemory> memory;
  /// Some size is not known before the program runs, and counts as 1.
  bool hasDynamicSizes = false;

  /// What all collectives together move.
  double totalBytes() const;
};

} // namespace shardcheck
