#include "conformance/target/target.h"

#include "conformance/target/live_target.h"
#include "conformance/target/outcome.h"
#include "conformance/target/partitioner_target.h"
#include "conformance/target/script.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

class CompilerTarget final : public Target {
public:
  CompilerTarget(std::unique_ptr<Compiler> compiler, const TargetOptions &options)
      : compiler(std::move(compiler)), gatheredOperands(options.gatheredOperands) {}

  /// Adds the details `gathered`, the ops that needed an operand whole; and `still_global`.
  Report check(mlir::ModuleOp module, const CheckOptions &options) override {
    CheckResult result = checkProgram(module, *compiler, options);
    if (!result.compiled)
      return std::move(result.report);
    if (gatheredOperands)
      if (auto gathered = gatheredOperands(*result.compiled); !gathered.empty())
        result.report.details["gathered"] =
            llvm::json::Array(llvm::map_range(llvm::make_first_range(gathered), jsonText));
    if (!compiler->isDefault() && !frontEndOf(module).hasReplicas(module))
      if (auto output =
              llvm::expectedToOptional(frontEndOf(module).readSignature(*result.compiled));
          output && !output->isPerDevice)
        result.report.details["still_global"] = true;
    return std::move(result.report);
  }

  llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                       std::chrono::seconds timeout) override {
    llvm::Expected<JobResult> result =
        runIsolated(timeout, [&] { return encode(check(module, options)); });
    if (!result)
      return result.takeError();
    return reportOf(*result);
  }

private:
  std::unique_ptr<Compiler> compiler;
  decltype(TargetOptions::gatheredOperands) gatheredOperands;
};

} // namespace

std::map<std::string, std::string>
Target::reproducerOf(mlir::ModuleOp module, const Report &failure, const CheckOptions &options) {
  CompareOptions inputs = options.compare;
  if (const llvm::json::Value *seed = failure.details.get("inputs_seed"))
    inputs.seed = seed->getAsUINT64().value_or(inputs.seed);
  if (std::optional<std::string> script = llvm::expectedToOptional(exportScript(module, inputs)))
    return {{"reproduce.py", *script}};
  return {};
}

llvm::Expected<std::unique_ptr<Target>> Target::create(mlir::MLIRContext &context,
                                                       const TargetOptions &options) {
  if (!options.python.empty())
    return options.framework == "xla" ? createPartitionerTarget(options)
                                      : createLiveTarget(options);
  auto compiler = Compiler::create(context, options.compiler);
  if (!compiler)
    return compiler.takeError();
  return std::make_unique<CompilerTarget>(std::move(*compiler), options);
}

} // namespace shardcheck
