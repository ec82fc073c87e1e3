#pragma once

#include "ir/layout.h"
#include "reference/tensor/tensor.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

/// An argument or a result of a program, as a global value.
struct Port {
  /// `arg1`, `result0`
  std::string name;
  /// The position among the entry function's arguments or results.
  unsigned position = 0;
  /// Absent if the program does not say, as for a handle without a subtype.
  std::optional<DType> dtype;
  /// Absent if unranked; a negative size is unknown.
  std::optional<Shape> shape;
  /// Empty if the program records none: then every device holds the whole value.
  Layout layout;
  /// A variable's handle, which stands for its value.
  bool isVariable = false;
  /// The layout of a variable's final value, which an assignment may have chosen.
  Layout finalLayout;

  /// Whether a tensor of this shape is a value of the port.
  bool admits(ShapeRef actual) const;
  /// `tensor<4x?xf32>`
  std::string typeText() const;
};

/// What goes into a program and comes out, and on which devices it runs.
struct Signature {
  mlir::func::FuncOp entry;
  /// The first argument is the device's position in its mesh, and is not among `arguments`.
  bool takesDeviceId = false;
  std::vector<Port> arguments;
  std::vector<Port> results;
  /// Each device of each of these runs the program on its shards. A global program has none.
  std::vector<Mesh> meshes;

  bool isPerDevice() const { return !meshes.empty(); }
};

/// Finds the entry function (`@main`, or else the only public one) and tells the program's stage
/// from its annotations. The error gives the cause and its place.
llvm::Expected<Signature> readSignature(mlir::ModuleOp module);

} // namespace shardcheck
