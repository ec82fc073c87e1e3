#include "frontends/hlo/listing/tiling.h"

#include "ir/hlo/sharding_syntax.h"
#include "reference/tensor/fault.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::listing {
namespace {

StringRef wordOf(Sharding::Subgroup kind) {
  constexpr std::array words{"replicated", "manual", "unreduced"};
  return words[static_cast<size_t>(kind)];
}

std::string spellDevices(ArrayRef<int64_t> devices) {
  auto iota = asIota(devices);
  if (!iota)
    return joined(devices);
  const auto &[sizes, order] = *iota;
  return "<=[" + joined(sizes) + "]" + (sizes.size() > 1 ? "T(" + joined(order) + ")" : "");
}

} // namespace

std::vector<Sharding> shardingsOf(const Instruction &instruction) {
  static const Limits limits;
  StringRef text = instruction.get("sharding");
  std::vector<Sharding> shardings;
  if (text.empty())
    return shardings;
  syntax::Cursor cursor(text, limits);
  auto readOne = [&] { shardings.push_back(syntax::readSharding(cursor)); };
  try {
    if (text.drop_front().ltrim().starts_with("{"))
      cursor.list('{', '}', readOne);
    else
      readOne();
  } catch (const syntax::SyntaxError &error) {
    throw Fault(error.message);
  }
  return shardings;
}

void setShardings(Instruction &instruction, ArrayRef<Sharding> shardings) {
  std::string list = llvm::join(llvm::map_range(shardings, spell), ", ");
  instruction.set("sharding",
                  instruction.type.isTuple() && !list.empty() ? "{" + list + "}" : list);
}

std::string spell(const Sharding &sharding) {
  using enum Sharding::Kind;
  switch (sharding.kind) {
  case Replicated:
    return "{replicated}";
  case Maximal:
    return "{maximal device=" + joined(sharding.devices) + "}";
  case Manual:
    return "{manual}";
  case Unknown:
    return "{unknown}";
  case Unreduced:
    return "{unreduced}";
  case Tiled:
    break;
  }
  std::string kinds =
      llvm::join(llvm::map_range(llvm::make_first_range(sharding.subgroups), wordOf), ", ");
  return "{devices=[" + joined(gridOf(sharding)) + "]" + spellDevices(sharding.devices) +
         (kinds.empty()           ? ""
          : kinds == "replicated" ? " last_tile_dim_replicate"
                                  : " last_tile_dims={" + kinds + "}") +
         "}";
}

Sharding simplified(Sharding sharding) {
  using enum Sharding::Kind;
  llvm::erase_if(sharding.subgroups, [](const auto &subgroup) { return subgroup.second == 1; });
  if (sharding.kind != Tiled || numElements(sharding.tiles) > 1 || sharding.subgroups.size() > 1)
    return sharding;
  return {.kind = hasSubgroup(sharding, Sharding::Subgroup::Manual)      ? Manual
                  : hasSubgroup(sharding, Sharding::Subgroup::Unreduced) ? Unreduced
                                                                         : Replicated};
}

Shape gridOf(const Sharding &sharding) {
  Shape grid(sharding.tiles.begin(), sharding.tiles.end());
  llvm::append_range(grid, llvm::make_second_range(sharding.subgroups));
  return grid;
}

bool splitsEvenly(const Sharding &sharding, ShapeRef shape) {
  return llvm::all_of(llvm::seq(shape.size()),
                      [&](size_t axis) { return shape[axis] % tilesAlong(sharding, axis) == 0; });
}

bool hasSubgroup(const Sharding &sharding, Sharding::Subgroup kind) {
  return llvm::is_contained(llvm::make_first_range(sharding.subgroups), kind);
}

bool isManual(const Sharding &sharding) {
  return sharding.kind == Sharding::Kind::Manual ||
         hasSubgroup(sharding, Sharding::Subgroup::Manual);
}

std::optional<std::pair<Shape, Shape>> asIota(ArrayRef<int64_t> devices) {
  // From the minor end, each axis of the transposed iota is a run of equal steps.
  std::vector<std::pair<int64_t, int64_t>> stepsAndSizes;
  for (int64_t span = 1, count = std::ssize(devices); span < count;) {
    int64_t size = 2;
    while (size * span < count && devices[size * span] == size * devices[span])
      ++size;
    stepsAndSizes.insert(stepsAndSizes.begin(), {devices[span], size});
    span *= size;
  }
  auto majorFirst = stepsAndSizes;
  llvm::sort(majorFirst, std::greater());
  Shape sizes(llvm::make_second_range(majorFirst));
  Shape order;
  for (const auto &axis : stepsAndSizes)
    order.push_back(llvm::find(majorFirst, axis) - majorFirst.begin());
  if (sizes.empty() || numElements(sizes) != std::ssize(devices) ||
      ArrayRef(transposedIota(sizes, order)) != devices)
    return std::nullopt;
  return std::pair(sizes, order);
}

std::vector<int64_t> transposedIota(ShapeRef sizes, ShapeRef order) {
  Shape strides = stridesOf(sizes);
  Shape transposed = llvm::map_to_vector<5>(order, [&](int64_t axis) { return sizes[axis]; });
  std::vector<int64_t> devices;
  forEachIndex(transposed, [&](ShapeRef index) {
    int64_t &device = devices.emplace_back(0);
    for (auto [position, axis] : llvm::zip(index, order))
      device += position * strides[axis];
  });
  return devices;
}

} // namespace shardcheck::hlo::listing
