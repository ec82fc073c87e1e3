#include "frontends/hlo/listing/listing.h"

#include "ir/hlo/opcodes.h"
#include "reference/tensor/fault.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::listing {
namespace {

void printAttributes(llvm::raw_ostream &out, const Attributes &attributes) {
  for (const auto &[key, value] : attributes)
    out << ", " << key << "=" << value;
}

template <typename List> auto &named(List &list, StringRef name) {
  auto found = llvm::find_if(list, [&](const auto &each) { return each.name == name; });
  require(found != list.end(), "nothing is called {0}", name);
  return *found;
}

} // namespace

std::string Type::str() const {
  if (!isTuple())
    return element + "[" + joined(shape) + "]";
  return "(" + llvm::join(llvm::map_range(members, std::mem_fn(&Type::str)), ", ") + ")";
}

StringRef Instruction::get(StringRef key) const {
  for (const auto &[each, value] : attributes)
    if (each == key)
      return value;
  return "";
}

void Instruction::set(StringRef key, const std::string &value) {
  auto found = llvm::find_if(attributes, [&](const auto &each) { return each.first == key; });
  if (found == attributes.end() && !value.empty())
    attributes.emplace_back(key, value);
  else if (!value.empty())
    found->second = value;
  else if (found != attributes.end())
    attributes.erase(found);
}

Shape Instruction::integers(StringRef key) const { return integersIn(get(key)); }

bool Instruction::isCallOf(StringRef target) const {
  return opcode == "custom-call" && get("custom_call_target").trim('"') == target;
}

std::vector<std::string> Instruction::callees() const {
  std::vector<std::string> names;
  OpcodeSyntax syntax = syntaxOf(opcode);
  for (const auto &[key, value] : attributes)
    if (auto kind = syntax.kindOf(key);
        kind == AttributeKind::Computation || kind == AttributeKind::Computations) {
      llvm::SmallVector<StringRef> words;
      llvm::SplitString(value, words, "{}%, ");
      names.insert(names.end(), words.begin(), words.end());
    }
  return names;
}

Instruction &Computation::at(StringRef instruction) { return named(instructions, instruction); }
const Instruction &Computation::at(StringRef instruction) const {
  return named(instructions, instruction);
}

std::vector<const Instruction *> Computation::usersOf(StringRef instruction) const {
  std::vector<const Instruction *> users;
  for (const Instruction &each : instructions)
    if (llvm::is_contained(each.operands, instruction))
      users.push_back(&each);
  return users;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): `from` may be one of the operands.
void Computation::replaceUses(std::string from, const std::string &to) {
  for (Instruction &each : instructions)
    std::ranges::replace(each.operands, from, to);
  if (root == from)
    root = to;
}

Computation &Module::at(StringRef computation) {
  return named(computations, computation.ltrim('%'));
}

std::string Module::str() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "HloModule " << name << ", num_partitions=" << partitions;
  printAttributes(out, attributes);
  out << "\n";
  for (const Computation &computation : computations) {
    out << (&computation == &entry() ? "\nENTRY " : "\n") << computation.name << " {\n";
    for (const Instruction &each : computation.instructions) {
      out << (each.name == computation.root ? "  ROOT " : "  ") << each.name << " = "
          << each.type.str() << " " << each.opcode << "(" << each.literal
          << llvm::join(each.operands, ", ") << ")";
      printAttributes(out, each.attributes);
      out << "\n";
    }
    out << "}\n";
  }
  return text;
}

Shape integersIn(StringRef text) {
  Shape numbers;
  while (!text.empty())
    if (int64_t number = 0; text.consumeInteger(10, number))
      text = text.drop_front();
    else
      numbers.push_back(number);
  return numbers;
}

std::string joined(ShapeRef numbers, StringRef separator) {
  return llvm::join(llvm::map_range(numbers, llvm::itostr), separator);
}

std::string nestedLiteral(ShapeRef shape, ArrayRef<std::string> elements) {
  if (shape.empty())
    return elements.front();
  std::vector<std::string> rows(shape.front());
  size_t each = numElements(shape.drop_front());
  for (auto [row, text] : llvm::enumerate(rows))
    text = nestedLiteral(shape.drop_front(), elements.slice(row * each, each));
  return "{" + llvm::join(rows, ", ") + "}";
}

} // namespace shardcheck::hlo::listing
