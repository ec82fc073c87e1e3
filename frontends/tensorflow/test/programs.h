#pragma once

// Short programs for tests of the interpreter and of the checker.

#include "frontends/front_end.h"
#include "reference/interpreter/interpreter.h"
#include "reference/test/tensors.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"

#include "llvm/Support/Regex.h"

#include <list>

namespace shardcheck::test {

/// Reads programs in a shorthand, and keeps them alive:
///   `<2x3xf32>` is a tensor type, and `MESH` the mesh;
///   `L(x,*)` is a layout on it, and `ARG(x,*)`, `OUT(x,*)` the attributes that record one.
class Programs {
public:
  explicit Programs(std::string mesh = "|x=2,y=2|*CPU") : mesh(std::move(mesh)) {}

  mlir::ModuleOp parse(std::string text) {
    replaceAll(text, R"(ARG\(([^)]*)\))", R"x({tf._layout = "L(\1)"})x");
    replaceAll(text, R"(OUT\(([^)]*)\))", R"x({_layout = ["L(\1)"]})x");
    replaceAll(text, R"(L\(\))", "sharding_specs: mesh:MESH");
    replaceAll(text, R"(L\(([^)]*)\))", R"(sharding_specs:\1, mesh:MESH)");
    replaceAll(text, R"(([:,])\*,)", R"(\1unsharded,)");
    replaceAll(text, "MESH", mesh);
    replaceAll(text, R"(([ (<])<([0-9a-z?*!]))", R"(\1tensor<\2)");
    return *modules.emplace_back(valueOf(parseModule(text, "test.mlir", *context)));
  }

  const Program &load(const std::string &text) {
    return programs.emplace_back(valueOf(loadProgram(parse(text))));
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();

private:
  template <typename T> static T valueOf(llvm::Expected<T> value) {
    if (!value)
      throw std::runtime_error(llvm::toString(value.takeError()));
    return std::move(*value);
  }

  static void replaceAll(std::string &text, llvm::StringRef pattern, llvm::StringRef replacement) {
    for (llvm::Regex regex(pattern); regex.match(text);)
      text = regex.sub(replacement, text);
  }

  std::string mesh;
  std::list<OwnedModule> modules;
  std::list<Program> programs;
};

} // namespace shardcheck::test
