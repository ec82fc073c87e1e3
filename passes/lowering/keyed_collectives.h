#pragma once

#include "passes/lowering/collective_op.h"

#include <map>

namespace shardcheck::passes {

/// Builds `tf.CollectiveReduceV2` and its kin, which find their peers by keys. Ops must be built in
/// the order of the text, as they share the code that looks up a group's key.
class KeyedCollectives {
public:
  /// Goes on after the keys that the module uses already.
  explicit KeyedCollectives(mlir::Operation *module) : module(module) {}

  /// The members of a group take part in the order of their `runTimeRanks`.
  mlir::Value build(Emitter &emit, llvm::StringRef name, mlir::Type type, mlir::Value value,
                    const DeviceGroups &groups, Emitter::Attributes attributes = {});

  /// The values of a group's members, joined along the first axis. Takes any dtype.
  mlir::Value gather(Emitter &emit, mlir::Value value, const DeviceGroups &groups);
  /// Sends row `i` to member `i` of the group, and gives the row of each. Takes any dtype.
  mlir::Value allToAll(Emitter &emit, mlir::Value rows, const DeviceGroups &groups);

private:
  mlir::Value gatherByRank(Emitter &emit, mlir::Value value, const DeviceGroups &groups);
  void skipUsedKeys();
  mlir::Value groupKey(Emitter &emit, const DeviceGroups &groups);

  mlir::Operation *module;
  bool hasSkippedKeys = false;
  int64_t nextGroupKey = 0;
  int64_t nextInstanceKey = 0;
  /// By the body of the cluster or function, the size of the groups, and their members.
  std::map<std::tuple<mlir::Block *, int64_t, llvm::SmallVector<int64_t>>, mlir::Value> groupKeys;
};

/// The entry of a table that belongs to the device, as a scalar. The table starts at `firstId`.
mlir::Value lookUpByDevice(Emitter &emit, llvm::ArrayRef<int64_t> table, int64_t firstId);

/// The value with a new first axis, of size 1.
mlir::Value asRow(Emitter &emit, mlir::Value value);

/// Swaps an axis with the first, on which alone run-time collectives work.
mlir::Value swapWithFirstAxis(Emitter &emit, mlir::Value value, int64_t axis);

/// The element type in which run-time collectives take bools and integers: i32 or i64. Any other
/// type itself.
mlir::Type carrierOf(mlir::Type element);

/// Applies a linear `exchange` to a value of any dtype, in types that run-time collectives take: a
/// complex one part by part. Nothing is lost, not even the sign of a zero.
mlir::Value inCarrier(Emitter &emit, mlir::Value value,
                      llvm::function_ref<mlir::Value(mlir::Value)> exchange);

} // namespace shardcheck::passes
