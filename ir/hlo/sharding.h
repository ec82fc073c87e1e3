#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::hlo {

/// One array's sharding, whichever way it was spelled. The reader drops extra dimensions of size
/// one, and gives `Tiled` only if no simpler kind says the same.
struct Sharding {
  enum class Kind : uint8_t { Replicated, Maximal, Manual, Unknown, Unreduced, Tiled };
  /// What the devices along an extra dimension of the tile assignment hold.
  enum class Subgroup : uint8_t { Replicated, Manual, Unreduced };

  Kind kind = Kind::Replicated;
  /// If it is tiled: the number of tiles along each dimension of the array, and then the extra
  /// dimensions.
  llvm::SmallVector<int64_t> tiles;
  llvm::SmallVector<std::pair<Subgroup, int64_t>, 1> subgroups;
  /// The owners, in row-major order over all those dimensions; or the one device if it is maximal.
  std::vector<int64_t> devices;
  /// For people, if the spelling names axes: `x,*`, and the mesh as `x=2,y=2`.
  std::string axes;
  std::string mesh;
  /// Whether a `?` lets propagation split it further.
  bool open = false;

  bool operator==(const Sharding &) const = default;
};

/// The attribute that holds a sharding. An op has an array of them under `sharding`, one for each
/// result, which stands for Shardy's front-end attribute too. A function has one under
/// `hlo.sharding` on each argument and result whose instruction has a sharding.
mlir::Attribute toAttr(const Sharding &sharding, mlir::MLIRContext *context);
/// Absent for a null attribute.
std::optional<Sharding> shardingFromAttr(mlir::Attribute attr);

inline constexpr llvm::StringLiteral portShardingKey = "hlo.sharding";

/// One of the shardings that an op lists under a key; absent if it lists none.
std::optional<Sharding> shardingOf(mlir::Operation *op, unsigned position = 0,
                                   llvm::StringRef key = "sharding");
/// That of the instruction which gives a value, a parameter included. A tuple or an element of
/// one may have had another; the reader keeps that for the calls that enter a manual region, by
/// putting a `copy` before them.
std::optional<Sharding> shardingOf(mlir::Value value);

} // namespace shardcheck::hlo
