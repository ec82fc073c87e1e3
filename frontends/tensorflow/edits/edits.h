#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

// The ways in which the reducer tries to simplify one of TensorFlow's programs.
namespace shardcheck::edits {

/// Changes the program for which it was listed. That may leave it invalid, and with dead code.
using Edit = std::function<void()>;
using Edits = std::vector<Edit>;

// Each lists the edits of one kind for the program of an entry function.

/// Keeps one op's results as the only ones, and drops the ops after it.
Edits cutAfterOp(mlir::func::FuncOp entry);
/// Takes one result away.
Edits dropResult(mlir::func::FuncOp entry);
/// Erases an op that is there for its effect.
Edits dropEffect(mlir::func::FuncOp entry);
/// Uses an op's operand in place of its result.
Edits bypassOp(mlir::func::FuncOp entry);
/// Uses a new argument, in each of a few layouts, in place of an op's result.
Edits replaceByArgument(mlir::func::FuncOp entry);
/// Puts one body of a call, a conditional or a loop in its place.
Edits inlineBody(mlir::func::FuncOp entry);
/// Takes one attribute off the module.
Edits dropModuleAttribute(mlir::func::FuncOp entry);
/// Takes the last replica out of a replicated TPU program.
Edits dropReplica(mlir::func::FuncOp entry);
/// Makes one axis of one layout unsharded, or leaves a result's layout open.
Edits simplifyLayout(mlir::func::FuncOp entry);
/// Makes a mesh dimension smaller, or removes it.
Edits shrinkMesh(mlir::func::FuncOp entry);
/// Replaces one size by a smaller one, in every shape.
Edits shrinkSize(mlir::func::FuncOp entry);

/// Removes unused ops, functions and arguments.
void removeDeadCode(mlir::func::FuncOp entry);

/// Runs each kernel on sample operands, and gives the op's results the shapes that come out.
void reinferShapes(mlir::func::FuncOp entry);

} // namespace shardcheck::edits
