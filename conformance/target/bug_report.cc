#include "conformance/target/bug_report.h"

#include "conformance/target/outcome.h"

namespace shardcheck {
namespace {

/// The fence is longer than any in the text, which therefore stays text.
std::string fenced(llvm::StringRef text, llvm::StringRef language = "") {
  std::string fence = "```";
  while (text.contains(fence))
    fence += '`';
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n\n").str();
}

} // namespace

std::string titleOf(const Report &failure) {
  const Finding &finding = failure.findings.front();
  std::string place = finding.pass.empty() ? "" : " in " + finding.pass;
  switch (outcomeOf(failure)) {
  case Outcome::Hung:
    return "A valid sharded program hangs" + place;
  case Outcome::Crashed:
    return "A valid sharded program aborts the process" + place;
  case Outcome::InvalidIr:
    return "A valid sharded program ends in an internal error" + place;
  default:
    return (finding.op.empty() ? "A sharded program" : "A sharded " + finding.op) +
           " silently gives wrong values" + (place.empty() ? "" : " after " + finding.pass);
  }
}

std::string draftBugReport(const Report &failure, llvm::StringRef script, llvm::StringRef program) {
  const Finding &finding = failure.findings.front();
  auto detail = [&](llvm::StringRef key) {
    return failure.details.getString(key).value_or("").str();
  };
  std::string text = "# " + titleOf(failure) + "\n\n## What happens\n\nWith " + detail("release") +
                     " on CPU devices, and the partitioner " + detail("partitioner") + ":\n\n";
  std::vector<std::string> lines{llvm::StringRef(finding.op + " " + finding.opDetail).trim().str(),
                                 finding.message};
  for (const std::string &input : finding.inputs)
    lines.push_back("input: " + input);
  std::erase(lines, "");
  text += fenced(llvm::join(lines, "\n"));
  if (outcomeOf(failure) == Outcome::Wrong && !finding.pass.empty())
    text += "The module computes the right values before the pass " + finding.pass +
            ", and wrong ones after it.\n\n";
  text += "## How to reproduce it\n\nThis script exits with 1 as long as the fault is there.\n\n" +
          fenced(script, "python") + "## The module\n\n" + fenced(program);
  text.pop_back();
  return text;
}

} // namespace shardcheck
