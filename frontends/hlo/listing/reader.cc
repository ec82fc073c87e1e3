#include "frontends/hlo/listing/reader.h"

#include "frontends/hlo/devices.h"
#include "frontends/hlo/front_end.h"
#include "ir/hlo/cursor.h"
#include "support/error.h"

namespace shardcheck::hlo::listing {
namespace {

using syntax::Cursor;

Type readType(Cursor &cursor) {
  Type type;
  if (cursor.peek() == '(') {
    cursor.list('(', ')', [&] { type.members.push_back(readType(cursor)); });
    return type;
  }
  type.element = cursor.word("a type");
  llvm::append_range(type.shape, cursor.integers('[', ']'));
  // After a blank, a brace opens the body of a computation.
  if (cursor.rest().starts_with("{"))
    cursor.bracketed();
  return type;
}

Attributes readAttributes(Cursor &cursor) {
  Attributes attributes;
  while (cursor.consume(',')) {
    std::string key = cursor.key().str();
    attributes.emplace_back(key, cursor.rawValue());
  }
  return attributes;
}

/// Spells `%t#1` out as an instruction of its own.
std::string readOperand(Cursor &cursor, Computation &computation) {
  Cursor ahead = cursor;
  if (ahead.peek() != '%' &&
      (ahead.peek() == '(' || (ahead.word("an operand"), ahead.peek() == '[')))
    readType(cursor);
  std::string name = cursor.name("an operand").str();
  while (cursor.consume('#')) {
    int64_t index = cursor.integer();
    Instruction element{.name = llvm::formatv("{0}.of.{1}", name, computation.instructions.size()),
                        .type = computation.at(name).type.members.at(index),
                        .opcode = "get-tuple-element",
                        .operands = {name},
                        .attributes = {{"index", llvm::itostr(index)}}};
    name = computation.instructions.emplace_back(std::move(element)).name;
  }
  return name;
}

void readInstruction(Cursor &cursor, Computation &computation) {
  bool isRoot = cursor.consumeWord("ROOT");
  Instruction instruction{.name = cursor.name("an instruction").str()};
  cursor.expect('=');
  instruction.type = readType(cursor);
  instruction.opcode = cursor.word("an opcode");
  if (instruction.opcode == "constant" || instruction.opcode == "parameter")
    instruction.literal = cursor.bracketed().drop_front().drop_back().trim();
  else
    cursor.list('(', ')',
                [&] { instruction.operands.push_back(readOperand(cursor, computation)); });
  instruction.attributes = readAttributes(cursor);
  instruction.set("metadata", "");
  if (isRoot)
    computation.root = instruction.name;
  computation.instructions.push_back(std::move(instruction));
}

/// The tables of source lines have a row for each number.
void skipTables(Cursor &cursor) {
  auto isTitle = [&](StringRef title) { return cursor.consumeWord(title); };
  while (llvm::any_of(std::array{"FileNames", "FunctionNames", "FileLocations", "StackFrames"},
                      isTitle))
    while (llvm::isDigit(cursor.peek())) {
      cursor.integer();
      cursor.rawValue();
    }
}

Module readListing(Cursor &cursor) {
  cursor.expect("HloModule");
  Module module{.name = cursor.name("the module's name").str()};
  for (auto &[key, value] : readAttributes(cursor))
    if (key == "frontend_attributes" || key == "replica_count")
      module.attributes.emplace_back(key, value);
  std::optional<Computation> entry;
  for (skipTables(cursor); cursor.peek() != '\0'; skipTables(cursor)) {
    Computation &computation =
        cursor.consumeWord("ENTRY") ? entry.emplace() : module.computations.emplace_back();
    computation.name = cursor.name("a computation");
    if (cursor.peek() == '(') {
      cursor.bracketed();
      cursor.expect("->");
      readType(cursor);
    }
    cursor.expect('{');
    do
      readInstruction(cursor, computation);
    while (!cursor.consume('}'));
    readAttributes(cursor);
    if (computation.root.empty())
      computation.root = computation.instructions.back().name;
  }
  if (entry)
    module.computations.push_back(std::move(*entry));
  return module;
}

} // namespace

llvm::Expected<Module> listingOf(mlir::ModuleOp module) {
  std::string text = frontEnd().print(module);
  Cursor cursor(text, limitsOf(module.getContext()));
  try {
    Module listing = readListing(cursor);
    listing.partitions = DeviceGrid::of(module).partitions;
    return listing;
  } catch (const syntax::SyntaxError &error) {
    return makeError("cannot edit this module: {0}", error.message);
  } catch (const std::exception &error) {
    return makeError("cannot edit this module: {0}", error.what());
  }
}

llvm::Expected<OwnedModule> moduleOf(const Module &listing, mlir::MLIRContext &context) {
  return frontEnd().parse(listing.str(), "program.hlo", context, {.isAllThereIs = true});
}

} // namespace shardcheck::hlo::listing
