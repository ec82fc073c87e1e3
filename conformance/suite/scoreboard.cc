#include "conformance/suite/scoreboard.h"

#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

/// The share of each suite's cases that may be inconclusive in a run that agrees.
constexpr double toleratedInconclusive = 0.02;

bool isStillGlobal(const Report &report) { return report.details.get("still_global") != nullptr; }

/// By op, in how many cases it needed an operand whole.
llvm::json::Object countGathered(llvm::ArrayRef<Report> parts) {
  std::map<std::string, int64_t> counts;
  for (const Report &part : parts)
    if (const llvm::json::Array *ops = part.details.getArray("gathered"))
      for (const llvm::json::Value &op : *ops)
        ++counts[op.getAsString().value_or("").str()];
  return objectOf(counts);
}

} // namespace

llvm::Error Scoreboard::expect(const std::string &path, const Limit &limit) {
  expectedPath = path;
  return ExpectedFailures::read(path, limit).moveInto(expected);
}

Report &Scoreboard::add(const Case &one, Report report) {
  Report &part = summary.parts.emplace_back(std::move(report));
  part.name = one.name;
  Outcome outcome = outcomeOf(part);
  part.details["outcome"] = nameOf(outcome);
  if (!one.op.empty()) {
    part.details["ops"] = llvm::json::Array{one.op};
    part.details["family"] = one.family;
  }
  part.isExpected = outcome != Outcome::Inconclusive &&
                    expected.record(one.name, isFailure(outcome)) && isFailure(outcome);
  all.add(part);
  bySuite[one.name.substr(0, one.name.find('/'))].add(part);
  if (!part.isExpected)
    unexpected.add(part);
  return part;
}

void Scoreboard::conclude(int64_t numCases, llvm::raw_ostream &out) {
  if (numCases == 0)
    out << "there is no case to run\n";
  for (const auto &[suite, tally] : bySuite)
    out << suite << ": " << counted(tally.total(), "case") << ": " << tally.str() << "\n";
  int64_t proved = llvm::count_if(summary.parts, [](const Report &part) {
    return part.details.getBoolean("proved").value_or(false);
  });
  if (proved > 0)
    out << "the expansion of " << counted(proved, "case") << " is proved over the reals\n";
  if (int64_t global = llvm::count_if(summary.parts, isStillGlobal); global > 0)
    out << "the compiler left " << counted(global, "program")
        << " global, which tests no sharding\n";
  int64_t expectedCount = all.total() - unexpected.total();
  if (expectedCount > 0)
    out << counted(expectedCount, "failure") << " as expected\n";
  summary.overall = expectedCount > 0 && unexpected.total() == 0
                        ? Verdict::Agree
                        : unexpected.verdict(/*tolerated=*/1);
  for (const auto &[suite, tally] : bySuite)
    if (tally.isInconclusiveBeyond(toleratedInconclusive)) {
      out << suite << ": too many cases are inconclusive for the suite to agree\n";
      summary.overall = worseOf(*summary.overall, Verdict::Inconclusive);
    }
  if (int64_t left = numCases - all.total(); left > 0) {
    out << "stopped with " << counted(left, "case") << " left\n";
    summary.overall = worseOf(*summary.overall, Verdict::Inconclusive);
  }
  std::vector<std::string> passes = expected.unexpectedPasses();
  for (const std::string &line : passes) {
    std::string reason = "an unexpected pass; take it out of " + expectedPath;
    out << line << ": " << reason << "\n";
    summary.parts.push_back({line, Verdict::Mismatch, reason});
    summary.overall = Verdict::Mismatch;
  }
  all.addTo(summary.details);
  summary.details["cases_proved"] = proved;
  summary.details["expected_failures"] = expectedCount;
  summary.details["unexpected_passes"] = llvm::json::Array(llvm::map_range(passes, jsonText));
  summary.details["gathered"] = countGathered(summary.parts);
}

} // namespace shardcheck
