#include "shardcheck/conformance/report/formats.h"

#include "support/printable.h"

namespace json = llvm::json;

namespace shardcheck {
namespace {

json::Value textOrNull(const std::string &text) { return text.empty() ? nullptr : jsonText(text); }

json::Array findingsOf(const Report &report) {
  json::Array findings;
  for (const Finding &finding : report.findings)
    findings.push_back(toJson(finding));
  return findings;
}

/// Writes the keys in order. Those of `own` hide those of `details`, which are too large to copy.
void writeMerged(json::OStream &stream, const json::Object &own, const json::Object &details) {
  llvm::SmallVector<const json::Object::value_type *, 16> entries(llvm::make_pointer_range(own));
  for (const json::Object::value_type &entry : details)
    if (!own.get(entry.first))
      entries.push_back(&entry);
  llvm::sort(entries, [](const auto *a, const auto *b) { return a->first < b->first; });
  stream.object([&] {
    for (const json::Object::value_type *entry : entries)
      stream.attribute(entry->first, entry->second);
  });
}

json::Object keysOf(const Report &report) {
  json::Object object;
  object["name"] = jsonText(report.name);
  object["verdict"] = nameOf(report.verdict);
  object["reason"] = textOrNull(report.reason);
  object["findings"] = findingsOf(report);
  if (report.isExpected)
    object["expected"] = true;
  json::Array stages;
  for (const StageResult &stage : report.stages)
    stages.push_back(
        json::Object{{"pass", jsonText(stage.pass)},
                     {"verdict", stage.verdict ? json::Value(nameOf(*stage.verdict)) : nullptr},
                     {"reason", textOrNull(stage.reason)},
                     {"proved", stage.isProved}});
  if (!stages.empty())
    object["stages"] = std::move(stages);
  return object;
}

} // namespace

json::Object toJson(const Finding &finding) {
  return json::Object{
      {"kind", nameOf(finding.kind)},
      {"pass", textOrNull(finding.pass)},
      {"op", textOrNull(finding.op)},
      {"device", finding.device},
      {"source", textOrNull(finding.source)},
      {"output", textOrNull(finding.output)},
      {"expected", textOrNull(finding.expected)},
      {"actual", textOrNull(finding.actual)},
      {"message", jsonText(finding.message)},
      {"inputs", json::Array(llvm::map_range(finding.inputs, jsonText))},
      {"replay", textOrNull(finding.replay)},
      {"known_finding", textOrNull(finding.knownFinding)},
      {"workaround", textOrNull(finding.workaround)},
  };
}

std::string toJson(const Summary &summary) {
  json::Object top = summary.parts.size() == 1 ? summary.parts.front().details : json::Object();
  for (const auto &[key, value] : summary.details)
    top[key] = value;
  Verdict verdict = summary.verdict();
  json::Array findings;
  for (const Report &part : summary.parts) {
    for (json::Value &finding : findingsOf(part))
      findings.push_back(std::move(finding));
    if (part.verdict == verdict && (verdict != Verdict::Agree || summary.parts.size() == 1))
      top.try_emplace("reason", textOrNull(part.reason));
  }
  top["format_version"] = jsonFormatVersion;
  top["command"] = summary.command;
  top["verdict"] = nameOf(verdict);
  top["findings"] = std::move(findings);
  top[summary.partsKey] = nullptr;
  std::string text;
  llvm::raw_string_ostream out(text);
  out.SetBuffered();
  json::OStream stream(out, /*IndentSize=*/2);
  // An object takes kilobytes, so the parts are written one at a time.
  stream.object([&] {
    for (const json::Object::value_type *entry : json::sortedElements(top))
      if (entry->first.str() == summary.partsKey)
        stream.attributeArray(entry->first, [&] {
          for (const Report &part : summary.parts)
            writeMerged(stream, keysOf(part), part.details);
        });
      else
        stream.attribute(entry->first, entry->second);
  });
  (out << "\n").flush();
  // JSON allows some control codes as they are, but it may be printed on a terminal.
  return replaceUnprintable(text, [](llvm::StringRef, uint32_t point) {
    return llvm::formatv("\\u{0:x-4}", point).str();
  });
}

} // namespace shardcheck
