#pragma once

#include "frontends/tensorflow/recipes/draft.h"
#include "passes/lowering/collective_op.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/ir/dialects.h"

#include <gtest/gtest.h>

namespace shardcheck {

/// For tests that hold our passes against the interpreter.
class PassesFixture : public testing::Test {
protected:
  OwnedModule instanceOf(const recipes::Recipe &recipe, Choices &choose) {
    recipes::Draft draft(*context, choose, {.meshes = recipes::chooseMeshes(choose, 2, 0)});
    recipe.addTo(draft);
    return draft.finish();
  }

  std::unique_ptr<Compiler> compilerOf(std::string pipeline) {
    return llvm::cantFail(Compiler::create(*context, {std::move(pipeline)}));
  }

  Report check(mlir::ModuleOp module) {
    return checkProgram(module, *compiler, {.compare = {.trials = 1}, .blame = false}).report;
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  std::unique_ptr<Compiler> compiler = compilerOf("");
};

} // namespace shardcheck
