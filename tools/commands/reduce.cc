#include "conformance/reduce/failure.h"
#include "conformance/reduce/reducer.h"
#include "conformance/target/outcome.h"
#include "frontends/hlo/front_end.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/ir/dialects.h"
#include "support/error.h"
#include "support/printable.h"
#include "support/process/outside_command.h"
#include "support/whole_file.h"
#include "tools/shared_flags.h"

namespace shardcheck {
namespace {

class Reduce final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("FILE", file, "A global program that fails").required();
    flags.add("-o,--output", output, "Where the reduced program goes").valueName("PATH");
    flags
        .add("--output-inputs", inputsOutput,
             "Also write the simplest inputs that show the failure")
        .valueName("OUT.npz");
    flags
        .add("--output-script", scriptOutput,
             "Also write a script that shows the failure without shardcheck")
        .valueName("OUT.py");
    flags
        .add("--test", test,
             "Instead of a check: a shell command that exits with 0 while the file {} still fails")
        .valueName("COMMAND");
    workers.declareTimeout(flags);
    flags.add("--time", budget, "Seconds after which the smallest program so far is the answer", 0);
    compare.declare(flags);
    target.declare(flags);
    report.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    setLimits(*context, limits);
    Summary summary{"reduce", "files"};
    StopRequest stop;
    llvm::Expected<Failure> reduced = reduce();
    if (!reduced)
      return report.refuse(summary, reduced.takeError());
    Report &result = summary.parts.emplace_back(std::move(reduced->report));
    result.name = file;
    if (reduced->program) {
      if (llvm::Error error =
              writeWholeFile(output, frontEndOf(*original).print(*reduced->program)))
        return error;
      result.details["ops_before"] = editor->countOps(*original);
      result.details["ops_after"] = editor->countOps(*reduced->program);
      for (Finding &finding : result.findings)
        finding.replay = compare.replayCheck(output, targetOptions);
    }
    // The program may be on standard output.
    llvm::raw_ostream &out = output == "-" ? printableErrs() : report.text();
    printReport(out, result);
    if (reduced->program)
      out << "reduced from " << counted(editor->countOps(*original), "op") << " to "
          << editor->countOps(*reduced->program) << "\n";
    else
      out << "there is no failure to reduce\n";
    return report.write(summary);
  }

private:
  /// The program is null if there is no failure.
  llvm::Expected<Failure> reduce() {
    if (llvm::Error error = readAnyModule(file, *context).moveInto(original))
      return error;
    editor = &editorOf(*original);
    if (llvm::Error error = compare.load(limits).moveInto(options.check.compare))
      return error;
    if (llvm::Error error = target.load().moveInto(targetOptions))
      return error;
    if (test.empty() && &frontEndOf(*original) == &hlo::frontEnd())
      if (llvm::Error error = target.checkTakes(ProgramDialect::Hlo))
        return error;
    if (!test.empty() && !scriptOutput.empty())
      return makeError("--output-script needs a check, and not --test");
    llvm::Expected<Program> program = loadProgram(*original);
    if (!program)
      return program.takeError();
    if (Comparison alone = Oracle(*program, options.check.compare).checkReference();
        alone.verdict != Verdict::Agree)
      return Failure{nullptr, {.verdict = alone.verdict, .reason = alone.reason}};
    options.timeout = workers.options(targetOptions).timeout;
    options.budget = std::chrono::seconds(budget);
    return test.empty() ? reduceByCheck() : reduceByCommand();
  }

  llvm::Expected<Failure> reduceByCheck() {
    auto subject = Target::create(*context, targetOptions);
    if (!subject)
      return subject.takeError();
    llvm::Expected<Report> first = checkOriginal(**subject);
    if (!first)
      return first.takeError();
    if (llvm::Error error = usageErrorOf(*first))
      return error;
    if (!isFailure(outcomeOf(*first)))
      return Failure{nullptr, std::move(*first)};
    llvm::Expected<Failure> reduced = reduceFailure(*original, *first, **subject, options);
    if (reduced && !inputsOutput.empty())
      if (llvm::Error error = writeInputs(*reduced, **subject))
        return error;
    if (reduced && !scriptOutput.empty())
      if (llvm::Error error = writeScript(*reduced, **subject))
        return error;
    return reduced;
  }

  llvm::Error writeScript(const Failure &failure, Target &subject) const {
    auto files = subject.reproducerOf(*failure.program, failure.report, options.check);
    if (!files.contains("reproduce.py"))
      return makeError("the reduced program cannot be a script; leave out --output-script");
    return writeWholeFile(scriptOutput, files["reproduce.py"]);
  }

  /// Given inputs hold the arguments' shapes in place, so they are kept only if the failure needs
  /// them.
  llvm::Expected<Report> checkOriginal(Target &subject) {
    llvm::Expected<Report> given = subject.checkIsolated(*original, options.check, options.timeout);
    if (!given || !options.check.compare.inputs)
      return given;
    CheckOptions madeUp = options.check;
    madeUp.compare.inputs.reset();
    llvm::Expected<Report> without = subject.checkIsolated(*original, madeUp, options.timeout);
    if (!without || causeOf(*without) == causeOf(*given)) {
      options.check = madeUp;
      compare.inputsPath.clear();
      return without;
    }
    return given;
  }

  llvm::Error writeInputs(Failure &failure, Target &subject) {
    Outcome outcome = outcomeOf(failure.report);
    auto stillFails = [&](const NamedTensors &inputs) {
      CheckOptions given = options.check;
      given.compare.inputs = std::make_shared<NamedTensors>(inputs);
      std::optional<Report> result =
          llvm::expectedToOptional(subject.checkIsolated(*failure.program, given, options.timeout));
      if (!result || outcomeOf(*result) != outcome)
        return false;
      failure.report = std::move(*result);
      return true;
    };
    Program program = llvm::cantFail(loadProgram(*failure.program));
    CompareOptions draw = options.check.compare;
    for (int tries = 4 * numInputStyles; tries > 0; --tries, ++draw.seed)
      if (auto inputs = llvm::expectedToOptional(Oracle(program, draw).validInputs());
          inputs && stillFails(*inputs)) {
        compare.inputsPath = inputsOutput;
        return writeNpz(inputsOutput, reduceInputs(*inputs, stillFails));
      }
    if (StopRequest::made())
      return llvm::Error::success();
    return makeError("no single set of inputs showed the failure again; leave out --output-inputs");
  }

  llvm::Expected<Failure> reduceByCommand() {
    auto deadline = std::chrono::steady_clock::now() + options.budget;
    auto runTest = [&](mlir::ModuleOp candidate) {
      return runOnText(test, frontEndOf(candidate).print(candidate), workers.seconds,
                       /*keptOutput=*/std::nullopt);
    };
    auto fails = [&](mlir::ModuleOp candidate) {
      std::optional<CommandResult> result = llvm::expectedToOptional(runTest(candidate));
      return result && result->succeeded();
    };
    llvm::Expected<CommandResult> first = runTest(*original);
    if (!first)
      return first.takeError();
    if (first->end == CommandResult::End::Stopped)
      return makeError("stopped before the command had ended");
    if (!first->succeeded())
      return Failure{nullptr, {.reason = "the command does not exit with 0"}};
    options.check.compare.inputs.reset();
    llvm::Expected<OwnedModule> reduced =
        reduceProgram(*original, *editor, [&](mlir::ModuleOp candidate) {
          return std::chrono::steady_clock::now() < deadline &&
                 isValidProgram(candidate, *editor, options.check.compare) && fails(candidate);
        });
    if (!reduced)
      return reduced.takeError();
    return Failure{std::move(*reduced),
                   {.verdict = Verdict::Mismatch, .reason = "the command exits with 0"}};
  }

  std::string file;
  std::string output = "-";
  std::string inputsOutput;
  std::string scriptOutput;
  std::string test;
  int budget = 600;
  WorkerFlags workers;
  CompareFlags compare;
  TargetFlags target;
  ReportFlags report;

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  OwnedModule original;
  const ProgramEditor *editor = nullptr;
  TargetOptions targetOptions;
  ReduceOptions options;
};

} // namespace

const CommandInfo reduceCommand{
    "reduce", "Shrink a failing program to a few ops that fail the same way",
    "shardcheck reduce model.mlir --opt 'my-opt --shard' -o small.mlir", createCommand<Reduce>};

} // namespace shardcheck
