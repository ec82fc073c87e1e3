#include "ir/hlo/sharding_reader.h"

#include "ir/hlo/sharding_syntax.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

/// Reads `mesh<["x"=2]>`.
DeviceMesh readShardyMesh(Cursor &cursor) {
  cursor.expect("mesh");
  cursor.expect('<');
  DeviceMesh mesh = DeviceMesh::read(cursor);
  cursor.expect('>');
  return mesh;
}

std::string readSymbol(Cursor &cursor) {
  return cursor.peek() == '"' ? cursor.quoted() : cursor.word("a mesh's name").str();
}

/// Adds true for each array in a shape, and false for each empty tuple.
void listEnds(const Shape &shape, SmallVectorImpl<bool> &isArray) {
  if (shape.elements.empty())
    isArray.push_back(static_cast<bool>(shape.array));
  for (const Shape *element : llvm::make_first_range(shape.elements))
    listEnds(*element, isArray);
}

} // namespace

LeafSharding ShardingReader::leafOf(const Sharding &sharding) const {
  LeafSharding leaf{toAttr(sharding, context)};
  if (sharding.kind == Sharding::Kind::Tiled)
    leaf.rank = sharding.tiles.size();
  if (!sharding.devices.empty())
    leaf.deviceCount = *llvm::max_element(sharding.devices) + 1;
  return leaf;
}

LeafSharding ShardingReader::readXlaLeaf() {
  StringRef spelling = cursor.bracketed();
  LeafSharding &known = xlaBySpelling[spelling];
  if (!known.attr) {
    Cursor inside(spelling, cursor.limits);
    known = leafOf(readSharding(inside));
  }
  return known;
}

ShardingList ShardingReader::readXla(const Shape &shape) {
  Cursor ahead = cursor;
  ahead.expect('{');
  if (ahead.peek() != '{' && ahead.peek() != '}')
    return {readXlaLeaf()};
  ShardingList list;
  cursor.list('{', '}', [&] { list.push_back(readXlaLeaf()); });
  if (list.size() <= shape.leaves.size())
    return list;

  // XLA may list a sharding for each empty tuple too.
  SmallVector<bool> isArray;
  listEnds(shape, isArray);
  if (isArray.size() != list.size())
    return list;
  ShardingList ofArrays;
  for (auto [leaf, keep] : llvm::zip(list, isArray))
    if (keep)
      ofArrays.push_back(leaf);
  return ofArrays;
}

void ShardingReader::readFrontendAttributes(function_ref<void(StringRef, Cursor &)> read) {
  cursor.list('{', '}', [&] {
    StringRef key = cursor.peek() == '"' ? cursor.rawValue() : cursor.rest().take_until([](char c) {
      return c == '=' || c == '}' || c == ',';
    });
    cursor.moveTo(key.end());
    cursor.expect('=');
    const char *start = cursor.place();
    std::string text = cursor.peek() == '"' ? cursor.quoted() : cursor.rawValue().str();
    // Older versions escape the value twice.
    if (size_t quote = text.find('"');
        quote != std::string::npos && quote && text[quote - 1] == '\\')
      text = unescape(text);
    try {
      Cursor value(text, cursor.limits);
      read(key.trim(), value);
    } catch (const SyntaxError &error) {
      // Its place is in the copy.
      failAt(start, "in " + key.trim() + ": " + error.message);
    }
  });
}

void ShardingReader::readMeshes() {
  readFrontendAttributes([&](StringRef key, Cursor &value) {
    if (key != "xla.sdy.meshes")
      return;
    value.list('{', '}', [&] {
      std::string name = readSymbol(value);
      value.expect('=');
      value.expect("#sdy.");
      meshes[name] = readShardyMesh(value);
    });
  });
}

ShardingList ShardingReader::readShardyList(Cursor &value) {
  ShardingList list;
  auto readOne = [&] {
    value.expect('<');
    if (value.consume('@')) {
      std::string name = readSymbol(value);
      auto mesh = meshes.find(name);
      if (mesh == meshes.end())
        value.fail("the module has no mesh `" + name + "`");
      list.push_back(leafOf(readNamedSharding(value, mesh->second)));
    } else {
      list.push_back(leafOf(readNamedSharding(value, readShardyMesh(value))));
    }
    value.expect('>');
  };
  value.expect("#sdy.sharding");
  if (value.consume("_per_value")) {
    value.expect('<');
    value.list('[', ']', readOne);
    value.expect('>');
  } else {
    readOne();
  }
  return list;
}

const ShardyAttributes &ShardingReader::readShardy() {
  StringRef spelling = cursor.bracketed();
  auto [entry, isNew] = shardyBySpelling.try_emplace(spelling);
  ShardyAttributes &found = entry->second;
  if (!isNew || !spelling.contains("xla.sdy."))
    return found;
  cursor.moveTo(spelling.begin());
  readFrontendAttributes([&](StringRef key, Cursor &value) {
    if (key == "xla.sdy.sharding") {
      found.sharding = readShardyList(value);
    } else if (key == "xla.sdy.in_shardings") {
      found.inShardings = readShardyList(value);
    } else if (key == "xla.sdy.out_shardings") {
      found.outShardings = readShardyList(value);
    } else if (key == "xla.sdy.manual_axes") {
      SmallVector<Attribute> names;
      value.expect("#sdy<manual_axes");
      value.list('{', '}', [&] { names.push_back(StringAttr::get(context, value.quoted())); });
      found.manualAxes = ArrayAttr::get(context, names);
    }
  });
  return found;
}

std::string ShardingReader::whyUnfit(const ShardingList &list, ArrayRef<Type> leaves) const {
  if (list.size() != 1 && list.size() != leaves.size())
    return llvm::formatv("there are {0} shardings for {1}", list.size(), spell(leaves));
  for (auto [index, type] : llvm::enumerate(leaves)) {
    const LeafSharding &leaf = list[list.size() == 1 ? 0 : index];
    if (leaf.rank && leaf.rank != cast<RankedTensorType>(type).getShape().size())
      return llvm::formatv("a sharding of rank {0} does not suit {1}", *leaf.rank, spell(type));
    if (numPartitions > 0 && leaf.deviceCount > numPartitions)
      return llvm::formatv("the sharding names device {0}, but num_partitions is {1}",
                           leaf.deviceCount - 1, numPartitions);
  }
  return "";
}

SmallVector<Attribute, 1> ShardingReader::fit(const ShardingList &list, ArrayRef<Type> leaves,
                                              const char *place) const {
  if (std::string reason = whyUnfit(list, leaves); !reason.empty())
    failAt(place, reason);
  SmallVector<Attribute, 1> attrs;
  for (size_t i = 0; i < leaves.size(); ++i)
    attrs.push_back(list[list.size() == 1 ? 0 : i].attr);
  return attrs;
}

} // namespace shardcheck::hlo::syntax
