#include "reference/interpreter/sharding.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

Shape sizesOf(Mesh mesh) {
  return llvm::map_to_vector<5>(mesh.dims(), [](auto &d) { return d.size; });
}

void requireRank(const Layout &layout, ShapeRef shape) {
  if (layout.rank() != std::ssize(shape))
    fault("the layout ({0}) does not fit the shape {1}", layout.describe(), shapeText(shape));
}

/// Which of the pieces along an axis a device holds.
int64_t pieceOf(const Layout &layout, int64_t axis, ShapeRef coordinates) {
  std::optional<int64_t> dim = layout.mesh().dimIndex(layout.spec(axis).name());
  return dim ? coordinates[*dim] : 0;
}

/// The length along an axis of the first `count` pieces, which differ only in a parted layout.
int64_t lengthOfPieces(const ShardedValue &value, int64_t axis, int64_t count) {
  const Layout &layout = value.layout;
  std::optional<int64_t> dim = layout.mesh().dimIndex(layout.spec(axis).name());
  if (layout.kind() != Layout::Kind::Parted || !dim)
    return count * value.shards.front().dim(axis);
  int64_t stride = stridesOf(sizesOf(layout.mesh()))[*dim];
  int64_t length = 0;
  for (int64_t piece = 0; piece < count; ++piece)
    length += value.shards[piece * stride].dim(axis);
  return length;
}

} // namespace

Shape coordinatesOf(Mesh mesh, int64_t device) { return unflatten(device, sizesOf(mesh)); }

std::string describeDevice(Mesh mesh, int64_t device) {
  std::vector<std::string> facts;
  for (auto [dim, coordinate] : llvm::zip(mesh.dims(), coordinatesOf(mesh, device)))
    facts.push_back(dim.name + "=" + llvm::itostr(coordinate));
  std::string text = llvm::join(facts, ",");
  const std::vector<std::string> &names = mesh.parts().localDevices;
  if (std::ssize(names) == mesh.numDevices() && !names.empty()) {
    llvm::StringRef name = llvm::StringRef(names[device]).rsplit("device:").second;
    if (!name.empty() && name != "CPU:" + llvm::itostr(device))
      text += (text.empty() ? "" : ", ") + name.str();
  }
  return "device " + llvm::itostr(device) + (text.empty() ? "" : " (" + text + ")");
}

bool splitsTensor(const Layout &layout) {
  return !layout.isEmpty() && !layout.mesh().usesXlaSpmd() && !layout.isReplicated();
}

int64_t simulatedDevices(Mesh mesh) {
  return mesh.isEmpty() || mesh.usesXlaSpmd() ? 1 : mesh.numDevices();
}

Shape localShapeOf(ShapeRef global, const Layout &layout) {
  Shape local(global);
  if (!splitsTensor(layout))
    return local;
  requireRank(layout, global);
  for (int64_t axis = 0; axis < layout.rank(); ++axis) {
    int64_t shards = layout.numShards(axis);
    if (local[axis] % shards != 0)
      fault("dimension {0} has size {1}, which is not divisible by the {2} shards of layout ({3})",
            axis, local[axis], shards, layout.describe());
    local[axis] /= shards;
  }
  return local;
}

Shape globalShapeOf(ShapeRef local, const Layout &layout) {
  Shape global(local);
  if (splitsTensor(layout) && layout.rank() == std::ssize(local))
    for (auto [axis, size] : llvm::enumerate(global))
      size *= layout.numShards(axis);
  return global;
}

Shape shardOrigin(ShapeRef local, const Layout &layout, int64_t device) {
  Shape coordinates = coordinatesOf(layout.mesh(), device);
  Shape origin(local);
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    origin[axis] *= pieceOf(layout, axis, coordinates);
  return origin;
}

Tensor shardOf(const Tensor &whole, const Layout &layout, int64_t device) {
  if (!splitsTensor(layout))
    return whole;
  Shape local = localShapeOf(whole.shape(), layout);
  return whole.slice(shardOrigin(local, layout, device), local);
}

int64_t firstReplicaOf(const Layout &layout, int64_t device) {
  if (!splitsTensor(layout))
    return 0;
  Shape coordinates = coordinatesOf(layout.mesh(), device);
  for (auto [dim, coordinate] : llvm::zip(layout.mesh().dims(), coordinates))
    if (llvm::none_of(layout.specs(), [&](Spec spec) { return spec.name() == dim.name; }))
      coordinate = 0;
  return flatten(coordinates, sizesOf(layout.mesh()));
}

ShardedValue ShardedValue::split(const Tensor &whole, const Layout &layout) {
  ShardedValue value{layout, {}};
  for (int64_t device = 0; device < simulatedDevices(layout.mesh()); ++device) {
    int64_t first = firstReplicaOf(layout, device);
    value.shards.push_back(first < device ? Tensor(value.shards[first])
                                          : shardOf(whole, layout, device));
  }
  return value;
}

Shape ShardedValue::globalShape() const {
  for (auto [device, shard] : llvm::enumerate(shards)) {
    require(static_cast<bool>(shard), "device {0} holds no value", device);
    const Tensor &model =
        shards[layout.kind() == Layout::Kind::Parted ? firstReplicaOf(layout, device) : 0];
    if (shard.shape() != model.shape())
      fault("device {0} holds shape {1}, but another holds {2}", device, shapeText(shard.shape()),
            shapeText(model.shape()));
  }
  Shape shape(shards.front().shape());
  if (!splitsTensor(layout))
    return shape;
  requireRank(layout, shape);
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    shape[axis] = lengthOfPieces(*this, axis, layout.numShards(axis));
  return shape;
}

Shape ShardedValue::originOf(int64_t device) const {
  Shape origin(shards[device].rank(), 0);
  if (!splitsTensor(layout))
    return origin;
  requireRank(layout, shards[device].shape());
  Shape coordinates = coordinatesOf(layout.mesh(), device);
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    origin[axis] = lengthOfPieces(*this, axis, pieceOf(layout, axis, coordinates));
  return origin;
}

Tensor ShardedValue::join() const {
  Shape shape = globalShape();
  if (!splitsTensor(layout))
    return shards.front();
  std::vector<std::pair<Shape, Tensor>> blocks;
  for (int64_t device = 0; device < std::ssize(shards); ++device)
    if (firstReplicaOf(layout, device) == device)
      blocks.emplace_back(originOf(device), shards[device]);
  return Tensor::zeros(shards.front().dtype(), shape).withBlocks(blocks);
}

} // namespace shardcheck
