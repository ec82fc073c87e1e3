#include "conformance/audit/partitioning.h"
#include "frontends/front_end.h"
#include "shardcheck/conformance/check/checker.h"
#include "tools/dump_command.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

class Prove final : public DumpCommand {
public:
  Prove() : DumpCommand("prove") {}

  void declare(Flags &flags) override {
    flags.add("BEFORE", folder,
              "The global program, or a folder of dumps; or else, after --, a command to run");
    flags.add("AFTER", afterPath, "The per-device program; without it, our own passes make one");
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

  llvm::Error proveFiles() {
    const std::string &beforePath = folder;
    llvm::Expected<CompareOptions> options = compare.load(limits);
    if (!options)
      return options.takeError();
    llvm::Expected<LoadedProgram> before = LoadedProgram::read(beforePath, limits);
    if (!before)
      return before.takeError();
    Report result;
    if (afterPath.empty()) {
      auto compiler = Compiler::create(*before->context, {});
      if (!compiler)
        return compiler.takeError();
      result = proveExpansion(*before->module, **compiler, *options);
    } else {
      llvm::Expected<LoadedProgram> after =
          LoadedProgram::read(afterPath, limits, {*before->module});
      if (!after)
        return after.takeError();
      result = provePrograms(*before->module, *after->module, *options);
    }
    result.name = nameOfFile(afterPath.empty() ? beforePath : afterPath);
    for (Finding &finding : result.findings)
      finding.replay = afterPath.empty() ? compare.replayCheck(beforePath, {})
                                         : compare.replayDiff(beforePath, afterPath);
    report.print(summary.parts.emplace_back(std::move(result)));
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
