#include "conformance/report/html.h"

#include "conformance/explain/formats.h"
#include "conformance/explain/wording.h"
#include "shardcheck/conformance/report/formats.h"

namespace shardcheck {
namespace {

using namespace explain;

std::string htmlRow(llvm::StringRef tag, const Row &markup, llvm::StringRef id = "") {
  std::string html = id.empty() ? "<tr>" : "<tr id=\"" + id.str() + "\">";
  for (const std::string &cell : markup)
    html += llvm::formatv("<{0}>{1}</{0}>", tag, cell);
  return html + "</tr>\n";
}

Row asMarkup(Row cells) {
  for (std::string &cell : cells)
    cell = markupText(cell);
  return cells;
}

std::string collectiveTable(const Explanation &explanation) {
  constexpr double barWidth = 90;
  std::string html = "<h2>Collectives, costliest first</h2><table class=\"list\">" +
                     htmlRow("th", collectiveHeadings());
  for (const ExplainedCollective &collective : explanation.collectives) {
    Row cells = asMarkup(cellsOf(collective));
    double share = collective.bytes / std::max(explanation.collectives.front().bytes, 1.0);
    cells[0] = llvm::formatv(
        "<span style=\"white-space:nowrap\"><svg width=\"{0:f0}\" height=\"10\">"
        "<rect width=\"{1:f1}\" height=\"10\" fill=\"{2}\"/></svg> {3}</span>",
        barWidth, share * barWidth, collective.gathersWhole ? "#c62828" : "#5b8fd6", cells[0]);
    html += htmlRow("td", cells);
  }
  return html + "</table>";
}

std::string valueTable(const Explanation &explanation, const std::string &prefix) {
  auto link = [&](size_t value) {
    return llvm::formatv("<a href=\"#{0}value{1}\">{2}</a>", prefix, value,
                         markupText(explanation.values[value].name))
        .str();
  };
  std::string html =
      "<h2>Values</h2><table class=\"list\">" + htmlRow("th", valueHeadings(explanation));
  for (auto [position, value] : llvm::enumerate(explanation.values)) {
    Row cells = asMarkup(cellsOf(value));
    cells[3] = placementPicture(value.placement) + " " + cells[3];
    if (value.picture)
      cells.push_back(llvm::formatv("<a href=\"#{0}picture{1}\">{2}</a>", prefix, *value.picture,
                                    markupText(describeRemarks(value))));
    else
      cells.push_back(describeReasons(value.reasons, link, markupText));
    html += htmlRow("td", cells, prefix + "value" + llvm::utostr(position));
  }
  return html + "</table>";
}

std::string wholeTensorTable(const Explanation &explanation) {
  std::string html = "<h2>Whole on every device, largest first</h2><table class=\"list\">";
  for (auto [position, row] : llvm::enumerate(wholeTensorRows(explanation)))
    html += htmlRow(position == 0 ? "th" : "td", asMarkup(row));
  return html + "</table>";
}

/// `prefix` keeps the anchors of one module apart from those of the others.
std::string sectionOf(const Explanation &explanation, const std::string &prefix) {
  std::string html =
      explanation.name.empty() ? "" : "<h1>" + markupText(explanation.name) + "</h1>";
  html += "<p>" + llvm::join(asMarkup(totalsOf(explanation)), "<br>") + "</p>";
  if (!explanation.collectives.empty())
    html += collectiveTable(explanation);
  if (!explanation.wholeTensors.empty())
    html += wholeTensorTable(explanation);
  html += valueTable(explanation, prefix);
  for (auto [position, picture] : llvm::enumerate(explanation.pictures))
    html += llvm::formatv("<pre id=\"{0}picture{1}\">Picture {2}: {3}</pre>", prefix, position,
                          position + 1, markupText(picture));
  return html;
}

} // namespace

std::string toHtml(llvm::ArrayRef<Explanation> explanations, llvm::StringRef programName) {
  std::string body =
      "<h1>shardcheck explain</h1><p><code>" + markupText(programName) + "</code></p>";
  for (auto [position, explanation] : llvm::enumerate(explanations))
    body += sectionOf(explanation, position == 0 ? "" : "module" + llvm::utostr(position) + "-");
  return htmlPage("shardcheck explain", body);
}

} // namespace shardcheck
