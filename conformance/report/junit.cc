#include "shardcheck/conformance/report/formats.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace shardcheck {
namespace {

/// The parts' names as markup. CI systems merge cases of one name, so a repeat gets a number.
std::vector<std::string> uniqueCaseNames(llvm::ArrayRef<Report> parts) {
  std::vector<std::string> names;
  llvm::StringMap<int64_t> uses;
  for (const Report &part : parts) {
    std::string &name = names.emplace_back(markupText(part.name));
    // An XML parser reads these as spaces.
    std::ranges::replace_if(name, llvm::isSpace, ' ');
    uses[name] = 0;
  }
  for (std::string &name : names) {
    int64_t &count = uses[name];
    auto numbered = [&] { return llvm::formatv("{0} ({1})", name, count).str(); };
    if (++count == 1)
      continue;
    while (uses.contains(numbered()))
      ++count;
    name = numbered();
  }
  return names;
}

std::string timeAttribute(std::optional<double> seconds) {
  return seconds ? llvm::formatv(" time=\"{0:f3}\"", *seconds).str() : "";
}

} // namespace

std::string toJunit(const Summary &summary, std::optional<double> totalSeconds) {
  std::string suite = "shardcheck." + markupText(summary.command);
  std::string cases;
  int64_t failures = 0;
  int64_t errors = 0;
  int64_t skipped = 0;
  for (auto [part, name] : llvm::zip(summary.parts, uniqueCaseNames(summary.parts))) {
    cases += "    <testcase classname=\"" + suite + "\" name=\"" + name + "\"";
    if (totalSeconds)
      cases += timeAttribute(part.seconds.value_or(summary.parts.size() == 1 ? *totalSeconds : 0));
    if (part.verdict == Verdict::Agree) {
      cases += "/>\n";
      continue;
    }
    if (part.isExpected) {
      ++skipped;
      cases += ">\n      <skipped message=\"an expected failure\"/>\n    </testcase>\n";
      continue;
    }
    bool isFailure = part.verdict == Verdict::Mismatch;
    ++(isFailure ? failures : errors);
    std::string text = toText(part);
    cases += llvm::formatv(
        ">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
        isFailure ? "failure" : "error",
        part.findings.empty() ? nameOf(part.verdict) : nameOf(part.findings.front().kind),
        markupText(llvm::StringRef(text).split('\n').first), markupText(text));
  }
  return llvm::formatv("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       "  <testsuite name=\"{0}\" tests=\"{1}\" failures=\"{2}\" errors=\"{3}\" "
                       "skipped=\"{4}\"{5}>\n{6}  </testsuite>\n</testsuites>\n",
                       suite, summary.parts.size(), failures, errors, skipped,
                       timeAttribute(totalSeconds), cases);
}

} // namespace shardcheck
