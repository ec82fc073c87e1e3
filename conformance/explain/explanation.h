#pragma once

#include "reference/mesh/placement.h"

#include "mlir/IR/Location.h"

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

  // The rest is known only of a program that is read off its compiler's dumps.

  /// What the user's Python calls it: `params['w']`.
  std::string label;
  /// What the layout does not show: `axis 0 is cut into 3+3+3+1`.
  std::vector<std::string> remarks;
  /// A position in `Explanation::pictures`; absent if it is replicated.
  std::optional<size_t> picture;
  /// Of the global value.
  double bytes = 0;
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
  /// What all devices together receive, in all of its `runs`.
  double bytes = 0;
  /// If not, `bytes` counts each unknown size as 1.
  bool hasKnownSize = true;
  /// It leaves the whole tensor on every device.
  bool gathersWhole = false;
  bool isInLoop = false;
  /// How often it runs. If absent, each loop of an unknown length counts as one turn.
  std::optional<double> runs;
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

  /// Whether it was read off a compiler's dumps. Then it has the members below, and no reasons.
  bool isFromDumps = false;
  /// Which module of a folder it is about; empty for a file.
  std::string name;
  /// Each way in which a value is cut, as lines of text.
  std::vector<std::string> pictures;
  /// The positions in `values` of the large tensors that every device holds whole, largest first.
  std::vector<size_t> wholeTensors;
  /// What it had to leave out, and how to get that.
  std::vector<std::string> notes;

  /// What all collectives together move.
  double totalBytes() const;
};

/// The second line of the user's Python in a location.
std::string callerIn(mlir::Location loc);

/// Puts the costliest first, and drops each caller that tells no collectives of one line apart.
void rankCollectives(std::vector<ExplainedCollective> &collectives);

} // namespace shardcheck
