#include "conformance/explain/picture.h"

#include "shardcheck/conformance/report/formats.h"

namespace shardcheck::explain {
namespace {

constexpr int64_t mostRows = 8;
constexpr int64_t mostColumns = 8;

/// `0,1`, or `0,8,... (16)`
std::string listDevices(llvm::ArrayRef<int64_t> devices) {
  constexpr size_t mostListed = 4;
  bool isLong = devices.size() > mostListed;
  std::string text =
      llvm::join(llvm::map_range(devices.take_front(isLong ? 2 : mostListed), llvm::itostr), ",");
  return isLong ? text + ",... (" + llvm::utostr(devices.size()) + ")" : text;
}

/// `3+3+3+1`, or `7x3+1+8x0`
std::string listTileSizes(int64_t size, int64_t tiles) {
  int64_t full = llvm::divideCeilSigned(size, tiles);
  int64_t numShort = size % full == 0 ? 0 : 1;
  std::vector<std::string> parts;
  for (auto [count, each] : {std::pair<int64_t, int64_t>(size / full, full),
                             {numShort, size % full},
                             {tiles - (size / full) - numShort, 0}})
    if (count > 3)
      parts.push_back(llvm::formatv("{0}x{1}", count, each));
    else
      parts.insert(parts.end(), count, llvm::itostr(each));
  return llvm::join(parts, "+");
}

} // namespace

std::string drawPlacement(const Placement &placement) {
  Shape tiles;
  int64_t columns = 1;
  for (int64_t axis = 0; axis < placement.rank(); ++axis) {
    tiles.push_back(placement.numTiles(axis));
    if (tiles.back() > 1 && (axis > 0 || placement.rank() == 1))
      columns = tiles.back();
  }
  int64_t rows = numElements(tiles) / columns;
  int64_t shownRows = std::min(rows, mostRows);
  int64_t shownColumns = std::min(columns, mostColumns);

  std::vector<std::vector<int64_t>> holders(shownRows * shownColumns);
  for (int64_t device = 0; device < placement.mesh().numDevices(); ++device) {
    auto [row, column] = std::div(flatten(placement.tileIndexOf(device), tiles), columns);
    if (placement.holdsTile(device) && row < shownRows && column < shownColumns)
      holders[(row * shownColumns) + column].push_back(device);
  }
  auto cells = llvm::map_to_vector(holders, listDevices);
  size_t width = std::ranges::max(cells, {}, &std::string::size).size();
  std::string rule;
  for (int64_t column = 0; column < shownColumns; ++column)
    rule += "+" + std::string(width + 2, '-');
  rule += "+\n";

  std::string picture =
      "(" + placement.describe() + ") on mesh " + placement.describeMesh() + "\n" + rule;
  for (auto [position, cell] : llvm::enumerate(cells)) {
    picture += "| " + cell + std::string(width - cell.size() + 1, ' ');
    if ((position + 1) % shownColumns == 0)
      picture += "|\n" + rule;
  }
  if (shownRows < rows || shownColumns < columns)
    picture +=
        "the corner of " + counted(rows, "row") + " and " + counted(columns, "column") + "\n";
  return picture;
}

std::vector<std::string> remarksOn(const Placement &placement, ShapeRef whole) {
  std::vector<std::string> remarks;
  for (auto [axis, size] : llvm::enumerate(whole))
    if (int64_t tiles = placement.numTiles(axis); size % tiles != 0)
      remarks.push_back(
          llvm::formatv("axis {0} is cut into {1}", axis, listTileSizes(size, tiles)));
  if (placement.numTerms() > 1)
    remarks.push_back(counted(placement.numTerms(), "partial sum"));
  int64_t idle = llvm::count_if(llvm::seq(placement.mesh().numDevices()),
                                [&](int64_t device) { return !placement.holdsTile(device); });
  if (idle > 0)
    remarks.push_back("nothing on " + counted(idle, "device"));
  return remarks;
}

} // namespace shardcheck::explain
