#pragma once

#include "conformance/target/target.h"
#include "frontends/program_editor.h"

namespace shardcheck {

/// A program, and how a target fails on it.
struct Failure {
  OwnedModule program;
  Report report;
};

struct ReduceOptions {
  CheckOptions check;
  /// For one check, and for all of them; then the smallest program so far is the answer.
  std::chrono::seconds timeout{30};
  std::chrono::seconds budget{600};
};

/// Whether a program runs and its layouts fit its shapes. No target is to blame for any other.
bool isValidProgram(mlir::ModuleOp module, const ProgramEditor &editor,
                    const CompareOptions &options);

/// The smallest program found on which the target fails with the same outcome, in the same pass
/// and, unless it gives a wrong answer, with the same message.
llvm::Expected<Failure> reduceFailure(mlir::ModuleOp program, const Report &report, Target &target,
                                      const ReduceOptions &options);

} // namespace shardcheck
