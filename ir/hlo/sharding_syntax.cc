#include "ir/hlo/sharding_syntax.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::syntax {
namespace {

using Kind = Sharding::Kind;
using Subgroup = Sharding::Subgroup;

Kind kindOf(Subgroup subgroup) {
  return subgroup == Subgroup::Manual      ? Kind::Manual
         : subgroup == Subgroup::Unreduced ? Kind::Unreduced
                                           : Kind::Replicated;
}

Subgroup readSubgroup(Cursor &cursor) {
  if (cursor.consumeWord("manual"))
    return Subgroup::Manual;
  if (cursor.consumeWord("unreduced"))
    return Subgroup::Unreduced;
  if (!cursor.consumeWord("replicated"))
    cursor.failExpecting("`replicated`, `manual` or `unreduced`");
  return Subgroup::Replicated;
}

/// Gives a tile assignment the simplest kind that says the same.
Sharding simplified(Sharding sharding) {
  // On a single device, only the extra dimension tells that a value is manual.
  bool isManual = llvm::is_contained(llvm::make_first_range(sharding.subgroups), Subgroup::Manual);
  llvm::erase_if(sharding.subgroups, [](auto subgroup) { return subgroup.second == 1; });
  sharding.kind = Kind::Tiled;
  if (llvm::product_of(sharding.tiles) > 1 || sharding.subgroups.size() > 1)
    return sharding;
  sharding.kind = !sharding.subgroups.empty() ? kindOf(sharding.subgroups.front().first)
                  : isManual                  ? Kind::Manual
                                              : Kind::Replicated;
  sharding.tiles.clear();
  sharding.subgroups.clear();
  sharding.devices.clear();
  return sharding;
}

/// After `devices`.
Sharding readTileAssignment(Cursor &cursor) {
  cursor.expect('=');
  const char *start = cursor.place();
  Sharding sharding;
  sharding.tiles = cursor.integers('[', ']');
  int64_t count = countDevices(sharding.tiles, start, cursor.limits);
  cursor.consume("<=");
  sharding.devices = readDeviceOrder(cursor, count);

  SmallVector<Subgroup> extra;
  if (cursor.consumeWord("last_tile_dim_replicate")) {
    extra.push_back(Subgroup::Replicated);
  } else if (cursor.consumeWord("last_tile_dims")) {
    cursor.expect('=');
    cursor.list('{', '}', [&] { extra.push_back(readSubgroup(cursor)); });
  }
  if (extra.size() > sharding.tiles.size())
    failAt(start, "the tiles have fewer dimensions than the sharding calls extra");
  for (auto [subgroup, size] : llvm::zip(extra, ArrayRef(sharding.tiles).take_back(extra.size())))
    sharding.subgroups.emplace_back(subgroup, size);
  sharding.tiles.pop_back_n(extra.size());
  return simplified(std::move(sharding));
}

/// Reads `[device_id=1]`, or `device=1`.
Sharding readMaximal(Cursor &cursor) {
  bool isBracketed = cursor.consume('[');
  cursor.expect(isBracketed ? "device_id" : "device");
  cursor.expect('=');
  Sharding sharding{.kind = Kind::Maximal, .devices = {readDevice(cursor)}};
  if (isBracketed)
    cursor.expect(']');
  return sharding;
}

Sharding readForm(Cursor &cursor) {
  if (cursor.consumeWord("devices"))
    return readTileAssignment(cursor);
  if (cursor.consumeWord("mesh"))
    return readNamedSharding(cursor, DeviceMesh::read(cursor));
  if (cursor.consumeWord("maximal") || cursor.consumeWord("maximal_mesh") ||
      cursor.consumeWord("single_device"))
    return readMaximal(cursor);
  if (cursor.consumeWord("unknown"))
    return {.kind = Kind::Unknown};
  if (!llvm::is_contained({"replicated", "manual", "unreduced"}, cursor.peekWord()))
    cursor.failExpecting("a sharding");
  return {.kind = kindOf(readSubgroup(cursor))};
}

/// Reads `[{'x', ?}, {}]`, and notes in the sharding what is for people.
SmallVector<SmallVector<AxisPart>> readDimensions(Cursor &cursor, const DeviceMesh &mesh,
                                                  Sharding &sharding) {
  SmallVector<SmallVector<AxisPart>> dimensions;
  SmallVector<std::string> spellings;
  cursor.list('[', ']', [&] {
    SmallVector<AxisPart> &parts = dimensions.emplace_back();
    cursor.list('{', '}', [&] {
      if (cursor.consume('?'))
        sharding.open = true;
      else
        parts.push_back(mesh.readPart(cursor));
    });
    // Shardy's priorities only steer propagation.
    if (cursor.consume('p'))
      cursor.integer();
    auto names = llvm::map_range(parts, [&](const AxisPart &part) { return mesh.str(part); });
    spellings.push_back(parts.empty() ? "*" : llvm::join(names, "+"));
  });
  sharding.axes = llvm::join(spellings, ",");
  return dimensions;
}

} // namespace

Sharding readNamedSharding(Cursor &cursor, const DeviceMesh &mesh) {
  const char *start = cursor.place();
  Sharding sharding{.mesh = mesh.str()};
  SmallVector<SmallVector<AxisPart>> dimensions;
  SmallVector<AxisPart> manual, unreduced, replicated;
  std::optional<Subgroup> whole;
  while (cursor.consume(',') && cursor.peekWord() != "metadata") {
    if (cursor.peek() == '[') {
      dimensions = readDimensions(cursor, mesh, sharding);
      continue;
    }
    Subgroup subgroup = readSubgroup(cursor);
    if (!cursor.consume('=')) {
      whole = subgroup;
      continue;
    }
    if (StringRef reduction = cursor.peekWord(); !reduction.empty() && !cursor.consumeWord("sum"))
      cursor.fail("values that are unreduced under `" + reduction +
                  "` are not supported, only partial sums");
    (subgroup == Subgroup::Manual      ? manual
     : subgroup == Subgroup::Unreduced ? unreduced
                                       : replicated)
        .append(mesh.readParts(cursor));
  }

  SmallVector<AxisPart> order;
  for (ArrayRef<AxisPart> parts : dimensions)
    llvm::append_range(order, parts);
  order.append(manual);
  order.append(unreduced);
  // Axes that are called replicated act like those left out, but may not overlap the others.
  replicated.append(order);
  mesh.complementOf(replicated, start);

  if (mesh.sizes.empty() && !mesh.devices.empty())
    return {.kind = Kind::Maximal, .devices = mesh.devices};
  if (whole) {
    if (!order.empty())
      failAt(start, "a sharding that covers the whole mesh cannot name axes too");
    sharding.kind = kindOf(*whole);
    return sharding;
  }
  for (ArrayRef<AxisPart> parts : dimensions)
    sharding.tiles.push_back(sizeOf(parts));
  SmallVector<AxisPart> unused = mesh.complementOf(order, start);
  if (!manual.empty())
    sharding.subgroups.emplace_back(Subgroup::Manual, sizeOf(manual));
  sharding.subgroups.emplace_back(Subgroup::Unreduced, sizeOf(unreduced));
  sharding.subgroups.emplace_back(Subgroup::Replicated, sizeOf(unused));
  order.append(unused);
  sharding.devices = mesh.devicesAlong(order);
  return simplified(std::move(sharding));
}

Sharding readSharding(Cursor &cursor) {
  cursor.expect('{');
  Sharding sharding = readForm(cursor);
  while (!cursor.consume('}')) {
    cursor.consume(',');
    if (cursor.consumeWord("shard_as") || cursor.consumeWord("shard_like")) {
      cursor.integer();
    } else if (cursor.consumeWord("metadata")) {
      cursor.expect('=');
      cursor.bracketed();
    } else {
      cursor.failExpecting("`}`");
    }
  }
  return sharding;
}

} // namespace shardcheck::hlo::syntax
