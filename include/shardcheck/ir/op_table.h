#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace shardcheck {

/// What an op does besides computing results.
enum class Effect : uint8_t {
  None,
  /// Reads, or writes (and may read), the variables behind its `resource` operands.
  ReadsVariables,
  WritesVariables,
  /// Makes a variable's handle.
  MakesVariable,
  /// Exchanges data with other devices of its mesh; otherwise a function of its operands.
  Collective,
  /// Sends to, or receives from, another mesh.
  Transfer,
  /// Has the effects of its regions or of the functions that it names.
  OfBody,
  /// Anything else: files, logs, iterators, failing on purpose.
  Other,
};

/// One line of the table, as it stands in `ir/ops/`.
struct OpRow {
  /// `Name(operands) {attributes} -> results`, where
  ///  - an operand or result is `name`, `name...` (any number), or `resource name`;
  ///  - an attribute is `name: type`, `name: type?` (optional) or `name: type = default`;
  ///  - a type is bool, int, float, string, type, tensor, shape, func, mesh, layout or any, or one
  ///    of those with `[]` for a list;
  ///  - a default is in MLIR syntax, with single quotes around a string;
  ///  - `regions N` or `regions any` after the operands gives the op regions.
  llvm::StringRef signature;
  Effect effect = Effect::None;
  /// Why the op lacks a kernel, a rule or a recipe; empty if it has all three.
  llvm::StringRef exception = {};
};

struct ValueInfo {
  llvm::StringRef name;
  bool variadic = false;
  bool resource = false;
};

struct AttrInfo {
  llvm::StringRef name;
  /// Without `[]` and `?`.
  llvm::StringRef type;
  bool list = false;
  bool optional = false;
  /// As in the row; empty if there is none.
  llvm::StringRef defaultText;
};

/// A row, parsed.
struct OpInfo {
  /// With the dialect: `tf.Sum`.
  std::string name;
  /// The name of the file that holds the row: `reduction`.
  llvm::StringRef family;
  llvm::SmallVector<ValueInfo, 3> operands;
  llvm::SmallVector<ValueInfo, 1> results;
  llvm::SmallVector<AttrInfo, 2> attributes;
  /// Negative for any number.
  int numRegions = 0;
  Effect effect = Effect::None;
  llvm::StringRef exception;
  /// The position in `opTable()`, for side tables.
  unsigned index = 0;
};

/// Every `tf` op that shardcheck knows, sorted by name.
llvm::ArrayRef<OpInfo> opTable();

/// The row of `tf.NAME`, or null.
const OpInfo *findOp(llvm::StringRef name);

} // namespace shardcheck
