#include "shardcheck/ir/op_table.h"

#include "ir/ops/families.h"

#include "llvm/ADT/STLExtras.h"

namespace shardcheck {
namespace {

using llvm::StringRef;

/// Splits at commas outside square brackets.
llvm::SmallVector<StringRef> splitItems(StringRef list) {
  llvm::SmallVector<StringRef> items;
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; !list.empty() && i <= list.size(); ++i) {
    char c = i < list.size() ? list[i] : ',';
    depth += (c == '[') - (c == ']');
    if (c == ',' && depth == 0) {
      items.push_back(list.slice(start, i).trim());
      start = i + 1;
    }
  }
  return items;
}

ValueInfo parseValue(StringRef text) {
  bool resource = text.consume_front("resource ");
  bool variadic = text.consume_back("...");
  return {text, variadic, resource};
}

AttrInfo parseAttr(StringRef text) {
  auto [declaration, defaultText] = text.split(" = ");
  auto [name, type] = declaration.split(": ");
  bool optional = type.consume_back("?");
  bool list = type.consume_back("[]");
  return {name, type, list, optional, defaultText};
}

OpInfo parseRow(const OpRow &row, StringRef family) {
  auto [head, results] = row.signature.split(" -> ");
  auto [call, attributes] = head.split(" {");
  auto [name, rest] = call.split('(');
  auto [operands, regions] = rest.split(')');

  OpInfo info{.name = "tf." + name.str(),
              .family = family,
              .effect = row.effect,
              .exception = row.exception};
  llvm::append_range(info.operands, llvm::map_range(splitItems(operands), parseValue));
  llvm::append_range(info.results, llvm::map_range(splitItems(results), parseValue));
  llvm::append_range(info.attributes,
                     llvm::map_range(splitItems(attributes.rtrim('}')), parseAttr));
  if (regions.consume_front(" regions ") && regions.getAsInteger(10, info.numRegions))
    info.numRegions = -1;
  return info;
}

} // namespace

llvm::ArrayRef<OpInfo> opTable() {
  static const std::vector<OpInfo> table = [] {
    std::vector<OpInfo> rows;
    for (const OpFamily &family : opFamilies)
      for (const OpRow &row : family.rows())
        rows.push_back(parseRow(row, family.name));
    std::ranges::sort(rows, {}, &OpInfo::name);
    for (auto [index, row] : llvm::enumerate(rows))
      row.index = index;
    return rows;
  }();
  return table;
}

const OpInfo *findOp(StringRef name) {
  llvm::ArrayRef<OpInfo> table = opTable();
  const OpInfo *row =
      llvm::partition_point(table, [&](const OpInfo &op) { return op.name < name; });
  return row != table.end() && row->name == name ? row : nullptr;
}

} // namespace shardcheck
