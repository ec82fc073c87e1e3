#include "conformance/report/outcome_matrix.h"

#include "shardcheck/conformance/report/formats.h"

#include <set>

namespace json = llvm::json;

namespace shardcheck {
namespace {

struct Cell {
  int64_t count = 0;
  std::vector<std::string> parts;
};
/// By op, and then by outcome.
using Cells = std::map<std::string, std::map<std::string, Cell>>;

void addPart(Cells &cells, const Report &part, size_t index) {
  std::optional<llvm::StringRef> outcome = part.details.getString("outcome");
  if (!outcome)
    return;
  const json::Array *ops = part.details.getArray("ops");
  json::Array suite{jsonText(llvm::StringRef(part.name).split('/').first)};
  for (const json::Value &row : ops ? *ops : suite) {
    Cell &cell = cells[row.getAsString().value_or("").str()][outcome->str()];
    ++cell.count;
    cell.parts.push_back(
        part.verdict == Verdict::Agree
            ? markupText(part.name)
            : llvm::formatv("<a href=\"#part{0}\">{1}</a>", index, markupText(part.name)).str());
  }
}

Cells cellsOf(const Summary &summary) {
  Cells cells;
  for (auto [index, part] : llvm::enumerate(summary.parts))
    addPart(cells, part, index);
  if (const json::Object *byOp = summary.details.getObject("op_outcomes"))
    for (const auto &[op, counts] : *byOp)
      for (const auto &[outcome, count] : *counts.getAsObject())
        if (count.getAsInteger() > 0)
          cells[op.str()][outcome.str()].count = *count.getAsInteger();
  return cells;
}

Verdict verdictOf(llvm::StringRef outcome) {
  return llvm::StringSwitch<Verdict>(outcome)
      .Case("right", Verdict::Agree)
      .Case("inconclusive", Verdict::Inconclusive)
      .Case("refused", Verdict::Refused)
      .Default(Verdict::Mismatch);
}

std::string cellMarkup(const Cell &cell, Verdict verdict) {
  std::string count =
      llvm::formatv("<span class=\"tag {0}\">{1}</span>", nameOf(verdict), cell.count);
  if (cell.parts.empty())
    return cell.count == 0 ? "" : count;
  return "<details><summary>" + count + "</summary>" + llvm::join(cell.parts, "<br>") +
         "</details>";
}

} // namespace

std::string outcomeMatrix(const Summary &summary) {
  Cells cells = cellsOf(summary);
  if (cells.empty())
    return "";
  std::set<std::pair<Verdict, std::string>> columns;
  for (const auto &[op, row] : cells)
    for (const auto &[outcome, cell] : row)
      columns.emplace(verdictOf(outcome), outcome);
  std::string html = "<table class=\"list\"><tr><th>op</th>";
  for (const auto &[verdict, outcome] : columns)
    html += "<th>" + markupText(outcome) + "</th>";
  for (auto &[op, row] : cells) {
    html += "</tr>\n<tr><td><code>" + markupText(op) + "</code></td>";
    for (const auto &[verdict, outcome] : columns)
      html += "<td>" + cellMarkup(row[outcome], verdict) + "</td>";
  }
  return html + "</tr></table>";
}

} // namespace shardcheck
