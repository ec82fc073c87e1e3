#pragma once

#include "ir/hlo/groups.h"
#include "ir/hlo/locations.h"
#include "ir/hlo/opcodes.h"
#include "ir/hlo/sharding_reader.h"

#include "mlir/IR/Builders.h"

namespace shardcheck::hlo::syntax {

/// What all the computations of one module are read with.
struct ModuleState {
  ModuleState(Cursor &cursor, mlir::StringAttr path)
      : cursor(cursor), builder(path.getContext()), shapes(cursor, path.getContext()),
        shardings(cursor, path.getContext()), groups(cursor, path.getContext()),
        locations(cursor, path) {}

  Cursor &cursor;
  mlir::Builder builder;
  ShapeReader shapes;
  ShardingReader shardings;
  GroupReader groups;
  LocationReader locations;
  /// Those read so far, by their names in the text. Of two with one name, the later counts.
  llvm::DenseMap<StringRef, mlir::func::FuncOp> computations;
  /// What the operands read so far take in MLIR.
  int64_t operandBytes = 0;
};

/// One array of an instruction's result.
struct Leaf {
  mlir::Value value;
  /// As the last instruction on its way gave it; null if none did.
  mlir::Attribute sharding;
};

/// An instruction's result, or one element of it.
struct Operand {
  const Shape *shape;
  ArrayRef<Leaf> leaves;
};

/// An instruction as it was written.
struct Instruction {
  const char *place = nullptr;
  StringRef name;
  const Shape *shape = nullptr;
  /// Points into the text, as the name does.
  StringRef opcode;
  OpcodeSyntax syntax;
  SmallVector<Operand, 4> operands;
  /// The types of the operands' leaves.
  SmallVector<mlir::Type, 4> operandTypes;
  /// As `op.h` describes them, but for the name and `sharding`.
  mlir::NamedAttrList attributes;
  /// The computations that the attributes name, each with its key.
  SmallVector<std::pair<StringRef, mlir::func::FuncOp>, 2> callees;
  /// One for each leaf, or none.
  SmallVector<mlir::Attribute, 1> shardings;
  Metadata metadata;
};

/// Reads the attributes that follow an instruction's operands.
void readAttributes(ModuleState &module, Instruction &instruction);

/// Fails unless the operands, the result and the callees are as many and as shaped as the opcode
/// needs for its tuples to be flattened. The shapes within an op are the interpreter's to check.
void checkStructure(const Instruction &instruction);

/// Fails at `place` with "WHAT is FOUND, but must be WANTED", unless these are compatible.
void requireTypes(const char *place, const Twine &what, ArrayRef<mlir::Type> found,
                  ArrayRef<mlir::Type> wanted);

} // namespace shardcheck::hlo::syntax
