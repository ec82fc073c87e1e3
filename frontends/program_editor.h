#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace shardcheck {

/// Changes the program for which it was listed. That may leave it invalid, and with dead code.
using Edit = std::function<void()>;
using Edits = std::vector<Edit>;
/// Lists the edits of one kind for the program of an entry function.
using EditKind = Edits (*)(mlir::func::FuncOp entry);

/// What the reducer needs of a dialect: the ways to make one of its programs smaller.
class ProgramEditor {
public:
  virtual ~ProgramEditor() = default;

  /// In the order in which they are tried. Each leaves the program smaller by some measure that no
  /// other one raises, so that reducing ends.
  virtual llvm::ArrayRef<EditKind> editKinds() const = 0;
  /// After each edit: removes dead code, and makes the types fit again.
  virtual void tidy(mlir::func::FuncOp entry) const = 0;
  /// Whether each placement fits its tensor, which a global run does not look at.
  virtual bool placementsFit(mlir::func::FuncOp entry) const = 0;
  /// The ops that compute something: no constants, terminators or annotations.
  virtual int64_t countOps(mlir::ModuleOp module) const = 0;
};

/// That of a module's dialect. Fails if it has none.
llvm::Expected<const ProgramEditor &> editorOf(mlir::ModuleOp module);

} // namespace shardcheck
