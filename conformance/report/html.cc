#include "conformance/report/html.h"

#include "conformance/report/ir_diff.h"
#include "conformance/report/outcome_matrix.h"
#include "conformance/report/wrong_tensor.h"
#include "reference/tensor/tensor_text.h"
#include "shardcheck/conformance/report/formats.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/ScopedPrinter.h"

namespace shardcheck {
namespace {

using llvm::formatv;

constexpr llvm::StringLiteral style = R"(
body{font:15px/1.45 system-ui,sans-serif;margin:2em auto;max-width:78em;padding:0 1.5em;color:#1c2430}
h1{font-size:1.5em}h2{font-size:1.15em;margin-top:1.8em;overflow-wrap:anywhere}h3{font-size:1em;margin-bottom:.4em}
pre,code,.ir td,.map td{font:12.5px/1.4 ui-monospace,Menlo,monospace}
pre{background:#f5f6f8;padding:.8em 1em;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}
table{border-collapse:collapse}th{text-align:left}
.list td,.list th{padding:.2em .8em;border-bottom:1px solid #e3e6ea;vertical-align:middle}
.number{text-align:right;font-variant-numeric:tabular-nums}
.tag,.strip li{padding:.1em .55em;border-radius:4px;background:#eceef1;color:#56606e}
.tag.agree,li.agree{background:#dcf2e0;color:#17612b}
.tag.mismatch,li.mismatch{background:#c62828;color:#fff;font-weight:600}
.tag.refused,.tag.inconclusive,li.refused,li.inconclusive{background:#fdf0c8;color:#6d5200}
.strip{display:flex;flex-wrap:wrap;gap:4px;padding:0;list-style:none;font-size:12.5px}
.devices{display:flex;flex-wrap:wrap;gap:1.2em}.map caption{text-align:left;white-space:nowrap;font-size:13px}
.map td{border:1px solid #d5d9df;padding:.15em .45em;text-align:right}
.map .wrong{background:#ffd9d6;color:#9b1111}.map small{display:block;color:#17612b}
.scroll{max-height:34em;overflow:auto;border:1px solid #d5d9df;border-radius:6px}
.ir{width:100%;table-layout:fixed}.ir th{padding:.3em .6em;background:#f5f6f8;position:sticky;top:0}
.ir td{padding:0 .6em;white-space:pre-wrap;overflow-wrap:anywhere;vertical-align:top}
.ir .gone{background:#ffe9e7}.ir .new{background:#e4f6e7}.ir .skip{color:#7a8492;text-align:center}
svg{vertical-align:middle}
)";

std::string tagOf(Verdict verdict) {
  return formatv("<span class=\"tag {0}\">{0}</span>", nameOf(verdict));
}

std::string stageStrip(llvm::ArrayRef<StageResult> stages) {
  std::string html = "<h3>Stages</h3><ol class=\"strip\">";
  for (const StageResult &stage : stages) {
    // One pass has a C++ type for a name.
    llvm::StringRef name = stage.pass;
    if (name.contains("}::"))
      name = name.split("}::").second.split(',').first;
    html += formatv("<li class=\"{0}\" title=\"{1}\">{2}</li>",
                    stage.verdict ? nameOf(*stage.verdict) : "",
                    markupText(stage.verdict ? stage.reason : "not run"), markupText(name));
  }
  return html + "</ol>";
}

/// A window of one shard around its first wrong element, with the last axis across.
std::string shardTable(const WrongTensor &wrong, int64_t device) {
  constexpr int64_t window = 8;
  const Tensor &shard = wrong.actual.shards[device];
  const std::vector<bool> &isWrong = wrong.isWrong[device];
  Tensor expected = wrong.expected.slice(wrong.actual.originOf(device), shard.shape());
  int64_t columns = shard.rank() == 0 ? 1 : std::max<int64_t>(shard.dim(-1), 1);
  int64_t rows = shard.size() / columns;
  int64_t numWrong = llvm::count(isWrong, true);
  int64_t first = numWrong == 0 ? 0 : llvm::find(isWrong, true) - isWrong.begin();
  int64_t top = first / columns / window * window;
  int64_t left = first % columns / window * window;

  const Placement &placement = wrong.actual.placement;
  std::string html = formatv(
      "<table class=\"map\"><caption>{0}: {1} of {2} wrong{3}</caption>",
      markupText(placement.isEmpty() ? "the tensor" : placement.mesh().describeDevice(device)),
      numWrong, shard.size(), rows > window || columns > window ? " (a part)" : "");
  for (int64_t row = top; row < std::min(rows, top + window); ++row) {
    html += "<tr>";
    for (int64_t column = left; column < std::min(columns, left + window); ++column) {
      int64_t position = row * columns + column;
      auto text = [&](const Tensor &tensor) {
        bool isShortened = tensor.kind() == Kind::Real && elementText(tensor, position).size() > 9;
        return markupText(isShortened
                              ? llvm::to_string(llvm::format("%.7g", tensor.reals()[position]))
                              : elementText(tensor, position));
      };
      html += isWrong[position] ? "<td class=\"wrong\">" + text(shard) + "<small>" +
                                      text(expected) + "</small></td>"
                                : "<td>" + text(shard) + "</td>";
    }
    html += "</tr>";
  }
  return html + "</table>";
}

std::string deviceMap(const Finding &finding, const WrongTensor &wrong) {
  constexpr int64_t shown = 16;
  std::string html =
      formatv("<h3>{0} by device {1}</h3><p>Wrong elements are lit, with the expected "
              "value below.</p><div class=\"devices\">",
              markupText(finding.output), placementPicture(wrong.actual.placement));
  int64_t first = finding.device.value_or(0) / shown * shown;
  for (int64_t device = first; device < std::min(first + shown, std::ssize(wrong.isWrong));
       ++device)
    html += shardTable(wrong, device);
  return html + "</div>";
}

std::string sideBySide(const Finding &finding) {
  std::string pass = finding.pass.empty() ? "" : " " + markupText(finding.pass);
  std::string html =
      formatv("<h3>IR</h3><div class=\"scroll\"><table class=\"ir\"><tr><th>Before{0}"
              "</th><th>After{0}</th></tr>",
              pass);
  for (const IrDiffRow &row : diffIr(finding.irBefore, finding.irAfter)) {
    auto cell = [&](const std::string &line, llvm::StringRef changed) {
      return formatv("<td class=\"{0}\">{1}</td>", row.isChanged && !line.empty() ? changed : "",
                     markupText(line))
          .str();
    };
    html += row.skipped > 0 ? "<tr><td class=\"skip\" colspan=\"2\">" +
                                  counted(row.skipped, "line") + " left out</td></tr>"
                            : "<tr>" + cell(row.before, "gone") + cell(row.after, "new") + "</tr>";
  }
  return html + "</table></div>";
}

std::string partSection(const Report &part, size_t index) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printReport(out, part);
  std::string html = formatv("<h2 id=\"part{0}\">{1} {2}</h2><pre>{3}</pre>", index,
                             tagOf(part.verdict), markupText(part.name), markupText(text));
  if (!part.stages.empty())
    html += stageStrip(part.stages);
  for (const Finding &finding : part.findings) {
    if (finding.tensor)
      html += deviceMap(finding, *finding.tensor);
    if (!finding.irAfter.empty())
      html += sideBySide(finding);
    else if (!finding.irBefore.empty())
      html += "<h3>Program</h3><pre>" + markupText(finding.irBefore) + "</pre>";
  }
  return html;
}

} // namespace

std::string htmlPage(llvm::StringRef title, llvm::StringRef bodyMarkup) {
  return formatv(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
      "style-src 'unsafe-inline'\"><meta name=\"viewport\" content=\"width=device-width\">"
      "<title>{0}</title><style>{1}</style></head>\n<body>{2}</body></html>\n",
      markupText(title), style, bodyMarkup);
}

std::string toHtml(const Summary &summary) {
  std::string title = "shardcheck " + summary.command;
  std::string matrix = outcomeMatrix(summary);
  std::string body = "<h1>" + markupText(title) + " " + tagOf(summary.verdict()) + "</h1>" + matrix;
  for (auto [index, part] : llvm::enumerate(summary.parts))
    if (matrix.empty() || part.verdict != Verdict::Agree)
      body += "\n" + partSection(part, index);
  return htmlPage(title, body);
}

std::string placementPicture(const Placement &placement) {
  if (placement.isEmpty())
    return "";
  // The last axis runs across, and all the others down.
  int64_t columns = placement.rank() == 0 ? 1 : placement.numTiles(placement.rank() - 1);
  int64_t rows = 1;
  for (int64_t axis = 0; axis + 1 < placement.rank(); ++axis)
    rows *= placement.numTiles(axis);
  constexpr int64_t side = 24;
  std::string html =
      formatv("<svg width=\"{0}\" height=\"{0}\" role=\"img\"><title>({1}) on mesh {2}: "
              "{3}, each on {4}</title>",
              side, markupText(placement.describe()), markupText(placement.describeMesh()),
              counted(rows * columns, "shard"),
              counted(placement.mesh().numDevices() / (rows * columns), "device"));
  rows = std::min<int64_t>(rows, 8);
  columns = std::min<int64_t>(columns, 8);
  double width = static_cast<double>(side) / static_cast<double>(columns);
  double height = static_cast<double>(side) / static_cast<double>(rows);
  for (int64_t shard = 0; shard < rows * columns; ++shard) {
    auto [row, column] = std::div(shard, columns);
    html +=
        formatv("<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{3}\" fill=\"hsl({4},{5}%,68%)\" "
                "stroke=\"#fff\"/>",
                static_cast<double>(column) * width, static_cast<double>(row) * height, width,
                height, 210 + 360 * shard / (rows * columns), rows * columns == 1 ? 8 : 60);
  }
  return html + "</svg>";
}

} // namespace shardcheck
