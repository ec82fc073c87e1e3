#include "conformance/target/outcome.h"
#include "fuzz/generator.h"
#include "fuzz/pipelines.h"
#include "fuzz/targets/targets.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::targets {
namespace {

std::string failureOf(mlir::ModuleOp program, const std::string &pipeline, uint64_t seed) {
  auto compiler = llvm::cantFail(Compiler::create(*program.getContext(), {.pipeline = pipeline}));
  Report report = checkProgram(program, *compiler, {{.seed = seed, .trials = 2}}).report;
  if (!isFailure(outcomeOf(report)))
    return "";
  std::string text = printModule(program);
  llvm::raw_string_ostream out(text);
  out << "\nwith --pipeline='" << pipeline << "' --trials 2 --seed " << seed;
  printReport(out, report);
  return text;
}

} // namespace

// Each input gets a context of its own, as a context keeps every attribute that it has seen.

std::string dtensorPipeline(llvm::StringRef bytes) {
  std::unique_ptr<mlir::MLIRContext> context = createContext(targetLimits());
  Choices choose(llvm::arrayRefFromStringRef(bytes));
  uint64_t seed = choose.below(256);
  std::string pipeline = choose.chance(30) ? PipelineVariants(*context).choose(choose) : "";
  return failureOf(*generateProgram(*context, choose), pipeline, seed);
}

std::string tpuPipeline(llvm::StringRef bytes) {
  std::unique_ptr<mlir::MLIRContext> context = createContext(targetLimits());
  Choices choose(llvm::arrayRefFromStringRef(bytes));
  uint64_t seed = choose.below(256);
  return failureOf(*generateReplicatedProgram(*context, choose), "", seed);
}

} // namespace shardcheck::targets
