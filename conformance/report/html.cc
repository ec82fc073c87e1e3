#include "conformance/report/html.h"

#include "conformance/report/device_map.h"
#include "conformance/report/ir_diff.h"
#include "conformance/report/outcome_matrix.h"
#include "shardcheck/conformance/report/formats.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

using llvm::formatv;

// A notebook shows the page's main element among its own. The class is there twice, to outweigh
// Jupyter's rules for tables.
constexpr llvm::StringLiteral styleScope = "main.shardcheck.shardcheck";
// `&` stands for that scope.
constexpr llvm::StringLiteral style = R"(
&{font:15px/1.45 system-ui,sans-serif;margin:0 auto;max-width:78em;padding:1em 1.5em;color:#1c2430;background:#fff}
& h1{font-size:1.5em}& h2{font-size:1.15em;margin-top:1.8em;overflow-wrap:anywhere}& h3{font-size:1em;margin-bottom:.4em}
& pre,& code,& .ir td,& .map td{font:12.5px/1.4 ui-monospace,Menlo,monospace;color:inherit}
& pre{background:#f5f6f8;padding:.8em 1em;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}
& table{border-collapse:collapse;color:inherit}& th,& td{text-align:left;background:#fff}& a{color:#1a56b0}
& summary{cursor:pointer}& .rest{margin-top:1.8em}
& .list td,& .list th{padding:.2em .8em;border-bottom:1px solid #e3e6ea;vertical-align:middle}
& .tag,& .strip li{padding:.1em .55em;border-radius:4px;background:#eceef1;color:#56606e}
& .tag.agree,& li.agree{background:#dcf2e0;color:#17612b}
& .tag.mismatch,& li.mismatch{background:#c62828;color:#fff;font-weight:600}
& .tag.refused,& .tag.inconclusive,& li.refused,& li.inconclusive{background:#fdf0c8;color:#6d5200}
& .strip{display:flex;flex-wrap:wrap;gap:4px;padding:0;list-style:none;font-size:12.5px}
& caption{caption-side:top;text-align:left;font-size:13px;color:inherit}
& .tiles caption{min-width:36em;padding-bottom:.3em}& .map caption{white-space:nowrap}
& .tiles th,& .map th{font:11px ui-monospace,Menlo,monospace;color:#56606e;padding:0 .5em;text-align:center;white-space:nowrap}
& .tiles td{border:2px solid #fff;padding:.2em .5em;font-size:12.5px;text-align:center}
& .tiles .right{background:#dcf2e0}& .tiles b{background:#c62828;color:#fff;padding:0 .3em;border-radius:3px}
& .tiles .padding{background:repeating-linear-gradient(45deg,#eceef1 0 5px,#fff 5px 10px);color:#56606e}
& .devices{display:flex;flex-wrap:wrap;gap:1.2em;align-items:flex-start}
& .map td{border:1px solid #d5d9df;padding:.15em .45em;text-align:right}
& .map .wrong,& .tiles .wrong{background:#ffd9d6;color:#9b1111}& .map small{display:block;color:#17612b}
& .scroll{max-height:34em;overflow:auto;border:1px solid #d5d9df;border-radius:6px}
& .ir{width:100%;table-layout:fixed}& .ir th{padding:.3em .6em;background:#f5f6f8;position:sticky;top:0}
& .ir td{padding:0 .6em;white-space:pre-wrap;overflow-wrap:anywhere;vertical-align:top}
& .ir .gone{background:#ffe9e7}& .ir .new{background:#e4f6e7}& .ir .skip{color:#7a8492;text-align:center}
& svg{vertical-align:middle}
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

std::string deviceMap(const Finding &finding, const WrongTensor &wrong) {
  return formatv("<h3>{0} by device</h3>{1}<p>Wrong elements are red, with the expected value "
                 "below.</p>{2}",
                 markupText(finding.output), tileGrid(wrong, finding.device.value_or(0)),
                 shardTables(wrong));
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
  std::string html = formatv("<h2 id=\"part{0}\">{1} {2}</h2><pre>{3}</pre>", index,
                             tagOf(part.verdict), markupText(part.name), markupText(toText(part)));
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

/// Counts the parts by verdict, and links to each that does not agree.
std::string overview(const Summary &summary) {
  std::map<Verdict, int64_t> counts;
  std::string rows;
  for (const Report *part : worstFirst(summary)) {
    ++counts[part->verdict];
    if (part->verdict != Verdict::Agree)
      rows += formatv("<tr><td>{0}</td><td><a href=\"#part{1}\">{2}</a></td><td>{3}</td></tr>\n",
                      tagOf(part->verdict), part - summary.parts.data(), markupText(part->name),
                      markupText(llvm::StringRef(toText(*part)).split('\n').first));
  }
  llvm::SmallVector<std::string> tally;
  for (auto [verdict, count] : counts)
    tally.push_back(formatv("{0} {1}", count, nameOf(verdict)));
  return formatv("<p>{0} {1}: {2}</p><table class=\"list\">{3}</table>", summary.parts.size(),
                 markupText(summary.partsKey), llvm::join(tally, ", "), rows);
}

} // namespace

std::string htmlPage(llvm::StringRef title, llvm::StringRef bodyMarkup) {
  return formatv(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
      "style-src 'unsafe-inline'\"><meta name=\"viewport\" content=\"width=device-width\">"
      "<title>{0}</title><style>{1}</style></head>\n<body><main "
      "class=\"shardcheck\">{2}</main></body></html>\n",
      markupText(title), llvm::join(llvm::split(style, '&'), styleScope), bodyMarkup);
}

std::string toHtml(const Summary &summary) {
  std::string title = "shardcheck " + summary.command;
  std::string matrix = outcomeMatrix(summary);
  std::string body = "<h1>" + markupText(title) + " " + tagOf(summary.verdict()) + "</h1>" + matrix;
  bool hasOverview = matrix.empty() && summary.parts.size() > 1;
  if (hasOverview)
    body += overview(summary);
  std::string agreeing;
  for (const Report *part : worstFirst(summary))
    if (bool agrees = part->verdict == Verdict::Agree; !agrees || matrix.empty())
      (agrees ? agreeing : body) += "\n" + partSection(*part, part - summary.parts.data());
  if (hasOverview && !agreeing.empty())
    agreeing = formatv("<details class=\"rest\"><summary>The {0} that agree</summary>{1}</details>",
                       markupText(summary.partsKey), agreeing);
  body += agreeing;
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
