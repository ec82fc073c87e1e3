#include "passes/expansion/relayout_plan.h"
#include "passes/support/clusters.h"
#include "passes/support/pins.h"
#include "tools/dtensor/explanation_parts.h"

using namespace mlir;

namespace shardcheck::explain {
namespace {

double bytesOf(Value value) { return passes::shardBytes(value.getType(), Layout()); }

/// The most that the values which a block defines take at a time.
double peakOf(Block &block) {
  DenseMap<Operation *, double> freedAfter;
  auto define = [&](Value value, Operation *definer) {
    Operation *last = definer;
    for (Operation *user : value.getUsers())
      if (Operation *outer = block.findAncestorOpInBlock(*user);
          outer && last->isBeforeInBlock(outer))
        last = outer;
    // A variable outlives its handle, and a copy of a handle takes no room.
    if (!isResource(value.getType()))
      freedAfter[last] += bytesOf(value);
    return !isResource(value.getType()) || TfOp(definer).is("tf.VarHandleOp") ? bytesOf(value) : 0;
  };

  double live = 0;
  for (Value argument : block.empty() ? Block::BlockArgListType() : block.getArguments())
    live += define(argument, &block.front());
  double peak = live;
  for (Operation &op : block) {
    for (Region &region : op.getRegions())
      for (Block &inner : region)
        peak = std::max(peak, live + peakOf(inner));
    for (Value result : op.getResults())
      live += define(result, &op);
    peak = std::max(peak, live);
    live -= freedAfter.lookup(&op);
  }
  return peak;
}

} // namespace

std::vector<PeakMemory> peakMemoryOf(func::FuncOp main) {
  std::vector<PeakMemory> peaks;
  SmallVector<Mesh> meshes;
  auto peakOn = [&](Mesh mesh) -> double & {
    size_t position = llvm::find(meshes, mesh) - meshes.begin();
    if (position == meshes.size()) {
      meshes.push_back(mesh);
      peaks.push_back({mesh.describe()});
    }
    return peaks[position].bytes;
  };
  for (auto cluster : main.getOps<tf_device::ClusterOp>()) {
    double &bytes = peakOn(passes::meshOfCluster(cluster).value_or(Mesh()));
    bytes = std::max(bytes, peakOf(*cluster.getBody()));
  }
  // The caller holds the arguments all the time.
  for (BlockArgument argument : main.getArguments())
    if (Mesh mesh = passes::meshOfArgument(main, argument.getArgNumber()).value_or(Mesh());
        !mesh.isEmpty())
      peakOn(mesh) += bytesOf(argument);
  return peaks;
}

} // namespace shardcheck::explain
