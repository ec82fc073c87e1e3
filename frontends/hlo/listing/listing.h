#pragma once

#include "reference/tensor/shape.h"

#include "llvm/ADT/StringRef.h"

#include <vector>

// HLO as it is written, with its tuples and the spelling of its attributes. The module that the
// reader makes can be run but not printed, so programs are generated and edited in this form.
namespace shardcheck::hlo::listing {

using llvm::ArrayRef;
using llvm::StringRef;

/// An array or a tuple, without layouts.
struct Type {
  /// `f32`; empty for a tuple.
  std::string element;
  Shape shape;
  std::vector<Type> members;

  static Type tuple(std::vector<Type> members) { return {"", {}, std::move(members)}; }
  bool isTuple() const { return element.empty(); }
  int64_t rank() const { return std::ssize(shape); }
  Type withShape(ShapeRef sizes) const { return {element, Shape(sizes)}; }
  Type withElement(StringRef other) const { return {other.str(), shape}; }
  std::string str() const;
  bool operator==(const Type &) const = default;
};

using Attributes = std::vector<std::pair<std::string, std::string>>;

struct Instruction {
  std::string name;
  Type type;
  std::string opcode;
  std::vector<std::string> operands;
  Attributes attributes;
  /// A constant's value or a parameter's number.
  std::string literal;

  /// Empty if it is absent.
  StringRef get(StringRef key) const;
  /// An empty value removes the attribute.
  void set(StringRef key, const std::string &value);
  /// All the integers in an attribute's text.
  Shape integers(StringRef key) const;
  bool isCallOf(StringRef target) const;
  bool isConstraint() const { return isCallOf("Sharding"); }
  /// The computations that its attributes name.
  std::vector<std::string> callees() const;
};

inline constexpr StringRef enterManualTarget = "SPMDFullToShardShape";
inline constexpr StringRef leaveManualTarget = "SPMDShardToFullShape";

struct Computation {
  std::string name;
  /// Operands come before their users.
  std::vector<Instruction> instructions;
  std::string root;

  /// Faults if there is none of that name.
  Instruction &at(StringRef instruction);
  const Instruction &at(StringRef instruction) const;
  std::vector<const Instruction *> usersOf(StringRef instruction) const;
  void replaceUses(std::string from, const std::string &to);
};

struct Module {
  std::string name;
  int64_t partitions = 1;
  /// The rest of the header that still holds after an edit.
  Attributes attributes;
  /// Callees come before their callers, so the entry is the last.
  std::vector<Computation> computations;

  Computation &entry() { return computations.back(); }
  const Computation &entry() const { return computations.back(); }
  /// Faults if there is none of that name.
  Computation &at(StringRef computation);
  std::string str() const;
};

Shape integersIn(StringRef text);
/// `1,2` and `{1,2}`
std::string joined(ShapeRef numbers, StringRef separator = ",");
inline std::string braced(ShapeRef numbers) { return "{" + joined(numbers) + "}"; }
/// Elements in row-major order, as a constant of that shape spells them.
std::string nestedLiteral(ShapeRef shape, ArrayRef<std::string> elements);

} // namespace shardcheck::hlo::listing
