#pragma once

#include "reference/mesh/placement.h"
#include "reference/tensor/npz.h"
#include "reference/tensor/tensor_text.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <any>

namespace shardcheck {

/// How a dialect writes the type of a tensor.
using TypeSpelling = std::string (*)(DType, ShapeRef);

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
  /// Empty if the program records none: then every device holds the whole value. In a global
  /// program it is only a request.
  Placement placement;
  /// A variable's handle, which stands for its value.
  bool isVariable = false;
  /// That of a variable's final value, which an assignment may have chosen.
  Placement finalPlacement;
  TypeSpelling spellType = shardcheck::typeText;
  /// What the user's Python calls it, if the program says: `params['w']`.
  std::string label;
  /// Ops read it without taking it as an operand, as they do a dataset.
  bool isReadIndirectly = false;

  /// Whether a tensor of this shape is a value of the port.
  bool admits(ShapeRef actual) const;
  /// `tensor<4x?xf32>`
  std::string typeText() const;
};

/// What goes into a program and comes out, and on which devices it runs.
struct Signature {
  mlir::func::FuncOp entry;
  /// The first argument is the device's global id, and is not among `arguments`.
  bool takesDeviceId = false;
  std::vector<Port> arguments;
  std::vector<Port> results;
  /// Each device of each of these runs the program. Without any, one device does.
  std::vector<DeviceMesh> meshes;
  /// Each device takes and gives only its shards. Otherwise the program is global, and has a mesh
  /// only if parts of it were partitioned by hand.
  bool isPerDevice = false;
  /// Some of its ops run once for each replica of a computation.
  bool hasReplicas = false;
  /// Why the program cannot be run although it is well-formed; empty if nothing is missing.
  std::string missing;
  /// What a run of it cannot show, so that no agreement is the whole answer; mostly empty.
  std::string unchecked;
  TypeSpelling spellType = typeText;
  /// Whatever else the front end found out, for its own later use.
  std::any details;

  /// Whether any op takes an argument.
  bool uses(const Port &argument) const;
};

/// Gives arrays from a file the dtypes of the arguments that they are named after: any float dtype
/// stands for any other, and so does any integer dtype whose values fit. The error names the
/// array that has no argument, or the wrong shape or kind.
llvm::Expected<NamedTensors> fitInputs(const Signature &signature, const NamedTensors &arrays);

} // namespace shardcheck
