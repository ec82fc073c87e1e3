#pragma once

#include "mlir/IR/Diagnostics.h"

namespace shardcheck {

/// Says of an error that the program is fine, and has an op that the pass does not support.
void markAsMissingSupport(mlir::InFlightDiagnostic &error, mlir::MLIRContext *context);

/// While it lives, keeps the context's errors as `PLACE: MESSAGE` lines instead of printing them.
class ErrorCollector {
public:
  explicit ErrorCollector(mlir::MLIRContext &context);
  const std::string &text() const { return lines; }
  bool lacksSupport() const { return hasMarkedError; }

private:
  bool hasMarkedError = false;
  std::string lines;
  mlir::ScopedDiagnosticHandler handler;
};

} // namespace shardcheck
