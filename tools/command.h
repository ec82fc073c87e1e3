#pragma once

#include "shardcheck/conformance/report/report.h"
#include "tools/flags.h"

namespace shardcheck {

/// One of `shardcheck`'s commands.
class Command {
public:
  virtual ~Command() = default;
  /// Binds the command's flags to its members, before they are parsed.
  virtual void declare(Flags &flags) = 0;
  /// The verdict is the exit status. An error is printed, and is a refusal.
  virtual llvm::Expected<Verdict> run() = 0;

  /// As the flags leave them.
  Limits limits;
  /// For large kernels; 0 for all cores.
  int64_t threads = 0;

protected:
  /// For a command that checks one program at a time.
  void declareThreads(Flags &flags) {
    flags.add("-j,--jobs", threads,
              "Threads; without it, all cores. The results do not depend on it");
  }
};

struct CommandInfo {
  llvm::StringRef name;
  llvm::StringRef summary;
  /// For `--help`.
  llvm::StringRef example;
  std::unique_ptr<Command> (*create)();
};

template <typename T> std::unique_ptr<Command> createCommand() { return std::make_unique<T>(); }

/// Each is defined in the file of its name in `commands/`.
extern const CommandInfo checkCommand, runCommand, diffCommand, auditCommand, proveCommand,
    explainCommand;
extern const CommandInfo conformCommand, opsCommand, exportCommand, generateCommand, fuzzCommand,
    campaignCommand, reduceCommand;

/// This program, as the user typed it: the first word of each replay command.
std::string &programName();
/// The same, in a form that works from any folder.
std::string absoluteProgramName();

/// How reports name a file: `-` is `<stdin>`.
std::string nameOfFile(const std::string &path);

/// Fails if a limit was lowered so far that generated programs could not be built.
llvm::Error checkRoomToGenerate(const Limits &limits);

/// `did you mean 'check'?` after a semicolon, if a candidate is near the word; otherwise empty.
std::string didYouMean(llvm::StringRef word, llvm::ArrayRef<llvm::StringRef> candidates);

} // namespace shardcheck
