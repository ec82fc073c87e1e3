#include "tools/dump_command.h"

namespace shardcheck {
namespace {

class Audit final : public DumpCommand {
public:
  Audit() : DumpCommand("audit") {}

  void declare(Flags &flags) override {
    flags.add("DIR", folder,
              "A folder of XLA's or TensorFlow's dumps; or else, after --, a command to run");
    declareFlags(flags);
  }

  llvm::Expected<Verdict> run() override {
    if (llvm::Error error = checkDumps())
      return report.refuse(summary, std::move(error));
    for (llvm::StringRef key : {"stages_checked", "stages_proved", "stages_total", "bytes_moved"}) {
      int64_t total = 0;
      for (const Report &part : summary.parts)
        total += part.details.getInteger(key).value_or(0);
      summary.details[key] = total;
    }
    return report.write(summary);
  }

private:
  Report check(const DumpedCompilation &compilation, const AuditOptions &options) override {
    return auditCompilation(compilation, options);
  }
};

} // namespace

const CommandInfo auditCommand{
    "audit", "Check each pass in XLA's or TensorFlow's dumps, and name the guilty one",
    "shardcheck audit -- python train.py\n  shardcheck audit dumps/ --junit audit.xml",
    createCommand<Audit>};

} // namespace shardcheck
