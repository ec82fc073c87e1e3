#include "conformance/report/html.h"

#include "conformance/explain/formats.h"
#include "conformance/explain/wording.h"
#include "conformance/report/formats.h"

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

std::string valueTable(const Explanation &explanation) {
  auto link = [&](size_t value) {
    return llvm::formatv("<a href=\"#value{0}\">{1}</a>", value,
                         markupText(explanation.values[value].name))
        .str();
  };
  std::string html = "<h2>Values</h2><table class=\"list\">" + htmlRow("th", valueHeadings());
  for (auto [position, value] : llvm::enumerate(explanation.values)) {
    Row cells = asMarkup(cellsOf(value));
    cells[3] = placementPicture(value.placement) + " " + cells[3];
    cells.push_back(describeReasons(value.reasons, link, markupText));
    html += htmlRow("td", cells, "value" + llvm::utostr(position));
  }
  return html + "</table>";
}

} // namespace

std::string toHtml(const Explanation &explanation, llvm::StringRef programName) {
  std::string body = "<h1>shardcheck explain</h1><p><code>" + markupText(programName) +
                     "</code></p><p>" + llvm::join(asMarkup(totalsOf(explanation)), "<br>") +
                     "</p>";
  if (!explanation.collectives.empty())
    body += collectiveTable(explanation);
  return htmlPage("shardcheck explain", body + valueTable(explanation));
}

} // namespace shardcheck
