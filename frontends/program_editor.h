#pragma once

#include "shardcheck/support/owned_module.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/Error.h"

namespace shardcheck {

/// Makes a smaller copy of the program for which it was listed, which must still be there. The copy
/// may be invalid, or null.
using Candidate = std::function<OwnedModule()>;
using Candidates = std::vector<Candidate>;

/// What the reducer needs of a dialect: the ways to make one of its programs smaller.
class ProgramEditor {
public:
  virtual ~ProgramEditor() = default;

  /// Kinds of edit are numbered in the order in which they are tried. Each leaves the program
  /// smaller by some measure that no other one raises, so that reducing ends.
  virtual size_t numEditKinds() const = 0;
  virtual Candidates candidates(mlir::ModuleOp module, size_t kind) const = 0;
  /// A copy without dead code, as every candidate is. It may be null.
  virtual OwnedModule tidied(mlir::ModuleOp module) const = 0;
  /// Whether each placement fits its tensor, which a global run does not look at.
  virtual bool placementsFit(mlir::func::FuncOp entry) const = 0;
  /// The ops that compute something: no constants, terminators or annotations.
  virtual int64_t countOps(mlir::ModuleOp module) const = 0;
};

/// That of a module's dialect.
const ProgramEditor &editorOf(mlir::ModuleOp module);

} // namespace shardcheck
