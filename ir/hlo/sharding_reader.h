#pragma once

#include "ir/hlo/devices.h"
#include "ir/hlo/shapes.h"
#include "ir/hlo/sharding.h"

#include "llvm/ADT/StringMap.h"

namespace shardcheck::hlo::syntax {

/// A sharding as an attribute, with what must fit the place where it is used.
struct LeafSharding {
  mlir::Attribute attr;
  /// Absent if it suits any rank.
  std::optional<size_t> rank;
  /// One more than the highest id that it names.
  int64_t deviceCount = 0;
};

/// The shardings that one attribute lists.
using ShardingList = SmallVector<LeafSharding, 1>;

/// What Shardy keeps in an instruction's `frontend_attributes`.
struct ShardyAttributes {
  std::optional<ShardingList> sharding, inShardings, outShardings;
  /// The axes' names; null if there is no such attribute.
  mlir::ArrayAttr manualAxes;
};

/// Reads the attributes that hold shardings. A module has few distinct ones, each perhaps of
/// thousands of devices, so each spelling is expanded only once.
class ShardingReader {
public:
  ShardingReader(Cursor &cursor, mlir::MLIRContext *context) : cursor(cursor), context(context) {}

  /// Reads the value of `sharding=`, on an instruction of this shape.
  ShardingList readXla(const Shape &shape);
  /// Reads the module's `frontend_attributes`, and keeps its meshes.
  void readMeshes();
  /// Reads an instruction's `frontend_attributes`. The result lasts until the next call.
  const ShardyAttributes &readShardy();

  /// Why the shardings do not suit these arrays; empty if they do. A single one covers them all.
  std::string whyUnfit(const ShardingList &list, ArrayRef<mlir::Type> leaves) const;
  /// One attribute for each of the arrays. Fails at `place` if they do not suit.
  SmallVector<mlir::Attribute, 1> fit(const ShardingList &list, ArrayRef<mlir::Type> leaves,
                                      const char *place) const;

  /// Zero if the module does not say.
  int64_t numPartitions = 0;

private:
  LeafSharding leafOf(const Sharding &sharding) const;
  LeafSharding readXlaLeaf();
  ShardingList readShardyList(Cursor &value);
  void readFrontendAttributes(llvm::function_ref<void(StringRef key, Cursor &value)> read);

  Cursor &cursor;
  mlir::MLIRContext *context;
  llvm::StringMap<DeviceMesh> meshes;
  llvm::DenseMap<StringRef, LeafSharding> xlaBySpelling;
  llvm::DenseMap<StringRef, ShardyAttributes> shardyBySpelling;
};

} // namespace shardcheck::hlo::syntax
