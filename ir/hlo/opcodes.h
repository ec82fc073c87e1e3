#pragma once

#include "llvm/ADT/StringRef.h"

#include <limits>
#include <optional>

namespace shardcheck::hlo {

/// How an attribute's value is spelled.
enum class AttributeKind : uint8_t {
  Flag,
  Integer,
  Integers,
  /// A word, a text in quotes, or anything else as it stands.
  Text,
  Computation,
  Computations,
  Groups,
  Slice,
  Padding,
  Window,
  DimLabels,
};

/// What an instruction with some opcode must look like.
struct OpcodeSyntax {
  static constexpr unsigned unbounded = std::numeric_limits<unsigned>::max();
  /// Where tuples may stand.
  enum class Tuples : uint8_t { Nowhere, Result, Anywhere };

  /// A tuple counts as one operand.
  unsigned minOperands = 0;
  unsigned maxOperands = unbounded;
  /// The keys of its attributes, with spaces between them.
  llvm::StringRef required;
  llvm::StringRef optional;
  Tuples tuples = Tuples::Nowhere;

  /// Absent if the opcode has no such attribute.
  std::optional<AttributeKind> kindOf(llvm::StringRef key) const;
};

/// An opcode that the table lacks takes any operands, and only the attributes common to all.
OpcodeSyntax syntaxOf(llvm::StringRef opcode);

} // namespace shardcheck::hlo
