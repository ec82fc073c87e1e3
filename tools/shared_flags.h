#pragma once

#include "conformance/target/target.h"
#include "frontends/case_source.h"
#include "support/process/workers.h"
#include "support/stopwatch.h"
#include "tools/command.h"

// The groups of flags that several commands have.
namespace shardcheck {

/// `--inputs`, `--seed`, `--trials` and `--allow-path`.
struct CompareFlags {
  void declare(Flags &flags);
  /// Reads the inputs.
  llvm::Expected<CompareOptions> load(const Limits &limits) const;
  /// The flags that give the same trials again.
  std::vector<std::string> words() const;
  /// A shell command of these words, with the flags for that target, those trials and the limits.
  std::string commandFor(std::vector<std::string> start, const TargetOptions &target = {}) const;
  /// The command that checks a file in those trials, and the one that holds it against another.
  std::string replayCheck(const std::string &file, const TargetOptions &target) const;
  std::string replayDiff(const std::string &before, const std::string &after) const;

  std::string inputsPath;
  CompareOptions options;
};

/// `--python`
struct PythonFlag {
  void declare(Flags &flags, const std::string &help = "The Python whose JAX reads StableHLO");

  std::string path = "python3";
};

/// `--pipeline`, `--opt`, `--against`, `--partitioner`, `--python` and `--opt-timeout`.
struct TargetFlags {
  void declare(Flags &flags);
  llvm::Expected<TargetOptions> load() const;
  /// Fails unless the target is a compiler of that dialect.
  llvm::Error checkTakes(ProgramDialect dialect) const;
  /// The flags that give the same target again.
  static std::vector<std::string> wordsFor(const TargetOptions &options);

  CompilerOptions compiler;
  std::string against;
  std::string partitioner;
  PythonFlag python;
};

/// `--dialect`
struct DialectFlag {
  void declare(Flags &flags);
  llvm::Expected<ProgramDialect> load(llvm::StringRef against = "") const;

  std::string name;
};

/// `--jobs` and `--timeout`.
struct WorkerFlags {
  void declare(Flags &flags);
  void declareTimeout(Flags &flags);
  /// Another compiler, or TensorFlow, has its own time on top.
  WorkerOptions options(const TargetOptions &target) const;

  int64_t jobs = 1;
  int seconds = 30;
};

/// `--json`, `--junit`, `--junit-times` and `--html`.
struct ReportFlags {
  void declare(Flags &flags);
  /// Where text for people goes: standard output, unless a report goes there.
  llvm::raw_ostream &text() const;
  /// Prints a report there, or on standard error if it is a refusal.
  void print(const Report &report) const;
  /// Writes each report that was asked for, and the annotations under GitHub Actions. Gives the
  /// summary's verdict.
  llvm::Expected<Verdict> write(const Summary &summary) const;
  /// Prints and writes the report of a command that could not start.
  llvm::Expected<Verdict> refuse(Summary summary, llvm::Error error) const;

  std::string json;
  std::string junit;
  std::string html;
  bool withTimes = false;
  Stopwatch sinceStart;
};

} // namespace shardcheck
