#include "conformance/check/oracle.h"
#include "conformance/rounding/differences.h"
#include "frontends/front_end.h"
#include "reference/interpreter/file_space.h"
#include "reference/tensor/tensor_text.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/printable.h"
#include "tools/shared_flags.h"

namespace shardcheck {
namespace {

Report reportOf(const RunFailure &failure) {
  using enum RunFailure::Kind;
  if (failure.kind == Deadlock)
    return {.verdict = Verdict::Mismatch,
            .findings = {{.kind = MismatchKind::Deadlock, .message = failure.message}}};
  return {.verdict = failure.kind == Unsupported ? Verdict::Inconclusive : Verdict::Refused,
          .reason = failure.str()};
}

class Run final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("FILE", file, "A program at any stage, or - for standard input").required();
    flags
        .add("--inputs", inputsPath,
             "Global values named argN by position: from arg0 in HLO, and arg1 in TensorFlow; the "
             "rest are made up")
        .valueName("IN.npz");
    flags
        .add("--outputs", outputsPath,
             "Write result0, ... and the variables, instead of printing them")
        .valueName("OUT.npz");
    flags.add("--seed", schedule,
              "Decides the made-up inputs, and the order of devices and of unordered side effects");
    flags.add("--allow-path", allowedFolders, "Another folder that may hold checkpoints")
        .valueName("DIR");
    python.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    llvm::Expected<LoadedProgram> loaded = LoadedProgram::read(file, limits);
    if (!loaded)
      return loaded.takeError();
    llvm::Expected<NamedTensors> inputs = readArguments(loaded->program.signature());
    if (!inputs)
      return inputs.takeError();
    makeUpTheRest(loaded->program, *inputs);

    FileSpace files(allowedFolders);
    RunResult result =
        loaded->program.run(*inputs, {Precision::Declared, schedule, {}, &files, &printableErrs()});
    if (result.failure)
      return fail(reportOf(*result.failure));
    llvm::Expected<NamedTensors> outputs = joinOutputs(result.outputs);
    if (!outputs)
      return outputs.takeError();
    // A global value exists only if its replicas agree.
    if (Differences replicas(*outputs, result.outputs); !replicas.empty())
      return fail({.verdict = Verdict::Mismatch, .findings = {replicas.describe()}});

    if (llvm::Error error = frontEndOf(loaded->program).commitFiles(files))
      return error;
    if (outputsPath.empty()) {
      for (const Output &output : result.outputs)
        printableOuts() << output.name << " = " << tensorText(outputs->at(output.name), 1000)
                        << "\n";
      return Verdict::Agree;
    }
    std::erase_if(*outputs, [](const auto &entry) { return !entry.second; });
    if (llvm::Error error = writeNpz(outputsPath, *outputs))
      return error;
    return Verdict::Agree;
  }

private:
  llvm::Expected<NamedTensors> readArguments(const Signature &signature) const {
    if (inputsPath.empty())
      return NamedTensors();
    llvm::Expected<NamedTensors> arrays = readNpz(inputsPath, limits);
    if (!arrays)
      return arrays;
    llvm::Expected<NamedTensors> inputs = fitInputs(signature, *arrays);
    if (!inputs)
      return makeError("{0}: {1}", inputsPath, llvm::toString(inputs.takeError()));
    return inputs;
  }

  void makeUpTheRest(const Program &program, NamedTensors &inputs) const {
    const Signature &signature = program.signature();
    auto isMissing = [&](const Port &port) {
      return !inputs.contains(port.name) && signature.uses(port);
    };
    if (llvm::none_of(signature.arguments, isMissing))
      return;
    CompareOptions options{.inputs = std::make_shared<NamedTensors>(inputs),
                           .seed = schedule,
                           .allowedFolders = allowedFolders};
    NamedTensors drawn = Oracle(program, options).anyInputs();
    for (const Port &port : signature.arguments)
      if (isMissing(port) && drawn.contains(port.name)) {
        inputs[port.name] = drawn.at(port.name);
        printableErrs() << "made up " << port.name
                        << (port.label.empty() ? "" : " (" + port.label + ")") << " = "
                        << tensorText(inputs.at(port.name)) << "\n";
      }
  }

  Verdict fail(Report report) const {
    report.name = nameOfFile(file);
    printReport(printableErrs(), report);
    return report.verdict;
  }

  std::string file;
  std::string inputsPath;
  std::string outputsPath;
  uint64_t schedule = 0;
  std::vector<std::string> allowedFolders;
  PythonFlag python;
};

} // namespace

const CommandInfo runCommand{
    "run", "Interpret a program at any stage, with global values in and out",
    "shardcheck run model.mlir --inputs in.npz --outputs out.npz", createCommand<Run>};

} // namespace shardcheck
