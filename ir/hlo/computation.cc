#include "ir/hlo/computation.h"

#include "ir/hlo/literals.h"
#include "ir/hlo/op.h"
#include "ir/hlo/reader.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Allocator.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

class ComputationReader {
public:
  ComputationReader(ModuleState &module, func::FuncOp function)
      : module(module), cursor(module.cursor), builder(module.builder), function(function),
        block(function.getBody().emplaceBlock()) {}

  void read() {
    // The instructions say all that the signature does.
    if (cursor.peek() == '(') {
      cursor.bracketed();
      cursor.expect("->");
      module.shapes.read();
    }
    cursor.expect('{');
    do
      readInstruction();
    while (!cursor.consume('}'));
    while (cursor.consume(',')) {
      cursor.key();
      cursor.rawValue();
    }
    finishSignature();
  }

private:
  struct Parameter {
    const char *place;
    /// Its leaves, and the attributes of each.
    SmallVector<std::pair<BlockArgument, DictionaryAttr>, 1> arguments;
  };

  void readInstruction() {
    Instruction instruction;
    instruction.place = cursor.place();
    bool isRoot = cursor.consumeWord("ROOT");
    if (isRoot && hasRoot)
      failAt(instruction.place, "the computation already has a ROOT");
    instruction.name = cursor.name("an instruction");
    cursor.expect('=');
    instruction.shape = &module.shapes.read();
    instruction.opcode = cursor.word("an opcode");
    instruction.syntax = syntaxOf(instruction.opcode);

    int64_t number = 0;
    SmallVector<DenseElementsAttr, 1> values;
    if (instruction.opcode == "parameter") {
      cursor.expect('(');
      number = cursor.integer();
      cursor.expect(')');
    } else if (instruction.opcode == "constant") {
      cursor.expect('(');
      values = readLiteral(cursor, module.shapes, *instruction.shape);
      cursor.expect(')');
    } else {
      cursor.list('(', ')', [&] { readOperand(instruction); });
    }
    readAttributes(module, instruction);
    checkStructure(instruction);

    Location loc = module.locations.locate(instruction.place, instruction.metadata.stack);
    SmallVector<Leaf, 4> leaves;
    if (instruction.opcode == "parameter")
      addParameter(instruction, number, loc, leaves);
    else if (instruction.opcode == "constant")
      addConstants(instruction, values, loc, leaves);
    else if (instruction.opcode == "tuple" || instruction.opcode == "get-tuple-element")
      forwardLeaves(instruction, leaves);
    else
      addOp(instruction, loc, leaves);
    for (auto [leaf, sharding] : llvm::zip(leaves, instruction.shardings))
      leaf.sharding = sharding;

    Operand result{instruction.shape, ArrayRef(leaves).copy(arena)};
    if (!results.try_emplace(instruction.name, result).second)
      failAt(instruction.place, "`" + instruction.name + "` is defined twice");
    // Without a ROOT, the last instruction is the root.
    if (!hasRoot) {
      root = result.leaves;
      rootShardings = std::move(instruction.shardings);
      rootLoc = loc;
      hasRoot = isRoot;
    }
  }

  static Operand elementOf(const Operand &tuple, int64_t index, const char *place) {
    if (index < 0 || std::cmp_greater_equal(index, tuple.shape->elements.size()))
      failAt(place, Twine(tuple.shape->array ? "an array" : "the tuple") + " has no element " +
                        Twine(index));
    auto [shape, first] = tuple.shape->elements[index];
    return {shape, tuple.leaves.slice(first, shape->leaves.size())};
  }

  void readOperand(Instruction &instruction) {
    const Shape *stated =
        cursor.peek() == '(' || module.shapes.atArray() ? &module.shapes.read() : nullptr;
    const char *place = cursor.place();
    StringRef name = cursor.name("an operand");
    auto found = results.find(name);
    if (found == results.end())
      failAt(place, "no instruction `" + name + "` is defined before this");
    Operand operand = found->second;
    while (cursor.consume('#'))
      operand = elementOf(operand, cursor.integer(), place);
    if (stated)
      requireTypes(place, "`" + name + "`", operand.shape->leaves, stated->leaves);
    // A short name can stand for a long tuple, so the size of the text does not bound this.
    module.operandBytes += static_cast<int64_t>(operand.leaves.size() * sizeof(OpOperand));
    if (const Limit &limit = cursor.limits.fileBytes; module.operandBytes > limit.value)
      failAt(place,
             "with tuples flattened, " + limit.exceededBy(std::to_string(module.operandBytes)));
    instruction.operands.push_back(operand);
    instruction.operandTypes.append(operand.shape->leaves);
  }

  void addParameter(const Instruction &instruction, int64_t number, Location loc,
                    SmallVectorImpl<Leaf> &leaves) {
    auto [entry, isNew] = parameters.try_emplace(number, Parameter{instruction.opcode.begin()});
    if (!isNew)
      failAt(instruction.opcode.begin(), "there is already a parameter " + Twine(number));
    for (auto [index, type] : llvm::enumerate(instruction.shape->leaves)) {
      NamedAttrList attributes;
      if (StringRef name = instruction.metadata.quotedOpName; !name.empty())
        attributes.append(parameterNameKey,
                          builder.getStringAttr(unescape(name.drop_front().drop_back())));
      attributes.append(parameterNumberKey, builder.getI64IntegerAttr(number));
      Attribute sharding = instruction.shardings.empty() ? nullptr : instruction.shardings[index];
      if (sharding)
        attributes.append(portShardingKey, sharding);
      argumentShardings.push_back(sharding);
      BlockArgument argument = block.addArgument(type, loc);
      entry->second.arguments.emplace_back(argument, attributes.getDictionary(loc.getContext()));
      leaves.push_back({argument});
    }
  }

  Operation *create(StringRef opcode, StringRef name, Location loc, ValueRange operands,
                    TypeRange types, ArrayRef<Attribute> shardings, NamedAttrList attributes) {
    attributes.append(nameKey, builder.getStringAttr(name));
    if (!shardings.empty())
      attributes.append(shardingKey, builder.getArrayAttr(shardings));
    SmallString<32> opName{opPrefix, opcode};
    Operation *op = Operation::create(loc, OperationName(opName, loc.getContext()), types, operands,
                                      std::move(attributes), /*properties=*/nullptr,
                                      /*successors=*/{}, /*numRegions=*/0);
    block.push_back(op);
    return op;
  }

  void addConstants(const Instruction &instruction, ArrayRef<DenseElementsAttr> values,
                    Location loc, SmallVectorImpl<Leaf> &leaves) {
    ArrayRef<Attribute> shardings = instruction.shardings;
    for (auto [index, value] : llvm::enumerate(values)) {
      NamedAttrList attributes;
      if (value)
        attributes.append("value", value);
      else
        attributes.append("elided", builder.getBoolAttr(true));
      Operation *op =
          create("constant", instruction.name, loc, {}, instruction.shape->leaves[index],
                 shardings.empty() ? shardings : shardings.slice(index, 1), std::move(attributes));
      leaves.push_back({op->getResult(0)});
    }
  }

  static void forwardLeaves(const Instruction &instruction, SmallVectorImpl<Leaf> &leaves) {
    const char *place = instruction.opcode.begin();
    if (instruction.opcode == "tuple") {
      if (instruction.shape->array)
        failAt(place, "`tuple` must give a tuple");
      requireTypes(place, "the result", instruction.shape->leaves, instruction.operandTypes);
      for (const Operand &operand : instruction.operands)
        llvm::append_range(leaves, operand.leaves);
      return;
    }
    int64_t index = cast<IntegerAttr>(instruction.attributes.get("index")).getInt();
    Operand element = elementOf(instruction.operands.front(), index, place);
    requireTypes(place, "the result", instruction.shape->leaves, element.shape->leaves);
    llvm::append_range(leaves, element.leaves);
  }

  static bool entersManualRegion(const Instruction &instruction) {
    if (instruction.opcode != "custom-call")
      return false;
    auto target = cast<StringAttr>(instruction.attributes.get("custom_call_target"));
    return target == "SPMDFullToShardShape" || target == "xla.sdy.GlobalToLocalShape";
  }

  /// The value, or a copy if its sharding came from an instruction that left no op.
  Value withOwnSharding(const Leaf &leaf, StringRef name, Location loc) {
    Attribute own;
    if (auto result = dyn_cast<OpResult>(leaf.value)) {
      if (auto list = result.getOwner()->getAttrOfType<ArrayAttr>(shardingKey))
        own = list[result.getResultNumber()];
    } else {
      own = argumentShardings[cast<BlockArgument>(leaf.value).getArgNumber()];
    }
    if (leaf.sharding == own)
      return leaf.value;
    return create("copy", name, loc, leaf.value, leaf.value.getType(), leaf.sharding, {})
        ->getResult(0);
  }

  void addOp(Instruction &instruction, Location loc, SmallVectorImpl<Leaf> &leaves) {
    bool needsShardings = entersManualRegion(instruction);
    SmallVector<Value> operands;
    for (const Operand &operand : instruction.operands)
      for (const Leaf &leaf : operand.leaves)
        operands.push_back(needsShardings ? withOwnSharding(leaf, instruction.name, loc)
                                          : leaf.value);
    NamedAttrList &attributes = instruction.attributes;
    if (instruction.opcode == "bitcast") {
      const Shape &from = *instruction.operands.front().shape;
      attributes.append("operand_layout", builder.getDenseI64ArrayAttr(from.layout));
      attributes.append("result_layout", builder.getDenseI64ArrayAttr(instruction.shape->layout));
      if (from.hasTiles || instruction.shape->hasTiles)
        attributes.append("tiled_layout", builder.getBoolAttr(true));
    }
    Operation *op = create(instruction.opcode, instruction.name, loc, operands,
                           instruction.shape->leaves, instruction.shardings, std::move(attributes));
    for (Value result : op->getResults())
      leaves.push_back({result});
  }

  void finishSignature() {
    auto returned = llvm::map_to_vector(root, [](const Leaf &leaf) { return leaf.value; });
    auto terminator = OpBuilder::atBlockEnd(&block);
    auto returnOp = func::ReturnOp::create(terminator, rootLoc, returned);

    // The arguments were made in the order of the text, and must be in that of their numbers.
    unsigned count = block.getNumArguments();
    SmallVector<DictionaryAttr> argumentAttributes;
    int64_t expected = 0;
    for (auto &[number, parameter] : parameters) {
      if (number != expected++)
        failAt(parameter.place, "there is a parameter " + Twine(number) + ", but no parameter " +
                                    Twine(expected - 1));
      for (auto [argument, attributes] : parameter.arguments) {
        argument.replaceAllUsesWith(block.addArgument(argument.getType(), argument.getLoc()));
        argumentAttributes.push_back(attributes);
      }
    }
    block.eraseArguments(0, count);
    function.setType(builder.getFunctionType(block.getArgumentTypes(), returnOp.getOperandTypes()));
    if (count > 0)
      function.setAllArgAttrs(argumentAttributes);

    // A root without a sharding is replicated, whatever its operands have.
    if (!rootShardings.empty())
      function.setAllResultAttrs(llvm::map_to_vector(rootShardings, [&](Attribute sharding) {
        return builder.getDictionaryAttr({{portShardingKey, sharding}});
      }));
  }

  ModuleState &module;
  Cursor &cursor;
  Builder &builder;
  func::FuncOp function;
  Block &block;
  StringAttr nameKey = builder.getStringAttr("name");
  StringAttr shardingKey = builder.getStringAttr("sharding");

  /// Holds the leaves of the results.
  llvm::BumpPtrAllocator arena;
  llvm::DenseMap<StringRef, Operand> results;
  std::map<int64_t, Parameter> parameters;
  /// In the order of the text; null for an argument without one.
  SmallVector<Attribute> argumentShardings;
  bool hasRoot = false;
  ArrayRef<Leaf> root;
  SmallVector<Attribute, 1> rootShardings;
  LocationAttr rootLoc;
};

} // namespace

void readComputation(ModuleState &module, func::FuncOp function) {
  ComputationReader(module, function).read();
}

} // namespace shardcheck::hlo::syntax
