#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

llvm::StringRef nameOf(Verdict verdict) {
  static constexpr llvm::StringLiteral names[] = {"agree", "mismatch", "refused", "inconclusive"};
  return names[static_cast<size_t>(verdict)];
}

llvm::StringRef nameOf(MismatchKind kind) {
  static constexpr llvm::StringLiteral names[] = {"value",      "shape",    "replica",
                                                  "state",      "deadlock", "runtime-error",
                                                  "invalid-ir", "crash",    "layout"};
  return names[static_cast<size_t>(kind)];
}

Verdict worseOf(Verdict a, Verdict b) {
  return a == Verdict::Agree || b == Verdict::Agree ? std::max(a, b) : std::min(a, b);
}

Verdict Summary::verdict() const {
  if (overall)
    return *overall;
  // What was not run never agrees.
  Verdict worst = parts.empty() ? Verdict::Inconclusive : Verdict::Agree;
  for (const Report &part : parts)
    worst = worseOf(worst, part.verdict);
  return worst;
}

std::vector<const Report *> worstFirst(const Summary &summary) {
  std::vector<const Report *> sorted;
  for (Verdict verdict :
       {Verdict::Mismatch, Verdict::Refused, Verdict::Inconclusive, Verdict::Agree})
    for (const Report &part : summary.parts)
      if (part.verdict == verdict)
        sorted.push_back(&part);
  return sorted;
}

} // namespace shardcheck
