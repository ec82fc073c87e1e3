#include "conformance/audit/partitioning.h"
#include "frontends/hlo/front_end.h"
#include "shardcheck/conformance/check/checker.h"
#include "shardcheck/ir/dialects.h"
#include "tools/dump_command.h"
#include "tools/xla_compilation.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

class Prove final : public DumpCommand {
public:
  Prove() : DumpCommand("prove") {}

  void declare(Flags &flags) override {
    flags.add("BEFORE", folder,
              "The global program, or a folder of dumps; or else, after --, a command to run");
    flags.add("AFTER", afterPath,
              "The per-device program; without it, XLA or our own passes make one");
    declareFlags(flags);
    python.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    bool takesFiles = wordsAfterDashes().empty() && !folder.empty() &&
                      (!afterPath.empty() || !llvm::sys::fs::is_directory(folder));
    if (takesFiles)
      summary.partsKey = "files";
    summary.details["proved"] = false;
    if (llvm::Error error = takesFiles ? proveFiles() : checkDumps())
      return report.refuse(summary, std::move(error));
    summary.details["proved"] = summary.verdict() == Verdict::Agree;
    for (const Report &part : summary.parts)
      if (const llvm::json::Value *stuck = part.details.get("stuck_at"))
        summary.details.try_emplace("stuck_at", *stuck);
    return report.write(summary);
  }

private:
  Report check(const DumpedCompilation &compilation, const AuditOptions &options) override {
    return provePartitioning(compilation, options);
  }

  llvm::Expected<Report> proveFile(const CompareOptions &options) const {
    constexpr int secondsToCompile = 3600;
    llvm::Expected<ProgramText> file = ProgramText::read(folder, limits);
    if (!file)
      return file.takeError();
    if (file->frontEnd == &hlo::frontEnd())
      return compileWithXla(*file, options, limits, secondsToCompile, provePartitioning);
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    llvm::Expected<OwnedModule> module =
        file->frontEnd->parse(file->text, file->name, *context, {});
    if (!module)
      return module.takeError();
    auto compiler = Compiler::create(*context, {});
    if (!compiler)
      return compiler.takeError();
    return proveExpansion(**module, **compiler, options);
  }

  llvm::Expected<Report> provePair(const CompareOptions &options) const {
    llvm::Expected<LoadedProgram> before = LoadedProgram::read(folder, limits);
    if (!before)
      return before.takeError();
    llvm::Expected<LoadedProgram> after = LoadedProgram::read(afterPath, limits, {*before->module});
    if (!after)
      return after.takeError();
    return provePrograms(*before->module, *after->module, options);
  }

  llvm::Error proveFiles() {
    llvm::Expected<CompareOptions> options = compare.load(limits);
    if (!options)
      return options.takeError();
    llvm::Expected<Report> result = afterPath.empty() ? proveFile(*options) : provePair(*options);
    if (!result)
      return result.takeError();
    result->name = nameOfFile(afterPath.empty() ? folder : afterPath);
    for (Finding &finding : result->findings)
      finding.replay = afterPath.empty() ? compare.replayCheck(folder, {})
                                         : compare.replayDiff(folder, afterPath);
    report.print(summary.parts.emplace_back(std::move(*result)));
    return llvm::Error::success();
  }

  std::string afterPath;
  PythonFlag python;
};

} // namespace

const CommandInfo proveCommand{
    "prove", "Prove a partitioning for all inputs, at any size",
    "shardcheck prove -- python train.py\n  shardcheck prove before.txt after.txt",
    createCommand<Prove>};

} // namespace shardcheck
