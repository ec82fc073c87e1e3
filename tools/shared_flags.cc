#include "tools/shared_flags.h"
#include "support/printable.h"

#include "conformance/report/annotations.h"
#include "conformance/report/html.h"
#include "frontends/hlo/users_jax.h"
#include "shardcheck/conformance/report/formats.h"
#include "shardcheck/passes/passes.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/whole_file.h"

#include "llvm/Support/Process.h"

namespace shardcheck {

void CompareFlags::declare(Flags &flags) {
  flags
      .add("--inputs", inputsPath,
           "Global values named argN by position: from arg0 in HLO, and arg1 in TensorFlow; the "
           "rest are made up")
      .valueName("IN.npz");
  flags.add("--seed", options.seed, "Decides the made-up inputs and the order of devices");
  flags.add("--trials", options.trials, "Plain trials; the steered ones grow in proportion");
  flags.add("--allow-path", options.allowedFolders, "Another folder that may hold checkpoints")
      .valueName("DIR");
}

llvm::Expected<CompareOptions> CompareFlags::load(const Limits &limits) const {
  CompareOptions loaded = options;
  if (!inputsPath.empty())
    if (llvm::Error error = readInputs(inputsPath, limits).moveInto(loaded.inputs))
      return error;
  return loaded;
}

std::vector<std::string> CompareFlags::words() const {
  std::vector<std::string> words{"--seed", llvm::utostr(options.seed)};
  if (options.trials != CompareOptions().trials)
    words.insert(words.end(), {"--trials", llvm::itostr(options.trials)});
  if (!inputsPath.empty())
    words.insert(words.end(), {"--inputs", inputsPath});
  for (const std::string &folder : options.allowedFolders)
    words.insert(words.end(), {"--allow-path", folder});
  return words;
}

std::string CompareFlags::commandFor(std::vector<std::string> start,
                                     const TargetOptions &target) const {
  for (const auto &more : {TargetFlags::wordsFor(target), words(), limitWords()})
    llvm::append_range(start, more);
  return shellCommand(start);
}

std::string CompareFlags::replayCheck(const std::string &file, const TargetOptions &target) const {
  return commandFor({programName(), "check", file}, target);
}

std::string CompareFlags::replayDiff(const std::string &before, const std::string &after) const {
  return commandFor({programName(), "diff", before, after});
}

void PythonFlag::declare(Flags &flags, const std::string &help) {
  flags.add("--python", path, help).valueName("PATH").exportsTo(hlo::pythonVariable);
}

void TargetFlags::declare(Flags &flags) {
  Flags::Flag pipeline =
      flags.add("--pipeline", compiler.pipeline, "These of our passes, as a list or as flags")
          .valueName("PASSES");
  Flags::Flag command =
      flags
          .add("--opt", compiler.command,
               "Another compiler: a shell command that reads MLIR (or the file {}) and prints MLIR")
          .valueName("COMMAND")
          .excludes(pipeline);
  flags
      .add("--against", against,
           "tensorflow: run the program in live DTensor\n"
           "plain-tensorflow: only hold our interpreter against unsharded TensorFlow")
      .valueName("TARGET")
      .excludes(pipeline)
      .excludes(command);
  python.declare(flags, "The Python that has that TensorFlow, JAX or Dask");
  flags.add("--opt-timeout", compiler.commandSeconds,
            "Seconds after which that command, or TensorFlow, has hung");
}

llvm::Expected<TargetOptions> TargetFlags::load() const {
  bool isUnsharded = against == "plain-tensorflow";
  if (!against.empty() && against != "tensorflow" && !isUnsharded)
    return makeError("--against '{0}': the choices are tensorflow and plain-tensorflow", against);
  return TargetOptions{compiler, against.empty() ? "" : python.path, isUnsharded, "tensorflow",
                       gatherFallbacks};
}

std::vector<std::string> TargetFlags::wordsFor(const TargetOptions &options) {
  const CompilerOptions &compiler = options.compiler;
  std::vector<std::string> words;
  if (!compiler.pipeline.empty())
    words.push_back("--pipeline=" + compiler.pipeline);
  if (!compiler.command.empty())
    words.insert(words.end(), {"--opt", compiler.command});
  if (!options.python.empty())
    words.insert(words.end(),
                 {"--against", options.isUnsharded ? "plain-tensorflow" : "tensorflow"});
  if (!options.python.empty() && options.python != PythonFlag().path)
    words.insert(words.end(), {"--python", options.python});
  if (compiler.commandSeconds != CompilerOptions().commandSeconds)
    words.insert(words.end(), {"--opt-timeout", llvm::itostr(compiler.commandSeconds)});
  return words;
}

void WorkerFlags::declare(Flags &flags) {
  flags.add("-j,--jobs", jobs, "Programs to check at a time; the results do not depend on it");
  declareTimeout(flags);
}

void WorkerFlags::declareTimeout(Flags &flags) {
  flags.add("--timeout", seconds, "Seconds after which the check of one program has hung");
}

WorkerOptions WorkerFlags::options(const TargetOptions &target) const {
  constexpr int64_t mostJobs = 256;
  // TensorFlow may have to start, then runs twice, and does both again to dump its passes.
  int64_t outsideRuns =
      target.python.empty() ? static_cast<int64_t>(!target.compiler.command.empty()) : 6;
  int64_t outside = outsideRuns * target.compiler.commandSeconds;
  return {std::min(jobs, mostJobs), std::chrono::seconds(seconds + outside)};
}

void ReportFlags::declare(Flags &flags) {
  flags.add("--json", json, "Write a JSON report; - is standard output").valueName("PATH");
  flags.add("--junit", junit, "Write a JUnit report").valueName("PATH");
  flags.add("--junit-times", withTimes, "Put times into it, which differ from run to run");
  flags.add("--html", html, "Write a report as one web page").valueName("PATH");
}

llvm::raw_ostream &ReportFlags::text() const {
  return json == "-" || junit == "-" || html == "-" ? printableErrs() : printableOuts();
}

llvm::Expected<Verdict> ReportFlags::write(const Summary &summary) const {
  if (isUnderGitHubActions())
    llvm::errs() << toAnnotations(summary,
                                  llvm::sys::Process::GetEnv("GITHUB_WORKSPACE").value_or("."));
  llvm::Error errors = llvm::Error::success();
  auto save = [&](const std::string &path, llvm::function_ref<std::string()> format) {
    if (!path.empty())
      errors = llvm::joinErrors(std::move(errors), writeWholeFile(path, format()));
  };
  save(json, [&] { return toJson(summary); });
  save(junit, [&] {
    return toJunit(summary, withTimes ? std::optional(sinceStart.seconds()) : std::nullopt);
  });
  save(html, [&] { return toHtml(summary); });
  if (errors)
    return errors;
  return summary.verdict();
}

llvm::Expected<Verdict> ReportFlags::refuse(Summary summary, llvm::Error error) const {
  summary.parts = {{"shardcheck", Verdict::Refused, llvm::toString(std::move(error))}};
  printReport(printableErrs(), summary.parts.front());
  return write(summary);
}

void ReportFlags::print(const Report &report) const {
  printReport(report.verdict == Verdict::Refused ? printableErrs() : text(), report);
}

} // namespace shardcheck
