#include "conformance/target/outcome.h"

#include "frontends/op_names.h"
#include "shardcheck/conformance/report/formats.h"
#include "support/printable.h"

#include "llvm/Support/Regex.h"

namespace json = llvm::json;

namespace shardcheck {
namespace {

constexpr std::string Finding::*textFields[] = {
    &Finding::pass,    &Finding::stage,  &Finding::op,       &Finding::opDetail,
    &Finding::source,  &Finding::output, &Finding::expected, &Finding::actual,
    &Finding::message, &Finding::replay, &Finding::irBefore, &Finding::irAfter};

template <typename Enum>
bool mapEnum(json::ObjectMapper &fields, llvm::StringLiteral key, Enum &value, Enum last) {
  uint64_t number = 0;
  bool isValid = fields.map(key, number) && number <= static_cast<uint64_t>(last);
  value = static_cast<Enum>(isValid ? number : 0);
  return isValid;
}

Verdict verdictOf(Outcome outcome) {
  switch (outcome) {
  case Outcome::Right:
    return Verdict::Agree;
  case Outcome::Inconclusive:
    return Verdict::Inconclusive;
  case Outcome::Refused:
    return Verdict::Refused;
  default:
    return Verdict::Mismatch;
  }
}

/// The words of a message's first line that stay the same from one program to the next.
std::string stableWordsOf(llvm::StringRef message) {
  constexpr size_t mostWords = 10;
  auto [first, rest] = message.trim().split('\n');
  // Another compiler's own words come after a line that only says how it ended.
  llvm::StringRef line = first.ends_with(":") ? rest.split('\n').first : first;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(line, words);
  llvm::erase_if(words, [](llvm::StringRef word) {
    // The name of a pass's second version has a digit too.
    static const llvm::Regex name("^[A-Z][A-Za-z]+V[0-9]+:?$");
    return !mentionsOp(word) && !name.match(word) &&
           word.find_first_of("0123456789<>[]=|/*") != llvm::StringRef::npos;
  });
  return llvm::join(llvm::ArrayRef(words).take_front(mostWords), " ");
}

} // namespace

llvm::StringRef nameOf(Outcome outcome) {
  static constexpr llvm::StringLiteral names[] = {"right", "inconclusive", "refused", "crashed",
                                                  "hung",  "invalid-ir",   "wrong",   "our-fault"};
  return names[static_cast<size_t>(outcome)];
}

Outcome outcomeOf(const Report &report) {
  if (report.verdict == Verdict::Agree)
    return Outcome::Right;
  if (report.verdict != Verdict::Mismatch)
    return report.verdict == Verdict::Refused ? Outcome::Refused : Outcome::Inconclusive;
  for (Outcome outcome : {Outcome::Crashed, Outcome::Hung, Outcome::InvalidIr, Outcome::OurFault})
    if (report.details.getString("compiler") == nameOf(outcome))
      return outcome;
  return Outcome::Wrong;
}

llvm::Error usageErrorOf(const Report &report) {
  if (report.details.getString("compiler") == nameOf(Compilation::Outcome::NotStarted))
    return llvm::createStringError(report.reason);
  return llvm::Error::success();
}

std::string causeOf(const Report &report) {
  Outcome outcome = outcomeOf(report);
  if (!isFailure(outcome))
    return "";
  if (report.details.get("false_proof"))
    return "false proof";
  std::string cause = nameOf(outcome).str();
  if (std::optional<llvm::StringRef> known = report.details.getString("known_finding"))
    return cause + ": known finding " + known->str();
  if (report.findings.empty())
    return cause + ": " + stableWordsOf(report.reason);
  const Finding &finding = report.findings.front();
  if (llvm::is_contained({MismatchKind::Shape, MismatchKind::Deadlock, MismatchKind::RuntimeError,
                          MismatchKind::Layout},
                         finding.kind))
    cause += " (" + nameOf(finding.kind).str() + ")";
  if (!finding.pass.empty())
    cause += " after " + finding.pass;
  bool isValue = outcome == Outcome::Wrong || outcome == Outcome::OurFault;
  std::string subject = isValue ? finding.op : stableWordsOf(finding.message);
  if (std::optional<llvm::StringRef> traits = report.details.getString("traits"))
    subject += (subject.empty() ? "with " : " with ") + traits->str();
  return subject.empty() ? cause : cause + ": " + subject;
}

static bool fromJSON(const json::Value &value, Finding &finding, json::Path path) {
  json::ObjectMapper fields(value, path);
  std::vector<std::string> texts;
  if (!fields || !mapEnum(fields, "kind", finding.kind, MismatchKind::Layout) ||
      !fields.map("device", finding.device) || !fields.map("inputs", finding.inputs) ||
      !fields.map("texts", texts))
    return false;
  for (auto [field, text] : llvm::zip(textFields, texts))
    finding.*field = text;
  return true;
}

bool fromJSON(const json::Value &value, Report &report, json::Path path) {
  json::ObjectMapper fields(value, path);
  if (!fields || !value.getAsObject()->getObject("details"))
    return false;
  report.details = *value.getAsObject()->getObject("details");
  return mapEnum(fields, "verdict", report.verdict, Verdict::Inconclusive) &&
         fields.map("name", report.name) && fields.map("reason", report.reason) &&
         fields.map("findings", report.findings);
}

json::Value toJSON(const Report &report) {
  json::Array findings;
  for (const Finding &finding : report.findings)
    findings.push_back(
        json::Object{{"kind", static_cast<int>(finding.kind)},
                     {"device", finding.device},
                     {"inputs", json::Array(llvm::map_range(finding.inputs, jsonText))},
                     {"texts", json::Array(llvm::map_range(textFields, [&](auto field) {
                        return jsonText(finding.*field);
                      }))}});
  return json::Object{{"verdict", static_cast<int>(report.verdict)},
                      {"name", jsonText(report.name)},
                      {"reason", jsonText(report.reason)},
                      {"findings", std::move(findings)},
                      {"details", json::Object(report.details)}};
}

std::string encode(const Report &report) { return llvm::formatv("{0}", toJSON(report)); }

Report reportOf(const JobResult &result) {
  if (result.end != JobResult::End::Finished) {
    Outcome outcome = result.end == JobResult::End::Hung ? Outcome::Hung : Outcome::Crashed;
    return {.verdict = Verdict::Mismatch,
            .findings = {{.kind = MismatchKind::Crash, .message = printable(result.text)}},
            .details = json::Object{{"compiler", nameOf(outcome)}}};
  }
  return llvm::cantFail(json::parse<Report>(result.text));
}

json::Object objectOf(const std::map<std::string, int64_t> &counts) {
  json::Object object;
  for (const auto &[name, count] : counts)
    object[name] = count;
  return object;
}

void Tally::add(const Report &report) { ++outcomes[static_cast<size_t>(outcomeOf(report))]; }

Tally &Tally::operator+=(const Tally &other) {
  std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::plus());
  return *this;
}

json::Value toJSON(const Tally &tally) { return tally.outcomes; }

bool fromJSON(const json::Value &value, Tally &tally, json::Path path) {
  return json::fromJSON(value, tally.outcomes, path) &&
         tally.outcomes.size() == Tally().outcomes.size();
}

std::string Tally::str() const {
  std::vector<std::string> parts;
  for (auto [outcome, number] : llvm::enumerate(outcomes))
    if (number > 0 || outcome == 0)
      parts.push_back(llvm::itostr(number) + " " + nameOf(static_cast<Outcome>(outcome)).str());
  return llvm::join(parts, ", ");
}

json::Object Tally::byOutcome() const {
  json::Object counts;
  for (auto [index, number] : llvm::enumerate(outcomes))
    counts[nameOf(static_cast<Outcome>(index))] = number;
  return counts;
}

void Tally::addTo(json::Object &details) const {
  std::map<std::string, int64_t> byVerdict;
  for (auto [index, number] : llvm::enumerate(outcomes))
    byVerdict[nameOf(verdictOf(static_cast<Outcome>(index))).str()] += number;
  details["counts"] = objectOf(byVerdict);
  details["outcomes"] = byOutcome();
}

bool Tally::isInconclusiveBeyond(double share) const {
  return static_cast<double>(count(Outcome::Inconclusive)) > share * static_cast<double>(total());
}

Verdict Tally::verdict(double tolerated) const {
  bool provesLittle = total() == 0 || isInconclusiveBeyond(tolerated);
  Verdict worst = provesLittle ? Verdict::Inconclusive : Verdict::Agree;
  for (auto [index, number] : llvm::enumerate(outcomes))
    if (auto outcome = static_cast<Outcome>(index); number > 0 && isFailure(outcome))
      worst = worseOf(worst, verdictOf(outcome));
  return worst;
}

} // namespace shardcheck
