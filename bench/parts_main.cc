// Times the parts of a check, on a model that is given as the one argument.

#include "conformance/check/oracle.h"
#include "conformance/rounding/nudger.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/ir/dialects.h"

#include <benchmark/benchmark.h>

using namespace shardcheck;

namespace {

template <typename Work> void addBenchmark(const char *name, Work work) {
  benchmark::RegisterBenchmark(name, [work](benchmark::State &state) {
    for (auto step : state)
      benchmark::DoNotOptimize(work());
  })->Unit(benchmark::kMicrosecond);
}

} // namespace

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  llvm::ExitOnError orExit("shardcheck-bench: ");
  if (argc != 2)
    orExit(llvm::createStringError("expected one global program, after any flags"));
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  OwnedModule module = orExit(readModule(argv[1], *context));
  std::unique_ptr<Compiler> compiler = orExit(Compiler::create(*context, {}));
  Compilation compiled = compiler->compile(*module);
  if (!compiled.module)
    orExit(llvm::createStringError(compiled.message));
  Program global = orExit(loadProgram(*module));
  Program sharded = orExit(loadProgram(*compiled.module));
  Trial trial{orExit(Oracle(global, {}).validInputs())};

  addBenchmark("read", [&] { return orExit(readModule(argv[1], *context)); });
  addBenchmark("compile", [&] { return compiler->compile(*module); });
  addBenchmark("plan", [&] { return orExit(loadProgram(*compiled.module)); });
  addBenchmark("run unsharded", [&] { return runTrial(global, trial, 0); });
  addBenchmark("run sharded", [&] { return runTrial(sharded, trial, 0); });
  addBenchmark("run nudged", [&] {
    Nudger nudger({.epsilons = 1}, 1);
    return runTrial(global, trial, 0, &nudger);
  });
  addBenchmark("run in binary128",
               [&] { return runTrial(global, {trial.inputs, Precision::Precise}, 0); });
  addBenchmark("whole check", [&] { return checkProgram(*module, *compiler, {}); });
  benchmark::RunSpecifiedBenchmarks();
}
