#include "shardcheck/conformance/report/formats.h"

#include "support/printable.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

void printVerdict(llvm::raw_ostream &out, Verdict verdict, llvm::StringRef word) {
  using Colors = llvm::raw_ostream::Colors;
  static constexpr Colors colors[] = {Colors::GREEN, Colors::RED, Colors::RED, Colors::YELLOW};
  out.changeColor(colors[static_cast<size_t>(verdict)], /*Bold=*/true) << word;
  out.resetColor();
}

void printIndented(llvm::raw_ostream &out, llvm::StringRef text) {
  for (llvm::StringRef line : llvm::split(text.rtrim(), '\n'))
    if (!line.empty())
      out << "  " << line << "\n";
}

} // namespace

void printFinding(llvm::raw_ostream &stream, const Finding &finding) {
  PrintableStream out(stream);
  if (!finding.source.empty())
    out << finding.source << ": ";
  printVerdict(out, Verdict::Mismatch, "mismatch");
  if (finding.kind != MismatchKind::Value)
    out << " (" << nameOf(finding.kind) << ")";
  if (!finding.pass.empty())
    out << " after " << finding.pass;
  if (!finding.stage.empty())
    out << " (" << finding.stage << ")";
  out << "\n";
  if (!finding.op.empty())
    printIndented(out, finding.op + (finding.opDetail.empty() ? "" : " " + finding.opDetail));
  printIndented(out, finding.message);
  constexpr size_t shownInputs = 6;
  for (const std::string &input : llvm::ArrayRef(finding.inputs).take_front(shownInputs))
    out << "  input: " << input << "\n";
  if (finding.inputs.size() > shownInputs)
    out << "  input: and " << finding.inputs.size() - shownInputs << " more\n";
  if (!finding.replay.empty())
    out << "  replay: " << finding.replay << "\n";
}

void printReport(llvm::raw_ostream &stream, const Report &report) {
  PrintableStream out(stream);
  for (const Finding &finding : report.findings)
    printFinding(out, finding);
  if (!report.findings.empty()) {
    printIndented(out, report.reason);
    return;
  }
  auto [first, rest] = llvm::StringRef(report.reason).split('\n');
  // A reason that starts with a place in the file need not repeat its name.
  llvm::StringRef place = report.name;
  if (first.starts_with(report.name + ":")) {
    place = first.take_front(first.find(": ", report.name.size()));
    first = first.substr(place.size() + 2);
  }
  out << place << ": ";
  printVerdict(out, report.verdict, nameOf(report.verdict));
  out << (first.empty() ? "" : ": ") << first << "\n";
  printIndented(out, rest);
}

std::string toText(const Report &report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printReport(out, report);
  return text;
}

std::string counted(int64_t count, llvm::StringRef noun) {
  return llvm::itostr(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

} // namespace shardcheck
