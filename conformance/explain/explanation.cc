#include "conformance/explain/explanation.h"

#include "support/source.h"

namespace shardcheck {

double Explanation::totalBytes() const {
  double total = 0;
  for (const ExplainedCollective &collective : collectives)
    total += collective.bytes;
  return total;
}

std::string callerIn(mlir::Location loc) {
  llvm::SmallVector<std::string, 2> lines;
  loc->walk([&](mlir::Location part) {
    if (mlir::isa<mlir::FileLineColLoc>(part) && !pythonLine(part).empty())
      lines.push_back(pythonLine(part));
    return mlir::WalkResult::advance();
  });
  return lines.size() > 1 ? lines[1] : "";
}

void rankCollectives(std::vector<ExplainedCollective> &collectives) {
  // By falling cost, and then in program order.
  std::multimap<double, ExplainedCollective, std::greater<>> byCost;
  for (const ExplainedCollective &collective : collectives)
    byCost.emplace(collective.bytes, collective);
  llvm::copy(llvm::make_second_range(byCost), collectives.begin());
  llvm::StringMap<llvm::StringSet<>> callersOfLine;
  for (const ExplainedCollective &collective : collectives)
    callersOfLine[collective.source].insert(collective.caller);
  for (ExplainedCollective &collective : collectives)
    if (callersOfLine[collective.source].size() == 1)
      collective.caller.clear();
}

} // namespace shardcheck
