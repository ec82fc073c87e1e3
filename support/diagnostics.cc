#include "support/diagnostics.h"

#include "support/source.h"

#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace shardcheck {

void markAsMissingSupport(InFlightDiagnostic &error, MLIRContext *context) {
  error.getUnderlyingDiagnostic()->getMetadata().emplace_back(UnitAttr::get(context));
}

ErrorCollector::ErrorCollector(MLIRContext &context)
    : handler(&context, [this](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Error)
          return;
        hasMarkedError |= !diagnostic.getMetadata().empty();
        std::string place = placeInFile(diagnostic.getLocation());
        std::string python = pythonLine(diagnostic.getLocation());
        lines +=
            (lines.empty() ? "" : "\n") + (place.empty() ? "" : place + ": ") + diagnostic.str();
        if (!python.empty())
          lines += " (from " + python + ")";
      }) {}

} // namespace shardcheck
