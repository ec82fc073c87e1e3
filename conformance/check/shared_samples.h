#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// Sharding gives each shard of a random op a seed of its own, so its samples are not the unsharded
/// ones. Watching both programs, this gives them the same samples instead: each op draws its global
/// shape from a fixed seed, and each device keeps its shard. It first holds the op's own samples to
/// what sharding promises, that replicas agree and shards differ.
class SharedSamples final : public Observer {
public:
  explicit SharedSamples(uint64_t seed) : seed(seed) {}

  void afterOp(const Site &site, llvm::ArrayRef<Tensor> operands,
               llvm::MutableArrayRef<Tensor> results) override;

  /// The first promise that was broken, if any.
  struct Breach {
    Site site;
    bool replicasDiffer;
    std::string message;
  };
  std::optional<Breach> breach;

private:
  /// One run of an op on all devices.
  struct Draw {
    Tensor whole;
    /// The op's own samples, by the first replica of their shard.
    std::map<int64_t, Tensor> shards;
  };
  void check(const Site &site, const Placement &placement, const Tensor &samples, Draw &draw);

  uint64_t seed;
  llvm::DenseMap<std::pair<mlir::Operation *, int64_t>, int64_t> runsOnDevice;
  std::map<std::pair<mlir::Operation *, int64_t>, Draw> draws;
};

} // namespace shardcheck
