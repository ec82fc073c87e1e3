#pragma once

#include "conformance/target/target.h"
#include "conformance/workers/workers.h"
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
extern const CommandInfo checkCommand, runCommand, diffCommand, auditCommand, explainCommand;
extern const CommandInfo conformCommand, opsCommand, exportCommand, generateCommand, fuzzCommand,
    campaignCommand, reduceCommand;

/// This program, as the user typed it: the first word of each replay command.
std::string &programName();
/// The same, in a form that works from any folder.
std::string absoluteProgramName();

/// `--inputs`, `--seed`, `--trials` and `--allow-path`.
struct CompareFlags {
  void declare(Flags &flags);
  /// Reads the inputs.
  llvm::Expected<CompareOptions> load() const;
  /// The flags that give the same trials again.
  std::vector<std::string> words() const;
  /// The shell command that holds one file against another in those trials.
  std::string replayDiff(const std::string &before, const std::string &after) const;

  std::string inputsPath;
  CompareOptions options;
};

/// `--pipeline`, `--opt`, `--against`, `--python` and `--opt-timeout`.
struct TargetFlags {
  void declare(Flags &flags);
  llvm::Expected<TargetOptions> load() const;
  /// The flags that give the same target again.
  static std::vector<std::string> wordsFor(const TargetOptions &options);

  CompilerOptions compiler;
  std::string against;
  std::string python = "python3";
};

/// `--jobs` and `--timeout`.
struct WorkerFlags {
  void declare(Flags &flags);
  /// Another compiler, or TensorFlow, has its own time on top.
  WorkerOptions options(const TargetOptions &target) const;

  int64_t jobs = 1;
  int seconds = 30;
};

/// `--json`, `--junit` and `--html`.
struct ReportFlags {
  void declare(Flags &flags);
  /// Where text for people goes: standard output, unless a report goes there.
  llvm::raw_ostream &text() const;
  /// Prints a report there, or on standard error if it is a refusal.
  void print(const Report &report) const;
  /// Writes each report that was asked for, and gives the summary's verdict.
  llvm::Expected<Verdict> write(const Summary &summary) const;
  /// Prints and writes the report of a command that could not start.
  llvm::Expected<Verdict> refuse(Summary summary, llvm::Error error) const;

  std::string json;
  std::string junit;
  std::string html;
};

/// `did you mean 'check'?` after a semicolon, if a candidate is near the word; otherwise empty.
std::string didYouMean(llvm::StringRef word, llvm::ArrayRef<llvm::StringRef> candidates);

} // namespace shardcheck
