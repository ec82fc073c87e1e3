#include "conformance/report/device_map.h"

#include "reference/tensor/tensor_text.h"
#include "shardcheck/conformance/report/formats.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/ScopedPrinter.h"

namespace shardcheck {
namespace {

/// At most `size` of the numbers below `count`, with `wanted` among them.
auto windowAround(int64_t wanted, int64_t count, int64_t size) {
  int64_t first = wanted / size * size;
  return llvm::seq(first, std::min(count, first + size));
}

std::string rangeText(int64_t start, int64_t size) {
  return llvm::formatv("{0}:{1}", start, start + size);
}

bool isWrongOn(const WrongTensor &wrong, int64_t device) {
  return llvm::is_contained(wrong.isWrong[device], true);
}

/// The tiles of a tensor in rows and columns. The last axis that is cut runs across, unless it is
/// the first of several. The other axes that are cut run down, nested.
class TileGrid {
public:
  explicit TileGrid(const WrongTensor &wrong) : wrong(wrong), placement(wrong.actual.placement) {
    for (int64_t axis = 0; axis < placement.rank(); ++axis)
      if (placement.numTiles(axis) > 1)
        down.push_back(axis);
    if (!down.empty() && (down.back() > 0 || placement.rank() == 1))
      across.push_back(down.pop_back_val());
    for (int64_t device = 0; device < std::ssize(wrong.isWrong); ++device)
      if (placement.holdsTile(device)) {
        int64_t row = positionOf(device, down);
        int64_t column = positionOf(device, across);
        holders[{row, column}].push_back(device);
        holderInRow.try_emplace(row, device);
        holderInColumn.try_emplace(column, device);
      }
  }

  std::string markupAround(int64_t device) {
    constexpr int64_t window = 16;
    constexpr double width = 560;
    constexpr double height = 200;
    auto rows = windowAround(positionOf(device, down), numTiles(down), window);
    auto columns = windowAround(positionOf(device, across), numTiles(across), window);
    std::string html = "<table class=\"tiles\"><caption>" + markupText(caption());
    if (numTiles(down) > window || numTiles(across) > window)
      html += "; only the tiles around the first wrong one are drawn";
    html += "</caption><tr><th></th>";
    for (int64_t column : columns)
      html += llvm::formatv("<th style=\"width:{0:f0}px\">{1}</th>",
                            width * shareOf(holderInColumn[column], across),
                            rangesOf(holderInColumn[column], across));
    for (int64_t row : rows) {
      html += llvm::formatv("</tr><tr><th style=\"height:{0:f0}px\">{1}</th>",
                            (down.empty() ? height / 4 : height) * shareOf(holderInRow[row], down),
                            rangesOf(holderInRow[row], down));
      for (int64_t column : columns)
        html += cellOf(holders[{row, column}]);
    }
    return html + "</tr></table>";
  }

private:
  int64_t numTiles(ShapeRef axes) const {
    int64_t count = 1;
    for (int64_t axis : axes)
      count *= placement.numTiles(axis);
    return count;
  }

  int64_t positionOf(int64_t device, ShapeRef axes) const {
    Shape tile = placement.tileIndexOf(device);
    int64_t position = 0;
    for (int64_t axis : axes)
      position = position * placement.numTiles(axis) + tile[axis];
    return position;
  }

  /// How much of the tensor along these axes a device holds.
  double shareOf(int64_t device, ShapeRef axes) const {
    double share = 1;
    for (int64_t axis : axes)
      share *= static_cast<double>(wrong.actual.shards[device].dim(axis)) /
               static_cast<double>(std::max<int64_t>(wrong.expected.dim(axis), 1));
    return share;
  }

  std::string rangesOf(int64_t device, ShapeRef axes) const {
    Shape origin = wrong.actual.originOf(device);
    auto range = [&](int64_t axis) {
      return rangeText(origin[axis], wrong.actual.shards[device].dim(axis));
    };
    return llvm::join(llvm::map_to_vector(axes, range), ", ");
  }

  std::string caption() const {
    std::vector<std::string> parts{"Shape " + shapeText(wrong.expected.shape()) + " on mesh " +
                                   placement.describeMesh()};
    llvm::ArrayRef<std::string> names = placement.axisNames();
    for (auto [axes, direction] : {std::pair(ShapeRef(down), "down"), {across, "across"}})
      for (int64_t axis : axes) {
        // Where mesh axes have no names, their sizes stand in for them.
        bool isNamed = axis < std::ssize(names) && !llvm::all_of(names[axis], llvm::isDigit);
        bool isEven = wrong.expected.dim(axis) % placement.numTiles(axis) == 0;
        parts.push_back(llvm::formatv("axis {1} ({0}) is cut {2}into {3}{4}", direction, axis,
                                      isEven ? "" : "unevenly ", placement.numTiles(axis),
                                      isNamed ? " along " + names[axis] : ""));
      }
    if (!placement.isSplit())
      parts.emplace_back("it is not cut");
    if (placement.numTerms() > 1)
      parts.push_back("each tile is the total of " + counted(placement.numTerms(), "partial sum"));
    return llvm::join(parts, "; ");
  }

  std::string cellOf(std::vector<int64_t> devices) const {
    constexpr size_t mostListed = 8;
    if (devices.empty())
      return "<td></td>";
    auto isWrong = [&](int64_t device) { return isWrongOn(wrong, device); };
    llvm::sort(devices, [&](int64_t a, int64_t b) {
      return std::pair(!isWrong(a), a) < std::pair(!isWrong(b), b);
    });
    bool isPadding = wrong.actual.shards[devices.front()].size() == 0;
    std::string html = llvm::formatv("<td class=\"{0}\">{1}",
                                     isPadding                  ? "padding"
                                     : isWrong(devices.front()) ? "wrong"
                                                                : "right",
                                     devices.size() == 1 ? "device" : "devices");
    for (int64_t device : llvm::ArrayRef(devices).take_front(mostListed))
      html += llvm::formatv(isWrong(device) ? " <b>{0}</b>" : " {0}", device);
    if (devices.size() > mostListed)
      html += llvm::formatv(" and {0} more", devices.size() - mostListed);
    return html + (isPadding ? ": only padding</td>" : "</td>");
  }

  const WrongTensor &wrong;
  const Placement &placement;
  Shape down;
  Shape across;
  std::map<std::pair<int64_t, int64_t>, std::vector<int64_t>> holders;
  std::map<int64_t, int64_t> holderInRow;
  std::map<int64_t, int64_t> holderInColumn;
};

std::string shortElement(const Tensor &tensor, int64_t position) {
  std::string text = elementText(tensor, position);
  if (tensor.kind() == Kind::Real && text.size() > 9)
    return llvm::to_string(llvm::format("%.7g", tensor.reals()[position]));
  return markupText(text);
}

/// The last axis runs across. Rows and columns are headed by their global indices.
std::string shardTable(const WrongTensor &wrong, int64_t device) {
  constexpr int64_t window = 8;
  const Tensor &shard = wrong.actual.shards[device];
  const std::vector<bool> &isWrong = wrong.isWrong[device];
  Shape origin = wrong.actual.originOf(device);
  Tensor expected = wrong.expected.slice(origin, shard.shape());
  int64_t numColumns = shard.rank() == 0 ? 1 : shard.dim(-1);
  int64_t numRows = shard.size() / numColumns;
  int64_t numWrong = llvm::count(isWrong, true);
  int64_t first = numWrong == 0 ? 0 : llvm::find(isWrong, true) - isWrong.begin();
  auto columns = windowAround(first % numColumns, numColumns, window);

  const Placement &placement = wrong.actual.placement;
  std::string html = llvm::formatv(
      "<table class=\"map\"><caption>{0}: {1} of {2} wrong{3}</caption>",
      markupText(placement.isEmpty() ? "the tensor" : placement.mesh().describeDevice(device)),
      numWrong, shard.size(), numRows > window || numColumns > window ? " (a part)" : "");
  if (shard.rank() > 0) {
    html += "<tr><th></th>";
    for (int64_t column : columns)
      html += llvm::formatv("<th>{0}</th>", origin.back() + column);
    html += "</tr>";
  }
  for (int64_t row : windowAround(first / numColumns, numRows, window)) {
    Shape index = unflatten(row * numColumns, shard.shape());
    std::vector<std::string> heading;
    for (int64_t axis = 0; axis + 1 < shard.rank(); ++axis)
      heading.push_back(llvm::itostr(origin[axis] + index[axis]));
    html += "<tr><th>" + llvm::join(heading, ",") + "</th>";
    for (int64_t column : columns) {
      int64_t position = row * numColumns + column;
      html += isWrong[position] ? "<td class=\"wrong\">" + shortElement(shard, position) +
                                      "<small>" + shortElement(expected, position) + "</small></td>"
                                : "<td>" + shortElement(shard, position) + "</td>";
    }
    html += "</tr>";
  }
  return html + "</table>";
}

} // namespace

std::string tileGrid(const WrongTensor &wrong, int64_t device) {
  return wrong.actual.placement.isEmpty() ? "" : TileGrid(wrong).markupAround(device);
}

std::string shardTables(const WrongTensor &wrong) {
  constexpr size_t mostShown = 16;
  std::vector<int64_t> devices;
  for (bool wantsWrong : {true, false})
    for (auto [device, shard] : llvm::enumerate(wrong.actual.shards))
      if (shard.size() > 0 && isWrongOn(wrong, device) == wantsWrong)
        devices.push_back(device);
  size_t hidden = devices.size() - std::min(devices.size(), mostShown);
  devices.resize(devices.size() - hidden);
  std::string html = "<div class=\"devices\">";
  for (int64_t device : devices)
    html += shardTable(wrong, device);
  html += "</div>";
  return hidden == 0 ? html : html + "<p>" + counted(hidden, "more device") + " not shown.</p>";
}

} // namespace shardcheck
