#include "ir/hlo/geometry.h"
#include "ir/hlo/instruction.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

class AttributeReader {
public:
  AttributeReader(ModuleState &module, Instruction &instruction)
      : module(module), cursor(module.cursor), builder(module.builder), instruction(instruction),
        attributes(instruction.attributes) {}

  void read() {
    while (cursor.consume(','))
      readAttribute(cursor.key());
    if (!instruction.syntax.required.empty())
      for (StringRef key : llvm::split(instruction.syntax.required, ' '))
        if (!llvm::is_contained(keys, key))
          failAt(instruction.opcode.begin(),
                 "`" + instruction.opcode + "` needs the attribute `" + key + "`");
    if (instruction.opcode == "conditional")
      listBranches();
  }

private:
  void readAttribute(StringRef key) {
    if (key == "metadata") {
      instruction.metadata = module.locations.readMetadata();
      return;
    }
    std::optional<AttributeKind> kind;
    if (key != "sharding" && key != "frontend_attributes") {
      kind = instruction.syntax.kindOf(key);
      if (!kind)
        return skip(key);
    }
    if (llvm::is_contained(keys, key))
      failAt(key.begin(), "the attribute `" + key + "` is given twice");
    keys.push_back(key);
    if (kind)
      readValue(key, *kind);
    else if (key == "sharding")
      readXlaSharding();
    else
      readShardy();
  }

  void skip(StringRef key) {
    // Groups may have a comma outside all brackets.
    if (key == "replica_groups")
      module.groups.read();
    else
      cursor.rawValue();
  }

  void readValue(StringRef key, AttributeKind kind) {
    switch (kind) {
    case AttributeKind::Flag:
      return attributes.append(key, builder.getBoolAttr(readFlag()));
    case AttributeKind::Integer:
      return attributes.append(key, builder.getI64IntegerAttr(cursor.integer()));
    case AttributeKind::Integers:
      return attributes.append(key, builder.getDenseI64ArrayAttr(cursor.integers('{', '}')));
    case AttributeKind::Text:
      return attributes.append(key, cursor.peek() == '"'
                                        ? builder.getStringAttr(cursor.quoted())
                                        : builder.getStringAttr(cursor.rawValue()));
    case AttributeKind::Computation:
      return attributes.append(key, readCallee(key));
    case AttributeKind::Computations: {
      SmallVector<Attribute> symbols;
      cursor.list('{', '}', [&] { symbols.push_back(readCallee(key)); });
      return attributes.append(key, builder.getArrayAttr(symbols));
    }
    case AttributeKind::Groups:
      return attributes.append(key, readGroups(key));
    case AttributeKind::Slice:
      return readSlice(cursor, builder, attributes);
    case AttributeKind::Padding:
      return readPadding(cursor, builder, attributes);
    case AttributeKind::Window:
      return readWindow(cursor, builder, attributes);
    case AttributeKind::DimLabels:
      return readDimLabels(cursor, builder, attributes);
    }
  }

  bool readFlag() {
    if (cursor.consumeWord("true"))
      return true;
    if (!cursor.consumeWord("false"))
      cursor.failExpecting("`true` or `false`");
    return false;
  }

  Attribute readCallee(StringRef key) {
    const char *place = cursor.place();
    StringRef name = cursor.name("a computation");
    func::FuncOp callee = module.computations.lookup(name);
    if (!callee)
      failAt(place, "no computation `" + name + "` is defined before this");
    instruction.callees.emplace_back(key, callee);
    return FlatSymbolRefAttr::get(callee.getSymNameAttr());
  }

  Attribute readGroups(StringRef key) {
    const char *place = cursor.place();
    ArrayAttr groups = module.groups.read();
    if (key == "source_target_pairs")
      for (auto pair : groups.getAsRange<DenseI64ArrayAttr>())
        if (pair.size() != 2)
          failAt(place, "each pair must have one source and one target");
    return groups;
  }

  void readXlaSharding() {
    const char *place = cursor.place();
    auto shardings = module.shardings.fit(module.shardings.readXla(*instruction.shape),
                                          instruction.shape->leaves, place);
    if (instruction.shardings.empty())
      instruction.shardings = std::move(shardings);
  }

  // Shardy's attribute overrides `sharding=`: it is the one that Shardy reads, and it names axes.
  void readShardy() {
    const char *place = cursor.place();
    ShardingReader &reader = module.shardings;
    const ShardyAttributes &shardy = reader.readShardy();
    ArrayRef<Type> results = instruction.shape->leaves;
    bool isCustomCall = instruction.opcode == "custom-call";
    // XLA copies front-end attributes to the instructions that it derives from one, such as the
    // elements of its result, whether they suit them or not.
    bool mayBeCopy = !isCustomCall && instruction.opcode != "parameter";
    if (shardy.sharding && (!mayBeCopy || reader.whyUnfit(*shardy.sharding, results).empty()))
      instruction.shardings = reader.fit(*shardy.sharding, results, place);
    if (!isCustomCall && instruction.opcode != "call")
      return;
    if (shardy.inShardings)
      attributes.append("in_shardings", builder.getArrayAttr(reader.fit(
                                            *shardy.inShardings, instruction.operandTypes, place)));
    if (shardy.outShardings)
      attributes.append("out_shardings",
                        builder.getArrayAttr(reader.fit(*shardy.outShardings, results, place)));
    if (shardy.manualAxes)
      attributes.append("manual_axes", shardy.manualAxes);
  }

  void listBranches() {
    Attribute onTrue = attributes.erase("true_computation");
    Attribute onFalse = attributes.erase("false_computation");
    bool isListed = static_cast<bool>(attributes.get("branch_computations"));
    if (isListed ? onTrue || onFalse : !onTrue || !onFalse)
      failAt(instruction.opcode.begin(), "`conditional` needs either `branch_computations`, or "
                                         "`true_computation` and `false_computation`");
    if (isListed)
      return;
    attributes.append("branch_computations", builder.getArrayAttr({onTrue, onFalse}));
    if (instruction.callees.front().first == "false_computation")
      std::swap(instruction.callees[0], instruction.callees[1]);
  }

  ModuleState &module;
  Cursor &cursor;
  Builder &builder;
  Instruction &instruction;
  NamedAttrList &attributes;
  /// Those read so far, but for the ones that were skipped.
  SmallVector<StringRef, 8> keys;
};

} // namespace

void readAttributes(ModuleState &module, Instruction &instruction) {
  AttributeReader(module, instruction).read();
}

} // namespace shardcheck::hlo::syntax
