#include "shardcheck/conformance/check/compiler.h"

#include "frontends/front_end.h"
#include "shardcheck/passes/passes.h"
#include "support/diagnostics.h"
#include "support/error.h"
#include "support/process/outside_command.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"

using namespace mlir;

namespace shardcheck {
namespace {

/// Turns flags into a list, and takes a list out of its module.
std::string asPassList(StringRef text) {
  text = text.trim();
  if (text.consume_front("builtin.module(") && text.consume_back(")"))
    return text.str();
  if (!text.starts_with("-"))
    return text.str();
  SmallVector<StringRef> flags;
  llvm::SplitString(text, flags);
  return llvm::join(llvm::map_range(flags,
                                    [](StringRef flag) {
                                      auto [name, options] = flag.ltrim('-').split('=');
                                      return (name + "{" + options + "}").str();
                                    }),
                    ",");
}

Compilation compileOutside(ModuleOp module, const CompilerOptions &options) {
  using enum Compilation::Outcome;
  const Limit &limit = limitsOf(module.getContext()).fileBytes;
  const FrontEnd &frontEnd = frontEndOf(module);
  CommandResult done;
  if (llvm::Error error =
          runOnText(options.command, frontEnd.print(module), options.commandSeconds, limit.value)
              .moveInto(done))
    return {NotStarted, nullptr, llvm::toString(std::move(error))};
  if (done.end == CommandResult::End::TooMuchOutput)
    return {Refused, nullptr,
            "the command's output: " + limit.exceededBy("more than " + llvm::itostr(limit.value))};
  std::string said = done.errors.empty() ? "" : ":\n" + done.errors;
  if (done.end != CommandResult::End::Exited)
    return {Hung, nullptr,
            llvm::formatv("the command gave no answer in {0} s", options.commandSeconds)};
  if (done.signal)
    return {Crashed, nullptr,
            llvm::formatv("the command was killed by signal {0}{1}", *done.signal, said)};
  if (done.status != 0)
    return {Refused, nullptr,
            llvm::formatv("the command exited with status {0}{1}", done.status, said), "",
            frontEnd.declinesForAnOp(done.errors)};
  llvm::Expected<OwnedModule> output =
      frontEnd.parse(done.output, "<output>", *module.getContext(), {module});
  if (!output)
    return {InvalidIr, nullptr, llvm::toString(output.takeError())};
  return {Compiled, std::move(*output)};
}

} // namespace

class Compiler::Watcher final : public PassInstrumentation {
public:
  explicit Watcher(Compiler &compiler) : compiler(compiler) {}

  // A pass without a flag only hands functions to the passes nested in it.
  void runBeforePass(Pass *pass, Operation *) override {
    if (!pass->getArgument().empty() || !pass->getName().contains("Adaptor"))
      compiler.runningPass = pass;
  }
  void runAfterPass(Pass *pass, Operation *op) override {
    if (pass == compiler.runningPass && compiler.afterPass)
      compiler.afterPass(*pass,
                         isa<ModuleOp>(op) ? cast<ModuleOp>(op) : op->getParentOfType<ModuleOp>());
  }

private:
  Compiler &compiler;
};

llvm::StringRef nameOf(Compilation::Outcome outcome) {
  static constexpr llvm::StringLiteral names[] = {"compiled", "refused", "invalid-ir",
                                                  "crashed",  "hung",    "not-started"};
  return names[static_cast<size_t>(outcome)];
}

Compiler::Compiler(MLIRContext &context, CompilerOptions options)
    : context(context), options(std::move(options)) {}
Compiler::~Compiler() = default;

llvm::Expected<std::unique_ptr<Compiler>> Compiler::create(MLIRContext &context,
                                                           CompilerOptions options) {
  static std::once_flag registered;
  std::call_once(registered, [] {
    if (!PassPipelineInfo::lookup("dtensor-pipeline"))
      registerPasses();
    registerTransformsPasses();
    llvm::CrashRecoveryContext::Enable();
  });
  std::unique_ptr<Compiler> compiler(new Compiler(context, std::move(options)));
  if (!compiler->options.pipeline.empty())
    if (llvm::Error error = compiler->managerFor(false).takeError())
      return error;
  return compiler;
}

llvm::Expected<PassManager &> Compiler::managerFor(bool isReplicated) {
  std::unique_ptr<PassManager> &known = managers[isReplicated && isDefault()];
  if (known)
    return *known;
  auto manager = std::make_unique<PassManager>(&context, ModuleOp::getOperationName(),
                                               OpPassManager::Nesting::Implicit);
  std::string list = asPassList(options.pipeline);
  std::string error;
  llvm::raw_string_ostream errors(error);
  if (options.addPasses)
    options.addPasses(*manager);
  else if (list.empty() && isReplicated)
    buildTpuPipeline(*manager);
  else if (list.empty())
    buildDTensorPipeline(*manager, /*lower=*/true);
  else if (failed(parsePassPipeline(list, *manager, errors)))
    return makeError("cannot read the pipeline '{0}': {1}", list,
                     StringRef(error).split("error: ").second.split('\n').first);
  manager->addInstrumentation(std::make_unique<Watcher>(*this));
  known = std::move(manager);
  return *known;
}

Compilation Compiler::runPasses(ModuleOp original, bool verifyEach) {
  using enum Compilation::Outcome;
  bool replicated = isDefault() && frontEndOf(original).hasReplicas(original);
  llvm::Expected<PassManager &> manager = managerFor(replicated);
  if (!manager)
    return {Refused, nullptr, llvm::toString(manager.takeError())};
  manager->enableVerifier(verifyEach);
  OwnedModule module = original.clone();
  ErrorCollector errors(context);
  runningPass = nullptr;
  bool compiled = false;
  bool survived =
      llvm::CrashRecoveryContext().RunSafely([&] { compiled = succeeded(manager->run(*module)); });
  std::string pass = runningPass ? runningPass->getName().str() : "";
  if (!survived) {
    // Both are in an unknown state, and even freeing them might crash.
    llvm::BuryPointer(module.release().getOperation());
    llvm::BuryPointer(std::move(managers[replicated && isDefault()]));
    return {Crashed, nullptr, "the pass crashed", pass};
  }
  if (!compiled)
    return {Refused, nullptr,
            errors.text().empty() ? "the pass " + pass + " failed" : errors.text(), pass,
            errors.lacksSupport()};
  if (failed(verify(*module)))
    return {InvalidIr, nullptr, errors.text()};
  return {Compiled, std::move(module)};
}

Compilation Compiler::compile(ModuleOp module, AfterPass watcher) {
  using enum Compilation::Outcome;
  if (isOutside())
    return compileOutside(module, options);
  afterPass = watcher;
  Compilation result = runPasses(module, /*verifyEach=*/false);
  afterPass = nullptr;
  if (result.outcome == Compiled)
    return result;
  // Verifying after each pass is slow, so it is done only to see whether an earlier one is at
  // fault.
  Compilation careful = runPasses(module, /*verifyEach=*/true);
  if (careful.outcome != Refused || (result.outcome != InvalidIr && careful.pass == result.pass))
    return result;
  careful.outcome = InvalidIr;
  return careful;
}

} // namespace shardcheck
