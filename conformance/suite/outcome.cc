#include "conformance/suite/outcome.h"

#include "conformance/report/formats.h"

namespace json = llvm::json;

namespace shardcheck {
namespace {

constexpr std::string Finding::*textFields[] = {
    &Finding::pass,    &Finding::stage,    &Finding::op,       &Finding::opDetail,
    &Finding::source,  &Finding::output,   &Finding::expected, &Finding::actual,
    &Finding::message, &Finding::irBefore, &Finding::irAfter};

std::string textOf(const json::Value &value) { return value.getAsString().value_or("").str(); }

template <typename Enum> Enum enumOf(const json::Value &value) {
  return static_cast<Enum>(value.getAsInteger().value_or(0));
}

json::Value encode(const Finding &finding) {
  json::Array texts;
  for (auto field : textFields)
    texts.push_back(jsonText(finding.*field));
  for (const std::string &input : finding.inputs)
    texts.push_back(jsonText(input));
  return json::Array{static_cast<int>(finding.kind), finding.device, std::move(texts)};
}

Finding decodeFinding(const json::Array &fields) {
  Finding finding{.kind = enumOf<MismatchKind>(fields[0]), .device = fields[1].getAsInteger()};
  for (auto [index, text] : llvm::enumerate(*fields[2].getAsArray()))
    (index < std::size(textFields) ? finding.*textFields[index] : finding.inputs.emplace_back()) =
        textOf(text);
  return finding;
}

/// The words of a message's first line that stay the same from one program to the next.
std::string gistOf(llvm::StringRef message) {
  constexpr size_t mostWords = 10;
  auto [first, rest] = message.trim().split('\n');
  // Another compiler's own words come after a line that only says how it ended.
  llvm::StringRef line = first.ends_with(":") ? rest.split('\n').first : first;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(line, words);
  llvm::erase_if(words, [](llvm::StringRef word) {
    return !word.contains("tf.") &&
           word.find_first_of("0123456789<>[]=|/*") != llvm::StringRef::npos;
  });
  return llvm::join(llvm::ArrayRef(words).take_front(mostWords), " ");
}

} // namespace

llvm::StringRef nameOf(Outcome outcome) {
  static constexpr llvm::StringLiteral names[] = {"right", "inconclusive", "refused", "crashed",
                                                  "hung",  "invalid-ir",   "wrong"};
  return names[static_cast<size_t>(outcome)];
}

Outcome outcomeOf(const Report &report) {
  if (report.verdict == Verdict::Agree)
    return Outcome::Right;
  if (report.verdict != Verdict::Mismatch)
    return report.verdict == Verdict::Refused ? Outcome::Refused : Outcome::Inconclusive;
  for (Outcome outcome : {Outcome::Crashed, Outcome::Hung, Outcome::InvalidIr})
    if (report.details.getString("compiler") == nameOf(outcome))
      return outcome;
  return Outcome::Wrong;
}

std::string causeOf(const Report &report) {
  Outcome outcome = outcomeOf(report);
  if (!isFailure(outcome))
    return "";
  std::string cause = nameOf(outcome).str();
  if (report.findings.empty())
    return cause + ": " + gistOf(report.reason);
  const Finding &finding = report.findings.front();
  if (llvm::is_contained({MismatchKind::Shape, MismatchKind::Deadlock, MismatchKind::RuntimeError},
                         finding.kind))
    cause += " (" + nameOf(finding.kind).str() + ")";
  if (!finding.pass.empty())
    cause += " after " + finding.pass;
  std::string subject = outcome == Outcome::Wrong ? finding.op : gistOf(finding.message);
  return subject.empty() ? cause : cause + ": " + subject;
}

std::string encode(const Report &report) {
  json::Array findings;
  for (const Finding &finding : report.findings)
    findings.push_back(encode(finding));
  return llvm::formatv(
      "{0}", json::Value(json::Array{static_cast<int>(report.verdict), jsonText(report.reason),
                                     std::move(findings), json::Object(report.details)}));
}

Report reportOf(const JobResult &result) {
  if (result.end != JobResult::End::Finished) {
    Outcome outcome = result.end == JobResult::End::Hung ? Outcome::Hung : Outcome::Crashed;
    return {.verdict = Verdict::Mismatch,
            .findings = {{.kind = MismatchKind::Crash, .message = result.text}},
            .details = json::Object{{"compiler", nameOf(outcome)}}};
  }
  json::Value parsed = llvm::cantFail(json::parse(result.text));
  json::Array &fields = *parsed.getAsArray();
  Report report{.verdict = enumOf<Verdict>(fields[0]),
                .reason = textOf(fields[1]),
                .details = std::move(*fields[3].getAsObject())};
  for (const json::Value &finding : *fields[2].getAsArray())
    report.findings.push_back(decodeFinding(*finding.getAsArray()));
  return report;
}

llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, Compiler &compiler,
                                     const CheckOptions &options, std::chrono::seconds timeout) {
  llvm::Expected<JobResult> result =
      runIsolated(timeout, [&] { return encode(checkProgram(module, compiler, options).report); });
  if (!result)
    return result.takeError();
  return reportOf(*result);
}

void Tally::add(const Report &report) {
  ++programs;
  ++verdicts[static_cast<size_t>(report.verdict)];
  ++outcomes[static_cast<size_t>(outcomeOf(report))];
}

std::string Tally::str() const {
  std::vector<std::string> parts;
  for (auto [outcome, number] : llvm::enumerate(outcomes))
    if (number > 0 || outcome == 0)
      parts.push_back(llvm::itostr(number) + " " + nameOf(static_cast<Outcome>(outcome)).str());
  return llvm::join(parts, ", ");
}

void Tally::addTo(json::Object &details) const {
  json::Object byVerdict;
  for (auto [verdict, number] : llvm::enumerate(verdicts))
    byVerdict[nameOf(static_cast<Verdict>(verdict))] = number;
  json::Object byOutcome;
  for (auto [outcome, number] : llvm::enumerate(outcomes))
    byOutcome[nameOf(static_cast<Outcome>(outcome))] = number;
  details["counts"] = std::move(byVerdict);
  details["outcomes"] = std::move(byOutcome);
}

Verdict Tally::verdict(double tolerated) const {
  for (Verdict worst : {Verdict::Mismatch, Verdict::Refused})
    if (verdicts[static_cast<size_t>(worst)] > 0)
      return worst;
  bool provesLittle =
      static_cast<double>(count(Outcome::Inconclusive)) > tolerated * static_cast<double>(programs);
  return provesLittle || programs == 0 ? Verdict::Inconclusive : Verdict::Agree;
}

} // namespace shardcheck
