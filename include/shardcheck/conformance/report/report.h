#pragma once

#include "llvm/Support/JSON.h"

namespace shardcheck {

/// The values are the exit statuses.
enum class Verdict : uint8_t { Agree, Mismatch, Refused, Inconclusive };

enum class MismatchKind : uint8_t {
  Value,
  Shape,
  /// Some replicas of a shard are right, and others are not.
  Replica,
  /// A variable's final value, or a checkpoint.
  State,
  Deadlock,
  RuntimeError,
  InvalidIr,
  Crash,
  /// A value is not on the devices that the program asks for. Stored campaigns hold these numbers,
  /// so a new kind goes last.
  Layout,
};

/// As in JSON: `agree`, `runtime-error`.
llvm::StringRef nameOf(Verdict verdict);
llvm::StringRef nameOf(MismatchKind kind);

/// The one that stands for both: a mismatch, else a refusal, else inconclusive.
Verdict worseOf(Verdict a, Verdict b);

struct WrongTensor;

/// One difference. Whatever is not known is empty.
struct Finding {
  MismatchKind kind = MismatchKind::Value;
  /// The pass after which it first shows, and `stage 11 of 22`.
  std::string pass;
  std::string stage;
  /// The op, as it stood before that pass, whose value first goes wrong; its operand's type and
  /// layout in words; and its place in the user's Python, or else in the file.
  std::string op;
  std::string opDetail;
  std::string source;
  /// `result0`, `arg3`
  std::string output;
  std::optional<int64_t> device;
  std::string expected;
  std::string actual;
  /// What happened, for people; it may have several lines.
  std::string message;
  /// `arg1 = [1, 2, 1, 0]`, for each argument.
  std::vector<std::string> inputs;
  /// A shell command that shows it again.
  std::string replay;
  /// The entry of the catalogue that it looks like, and what avoids that.
  std::string knownFinding;
  std::string workaround;

  /// For the HTML report.
  std::shared_ptr<const WrongTensor> tensor;
  std::string irBefore;
  std::string irAfter;
};

/// Where a proof ended. Whatever is not known is empty.
struct StuckAt {
  /// The first op that it could not relate to the other program, and its place.
  std::string op;
  std::string source;
  std::string reason;
};

/// A program after one pass.
struct StageResult {
  std::string pass;
  /// Absent if the stage was not run.
  std::optional<Verdict> verdict;
  std::string reason;
  /// Against the last global stage before it.
  bool isProved = false;
};

/// The answer for one program, compilation or case.
struct Report {
  std::string name;
  Verdict verdict = Verdict::Agree;
  /// For any verdict but a mismatch: what was found, or why nothing was, and what to do.
  std::string reason;
  std::vector<Finding> findings;
  std::vector<StageResult> stages;
  /// A verdict other than `Agree` that the user has listed as known.
  bool isExpected = false;
  /// Further JSON keys.
  llvm::json::Object details;
  /// The wall time that it took, if that was measured. It is never stored.
  std::optional<double> seconds;
};

/// The answer of a whole command.
struct Summary {
  /// `check`
  std::string command;
  /// The JSON key that lists the parts: `files`, `compilations`, `cases`.
  std::string partsKey;
  std::vector<Report> parts;
  llvm::json::Object details;
  /// If absent, the worst of the parts' verdicts.
  std::optional<Verdict> overall;

  Verdict verdict() const;
};

/// The parts in the order of `worseOf`, and otherwise as they were.
std::vector<const Report *> worstFirst(const Summary &summary);

} // namespace shardcheck
