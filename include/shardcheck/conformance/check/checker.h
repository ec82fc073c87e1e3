#pragma once

#include "shardcheck/conformance/check/compare_options.h"
#include "shardcheck/conformance/check/compiler.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

struct CheckOptions {
  CompareOptions compare;
  /// Find the pass and the op behind a mismatch, which compiles and runs the program again.
  bool blame = true;
  /// Count the traffic right after expansion, which takes one more run.
  bool measureTraffic = false;
};

struct CheckResult {
  /// Without a name or a replay command. Its details are `trials`, `compiler` (the outcome below),
  /// `result_layouts`, `proved` (of the expansion) and, if asked for, `bytes_moved`.
  Report report;
  Compilation::Outcome outcome = Compilation::Outcome::Compiled;
  /// Null unless the program compiled.
  OwnedModule compiled;
};

/// Compiles a program, and holds the result against it. A compiler's crash or hang is a mismatch
/// of kind `crash`; its refusal is `Refused`, or `Inconclusive` if it lacks an op.
CheckResult checkProgram(mlir::ModuleOp module, Compiler &compiler, const CheckOptions &options);

/// Holds `after` against `before`, each at any stage. The report has no name or replay command.
Report diffPrograms(mlir::ModuleOp before, mlir::ModuleOp after, const CompareOptions &options);

/// The same, but `Agree` only if it is proved for all inputs, over the reals. Trials are run only
/// to confirm a mismatch. The details are `proved`, `too_large_to_run` and perhaps `stuck_at`.
Report provePrograms(mlir::ModuleOp before, mlir::ModuleOp after, const CompareOptions &options);
/// That for what a compiler's partitioning pass makes of a program, or else for its output.
Report proveExpansion(mlir::ModuleOp module, Compiler &compiler, const CompareOptions &options);

} // namespace shardcheck
