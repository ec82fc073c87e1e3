#pragma once

#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/SetVector.h"

namespace shardcheck::python {

/// Writes a global program as a Python function of TensorFlow's raw ops. Layouts appear as calls of
/// the function's first argument, `relayout(value, specs, mesh)`, so one text runs both ways.
class Translator {
public:
  /// The first of `meshes()`; it may be empty.
  explicit Translator(Mesh defaultMesh);

  /// `def program(relayout, arg1, ...)`, without the device id. Throws `Unsupported`.
  std::string program(mlir::func::FuncOp entry, bool takesDeviceId);
  /// `["x", None], 0`: a layout's specs, and the position of its mesh in `meshes()`.
  std::string placement(const Layout &layout);
  llvm::ArrayRef<Mesh> meshes() const { return allMeshes; }

private:
  void line(const llvm::Twine &statement);
  std::vector<std::string> namesOf(mlir::ValueRange values) const;
  /// Assigns an expression, which is a sequence or else one value or none, to an op's results.
  void assign(mlir::Operation *op, const std::string &expression, bool isSequence);
  std::string relayout(const std::string &value, const Layout &layout);

  /// Writes all but the terminator, and returns the names of what that gives.
  std::vector<std::string> statements(mlir::Block &block);
  void statement(TfOp op);
  bool layoutStatement(TfOp op);
  bool controlStatement(TfOp op);
  /// Defines a region as a function, and returns its name.
  std::string define(mlir::Region &region);
  /// Defines an op's regions, or the functions that it names.
  std::vector<std::string> defineBodies(TfOp op);

  std::string text;
  int depth = 0;
  int nextName = 0;
  llvm::DenseMap<mlir::Value, std::string> names;
  llvm::SetVector<mlir::Region *> open;
  std::vector<Mesh> allMeshes;
};

} // namespace shardcheck::python
