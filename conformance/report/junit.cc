#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {

std::string toJunit(const Summary &summary) {
  std::string suite = "shardcheck." + markupText(summary.command);
  std::string cases;
  int64_t failures = 0;
  int64_t errors = 0;
  for (const Report &part : summary.parts) {
    cases += "    <testcase classname=\"" + suite + "\" name=\"" + markupText(part.name) + "\"";
    if (part.verdict == Verdict::Agree) {
      cases += "/>\n";
      continue;
    }
    if (part.isExpected) {
      cases += ">\n      <skipped message=\"an expected failure\"/>\n    </testcase>\n";
      continue;
    }
    bool isFailure = part.verdict == Verdict::Mismatch;
    ++(isFailure ? failures : errors);
    std::string text;
    llvm::raw_string_ostream out(text);
    printReport(out, part);
    cases += llvm::formatv(
        ">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
        isFailure ? "failure" : "error",
        part.findings.empty() ? nameOf(part.verdict) : nameOf(part.findings.front().kind),
        markupText(llvm::StringRef(text).split('\n').first), markupText(text));
  }
  return llvm::formatv("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       "  <testsuite name=\"{0}\" tests=\"{1}\" failures=\"{2}\" errors=\"{3}\">\n"
                       "{4}  </testsuite>\n</testsuites>\n",
                       suite, summary.parts.size(), failures, errors, cases);
}

} // namespace shardcheck
