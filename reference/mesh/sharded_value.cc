#include "reference/mesh/sharded_value.h"

#include "reference/mesh/combine.h"

namespace shardcheck {
namespace {

void requireRankOf(const Placement &placement, ShapeRef shape) {
  if (placement.rank() != std::ssize(shape))
    fault("the layout ({0}) does not fit the shape {1}", placement.describe(), shapeText(shape));
}

/// The length along an axis of the first `count` tiles, which differ only if they are ragged.
int64_t lengthOfTiles(const ShardedValue &value, int64_t axis, int64_t count) {
  const Placement &placement = value.placement;
  if (placement.fit() != Placement::Fit::Ragged)
    return count * value.shards.front().dim(axis);
  Shape lengths(placement.numTiles(axis));
  for (int64_t device = std::ssize(value.shards); device-- > 0;)
    lengths[placement.tileIndexOf(device)[axis]] = value.shards[device].dim(axis);
  return std::reduce(lengths.begin(), lengths.begin() + count);
}

/// The nth replica of a term is added to the nth replicas of the others, so each is still checked.
void completeSums(ShardedValue &value) {
  const Placement &placement = value.placement;
  std::map<std::pair<int64_t, int64_t>, int64_t> replicasSeen;
  std::map<std::pair<int64_t, int64_t>, llvm::SmallVector<int64_t>> sums;
  for (int64_t device = 0; device < std::ssize(value.shards); ++device) {
    int64_t tile = placement.firstHolderOf(device);
    sums[{tile, replicasSeen[{tile, placement.termOf(device)}]++}].push_back(device);
  }
  for (llvm::ArrayRef<int64_t> holders : llvm::make_second_range(sums)) {
    Tensor total = combineAll(
        llvm::map_to_vector(holders, [&](int64_t device) { return value.shards[device]; }),
        Combiner::Sum);
    for (int64_t device : holders)
      value.shards[device] = total;
  }
}

} // namespace

ShardedValue ShardedValue::split(const Tensor &whole, const Placement &placement) {
  ShardedValue value{placement, {}};
  for (int64_t device = 0; device < placement.mesh().numDevices(); ++device) {
    int64_t first = placement.firstHolderOf(device);
    bool isReplica = first < device && placement.holdsTile(device) &&
                     placement.termOf(first) == placement.termOf(device);
    value.shards.push_back(isReplica ? Tensor(value.shards[first])
                                     : placement.bufferOf(whole, device));
  }
  return value;
}

void ShardedValue::settle() {
  if (placement.numTerms() > 1)
    completeSums(*this);
  for (auto [device, shard] : llvm::enumerate(shards))
    if (!placement.holdsTile(device))
      shard = shards[placement.firstHolderOf(device)];
  if (placement.fit() != Placement::Fit::Padded)
    return;
  Shape whole = placement.wholeShape({});
  Shape buffer = placement.bufferShape(whole);
  for (auto [device, shard] : llvm::enumerate(shards)) {
    if (shard.shape() != ShapeRef(buffer))
      fault("device {0} holds shape {1}, but its buffer has shape {2}", device,
            shapeText(shard.shape()), shapeText(buffer));
    shard = shard.slice(Shape(whole.size(), 0), placement.boxOf(whole, device).sizes);
  }
}

Shape ShardedValue::globalShape() const {
  bool isEven = placement.fit() == Placement::Fit::Even;
  for (auto [device, shard] : llvm::enumerate(shards)) {
    require(static_cast<bool>(shard), "device {0} holds no value", device);
    const Tensor &model = shards[isEven ? 0 : placement.firstHolderOf(device)];
    if (shard.shape() != model.shape())
      fault("device {0} holds shape {1}, but another holds {2}", device, shapeText(shard.shape()),
            shapeText(model.shape()));
  }
  Shape shape(shards.front().shape());
  if (!placement.isSplit())
    return shape;
  requireRankOf(placement, shape);
  if (placement.fit() == Placement::Fit::Padded)
    return placement.wholeShape(shape);
  for (int64_t axis = 0; axis < placement.rank(); ++axis)
    shape[axis] = lengthOfTiles(*this, axis, placement.numTiles(axis));
  return shape;
}

Shape ShardedValue::originOf(int64_t device) const {
  if (!placement.isSplit())
    return Shape(shards[device].rank(), 0);
  requireRankOf(placement, shards[device].shape());
  if (placement.fit() == Placement::Fit::Padded)
    return placement.boxOf(placement.wholeShape({}), device).origin;
  Shape origin = placement.tileIndexOf(device);
  for (auto [axis, start] : llvm::enumerate(origin))
    start = lengthOfTiles(*this, axis, start);
  return origin;
}

Tensor ShardedValue::join() const {
  Shape shape = globalShape();
  if (!placement.isSplit())
    return shards.front();
  std::vector<std::pair<Shape, Tensor>> blocks;
  for (int64_t device = 0; device < std::ssize(shards); ++device)
    if (placement.firstHolderOf(device) == device)
      blocks.emplace_back(originOf(device), shards[device]);
  return Tensor::zeros(shards.front().dtype(), shape).withBlocks(blocks);
}

Tensors splitEvenly(const Tensor &whole, int64_t axis, int64_t count) {
  axis = normalizeAxis(axis, whole.rank());
  require(count > 0 && whole.dim(axis) % count == 0,
          "dimension {0} has size {1}, which does not split into {2} pieces", axis, whole.dim(axis),
          count);
  Shape shape(whole.shape());
  shape[axis] /= count;
  Shape begin(whole.rank(), 0);
  Tensors pieces;
  for (int64_t piece = 0; piece < count; ++piece, begin[axis] += shape[axis])
    pieces.push_back(whole.slice(begin, shape));
  return pieces;
}

} // namespace shardcheck
