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
  Flags::Flag command = flags
                            .add("--opt", compiler.command,
                                 "Another compiler: a shell command that reads MLIR or HLO (or the "
                                 "file {}) and prints the result")
                            .valueName("COMMAND")
                            .excludes(pipeline);
  flags
      .add("--against", against,
           "tensorflow: run the program in live DTensor\n"
           "plain-tensorflow: only hold our interpreter against unsharded TensorFlow\n"
           "xla: let XLA compile the program, and run it to confirm a fault\n"
           "plain-xla: only hold our interpreter against XLA on one device")
      .valueName("TARGET")
      .excludes(pipeline)
      .excludes(command);
  flags
      .add("--partitioner", partitioner,
           "With --against xla: shardy or gspmd. Without it Shardy, and in a fuzzing run both")
      .valueName("NAME");
  python.declare(flags, "The Python that has that TensorFlow, JAX or Dask");
  flags.add("--opt-timeout", compiler.commandSeconds,
            "Seconds after which that command, TensorFlow or XLA has hung");
}

llvm::Expected<TargetOptions> TargetFlags::load() const {
  llvm::StringRef framework = against;
  bool isUnsharded = framework.consume_front("plain-");
  if (!against.empty() && framework != "tensorflow" && framework != "xla")
    return makeError(
        "--against '{0}': the choices are tensorflow, plain-tensorflow, xla and plain-xla",
        against);
  if (!partitioner.empty() && framework != "xla")
    return makeError("--partitioner needs --against xla");
  if (!partitioner.empty() && partitioner != "shardy" && partitioner != "gspmd")
    return makeError("--partitioner '{0}': the choices are shardy and gspmd", partitioner);
  return TargetOptions{.compiler = compiler,
                       .python = against.empty() ? "" : python.path,
                       .isUnsharded = isUnsharded,
                       .framework = framework.str(),
                       .partitioner = partitioner,
                       .gatheredOperands = gatherFallbacks};
}

llvm::Error TargetFlags::checkTakes(ProgramDialect dialect) const {
  bool isXla = llvm::StringRef(against).ends_with("xla");
  if (!compiler.command.empty() || isXla == (dialect == ProgramDialect::Hlo))
    return llvm::Error::success();
  return isXla ? makeError("--against {0} takes only HLO", against)
               : makeError("HLO needs a partitioner: give --against xla, or --opt");
}

void DialectFlag::declare(Flags &flags) {
  flags.add("--dialect", name, "Of the programs: tensorflow, or hlo, which --against xla implies")
      .valueName("NAME");
}

llvm::Expected<ProgramDialect> DialectFlag::load(llvm::StringRef against) const {
  if (!name.empty() && name != "tensorflow" && name != "hlo")
    return makeError("--dialect '{0}': the choices are tensorflow and hlo", name);
  return name == "hlo" || (name.empty() && against.ends_with("xla")) ? ProgramDialect::Hlo
                                                                     : ProgramDialect::TensorFlow;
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
                 {"--against", (options.isUnsharded ? "plain-" : "") + options.framework});
  if (!options.partitioner.empty())
    words.insert(words.end(), {"--partitioner", options.partitioner});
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
