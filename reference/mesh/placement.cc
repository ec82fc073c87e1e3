#include "reference/mesh/placement.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

/// Values that spoil whatever is computed from them.
Tensor poison(DType dtype, ShapeRef shape) {
  int64_t count = numElements(shape);
  if (kindOf(dtype) == Kind::Real)
    return {dtype, shape, std::vector<double>(count, NAN)};
  if (kindOf(dtype) == Kind::Complex)
    return {dtype, shape, std::vector(count, Complex(NAN, NAN))};
  return {dtype, shape, std::vector(count, wrapTo(dtype, 0x5A5A5A5A5A5A5A5B))};
}

/// The terms take turns at holding an element, and have zeros elsewhere. So their sum is exact in
/// any dtype, and no term is the whole.
Tensor termOfSum(const Tensor &sum, int64_t term, int64_t numTerms) {
  std::vector<int64_t> positions(sum.size(), -1);
  for (int64_t position = term; position < sum.size(); position += numTerms)
    positions[position] = position;
  return sum.take(positions, sum.shape());
}

} // namespace

Placement::Placement(Parts parts) {
  auto made = std::make_shared<Data>(Data{std::move(parts)});
  assert(std::ssize(made->tileOf) == made->mesh.numDevices());
  made->isSplit = llvm::any_of(made->tiles, [](int64_t count) { return count > 1; });
  if (!made->termOf.empty())
    made->numTerms = *llvm::max_element(made->termOf) + 1;
  int64_t anyHolder = llvm::find_if(made->tileOf, [](int64_t tile) { return tile != noTile; }) -
                      made->tileOf.begin();
  llvm::SmallDenseMap<int64_t, int64_t> holders{{noTile, anyHolder}};
  for (auto [device, tile] : llvm::enumerate(made->tileOf))
    made->firstHolder.push_back(holders.try_emplace(tile, device).first->second);
  data = std::move(made);
}

Placement Placement::replicated(DeviceMesh mesh, int64_t rank) {
  return Placement({.mesh = mesh,
                    .tiles = Shape(rank, 1),
                    .tileOf = std::vector<int64_t>(mesh.numDevices(), 0),
                    .axisNames = std::vector<std::string>(rank),
                    .description = llvm::join(std::vector<llvm::StringRef>(rank, "*"), ",")});
}

llvm::ArrayRef<std::string> Placement::axisNames() const {
  return data ? llvm::ArrayRef(data->axisNames) : llvm::ArrayRef<std::string>();
}

Shape Placement::tileIndexOf(int64_t device) const {
  return data ? unflatten(data->tileOf[firstHolderOf(device)], data->tiles) : Shape();
}

Shape Placement::bufferShape(ShapeRef whole) const {
  Shape buffer(whole);
  if (!isSplit())
    return buffer;
  if (rank() != std::ssize(whole) || (fit() == Fit::Padded && whole != ShapeRef(data->paddedWhole)))
    fault("the layout ({0}) does not fit the shape {1}", describe(), shapeText(whole));
  for (auto [axis, size, tiles] : llvm::enumerate(buffer, data->tiles)) {
    if (size % tiles != 0 && fit() != Fit::Padded)
      fault("dimension {0} has size {1}, which is not divisible by the {2} shards of layout ({3})",
            axis, size, tiles, describe());
    size = llvm::divideCeilSigned(size, tiles);
  }
  return buffer;
}

Shape Placement::wholeShape(ShapeRef buffer) const {
  if (fit() == Fit::Padded)
    return data->paddedWhole;
  Shape whole(buffer);
  if (isSplit() && rank() == std::ssize(buffer))
    for (auto [size, tiles] : llvm::zip(whole, data->tiles))
      size *= tiles;
  return whole;
}

Box Placement::boxOf(ShapeRef whole, int64_t device) const {
  if (!isSplit())
    return {Shape(whole.size(), 0), Shape(whole)};
  Box box{tileIndexOf(device), bufferShape(whole)};
  for (auto [start, size, limit] : llvm::zip(box.origin, box.sizes, whole)) {
    start = std::min(start * size, limit);
    size = std::min(size, limit - start);
  }
  return box;
}

Tensor Placement::bufferOf(const Tensor &whole, int64_t device) const {
  auto spoiled = [&] {
    Tensor buffer = poison(whole.dtype(), bufferShape(whole.shape()));
    return whole.isPrecise() ? buffer.inPrecise() : buffer;
  };
  if (!holdsTile(device))
    return spoiled();
  Tensor tile = whole;
  if (isSplit()) {
    Box box = boxOf(whole.shape(), device);
    tile = whole.slice(box.origin, box.sizes);
  }
  if (numTerms() > 1)
    tile = termOfSum(tile, termOf(device), numTerms());
  if (fit() != Fit::Padded || tile.shape() == ShapeRef(bufferShape(whole.shape())))
    return tile;
  return spoiled().withBlocks({{Shape(tile.rank(), 0), tile}});
}

bool Placement::operator==(const Placement &other) const {
  auto essence = [](const Data &d) { return std::tie(d.mesh, d.tiles, d.tileOf, d.termOf); };
  return data == other.data || (data && other.data && essence(*data) == essence(*other.data));
}

} // namespace shardcheck
