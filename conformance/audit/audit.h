#pragma once

#include "conformance/check/oracle.h"
#include "frontends/front_end.h"

namespace shardcheck {

struct AuditOptions {
  CompareOptions compare;
  /// The command that holds one file against another, as `compare` says.
  std::function<std::string(const std::string &before, const std::string &after)> replay;
  Limits limits;
  /// Called before each stage is run.
  std::function<void(size_t)> onStage = [](size_t) {};
  /// Goes on after a mismatch.
  bool findsAllCauses = false;
};

/// Says in a finding, after these words, which entry of the catalogue it looks like.
inline constexpr llvm::StringLiteral knownFindingHint = "\nthis looks like the known finding ";
void nameKnownFinding(Finding &finding, const KnownFinding &known);

/// Holds each stage of a compilation against its first. It agrees only if every stage ran and the
/// compilation got to its end. The details are `stages_checked`, `stages_total` and `bytes_moved`.
Report auditCompilation(const DumpedCompilation &compilation, const AuditOptions &options);

} // namespace shardcheck
