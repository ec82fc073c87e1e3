#pragma once

#include "shardcheck/support/owned_module.h"

#include "mlir/Pass/PassManager.h"

namespace shardcheck {

/// What turns a program into the one under test. With nothing set, it is our own pipeline: the TPU
/// passes for a replicated program, and the DTensor passes for any other.
struct CompilerOptions {
  /// Our passes, as `shardcheck-opt` takes them: flags (`-a -b=x=1`) or a list (`a,b{x=1}`).
  std::string pipeline;
  /// Or passes that are not registered.
  std::function<void(mlir::OpPassManager &)> addPasses;
  /// Or a shell command, which reads the program on its standard input, or from the file that
  /// stands for `{}`, and prints the result.
  std::string command;
  int commandSeconds = 60;
};

struct Compilation {
  /// `NotStarted` is no fault of the compiler or the program: the command cannot be run.
  enum class Outcome : uint8_t { Compiled, Refused, InvalidIr, Crashed, Hung, NotStarted };
  Outcome outcome = Outcome::Compiled;
  /// Null unless it compiled.
  OwnedModule module;
  /// Otherwise, what the compiler said, and in which pass if that is known.
  std::string message;
  std::string pass;
  /// It refused a sound program, for an op that it does not support.
  bool lacksSupport = false;
};

/// `compiled`, `refused`, `invalid-ir`, `crashed`, `hung`, `not-started`
llvm::StringRef nameOf(Compilation::Outcome outcome);

/// Compiles any number of programs of one context.
class Compiler {
public:
  /// Called with the module after each pass.
  using AfterPass = llvm::function_ref<void(mlir::Pass &, mlir::ModuleOp)>;

  /// Fails on a pipeline that cannot be read.
  static llvm::Expected<std::unique_ptr<Compiler>> create(mlir::MLIRContext &context,
                                                          CompilerOptions options);
  ~Compiler();

  /// Leaves `module` as it is. A crash of a pass is caught.
  Compilation compile(mlir::ModuleOp module, AfterPass afterPass = nullptr);

  bool isOutside() const { return !options.command.empty(); }
  bool isDefault() const { return !isOutside() && options.pipeline.empty() && !options.addPasses; }

private:
  class Watcher;
  Compiler(mlir::MLIRContext &context, CompilerOptions options);
  llvm::Expected<mlir::PassManager &> managerFor(bool isReplicated);
  Compilation runPasses(mlir::ModuleOp module, bool verifyEach);

  mlir::MLIRContext &context;
  CompilerOptions options;
  /// For DTensor programs, and for replicated ones.
  std::array<std::unique_ptr<mlir::PassManager>, 2> managers;
  AfterPass afterPass;
  mlir::Pass *runningPass = nullptr;
};

} // namespace shardcheck
