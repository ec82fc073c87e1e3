#include "conformance/explain/formats.h"
#include "conformance/explain/wording.h"

namespace shardcheck {
namespace {

using namespace explain;

std::string inWords(const Explanation &explanation, llvm::ArrayRef<LayoutReason> reasons) {
  return describeReasons(
      reasons, [&](size_t value) { return explanation.values[value].name; },
      [](llvm::StringRef text) { return text.str(); });
}

void printTable(llvm::raw_ostream &out, llvm::ArrayRef<Row> rows) {
  std::vector<size_t> widths(rows.front().size());
  for (const Row &row : rows)
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, cell.size());
  for (const Row &row : rows) {
    std::string line;
    for (auto [width, cell] : llvm::zip(widths, row))
      line += "  " + cell + std::string(width - cell.size(), ' ');
    out << llvm::StringRef(line).rtrim() << "\n";
  }
}

} // namespace

void printExplanation(llvm::raw_ostream &out, const Explanation &explanation) {
  if (!explanation.name.empty())
    out << explanation.name << "\n\n";
  std::vector<Row> rows = {valueHeadings(explanation)};
  for (const ExplainedValue &value : explanation.values) {
    rows.push_back(cellsOf(value));
    rows.back().push_back(explanation.isFromDumps ? describeRemarks(value)
                                                  : inWords(explanation, value.reasons));
  }
  out << "Values\n";
  printTable(out, rows);
  for (auto [position, picture] : llvm::enumerate(explanation.pictures))
    out << "\nPicture " << position + 1 << ": " << picture;
  if (!explanation.wholeTensors.empty()) {
    out << "\nWhole on every device, largest first\n";
    printTable(out, wholeTensorRows(explanation));
  }

  rows = {collectiveHeadings()};
  for (const ExplainedCollective &collective : explanation.collectives)
    rows.push_back(cellsOf(collective));
  if (rows.size() > 1) {
    out << "\nCollectives, costliest first\n";
    printTable(out, rows);
  }
  out << "\n" << llvm::join(totalsOf(explanation), "\n") << "\n";
}

void printChains(llvm::raw_ostream &out, const Explanation &explanation, size_t value) {
  const ExplainedValue &subject = explanation.values[value];
  out << subject.name << " has layout (" << subject.placement.describe() << ") on mesh "
      << subject.placement.describeMesh() << "\n";
  if (explanation.isFromDumps) {
    if (subject.picture)
      out << llvm::StringRef(explanation.pictures[*subject.picture]).split('\n').second;
    for (const std::string &remark : subject.remarks)
      out << remark << "\n";
    out << "The dumps do not say why.\n";
  } else if (subject.isReplicated)
    out << "It is replicated: its op gives it no sharding, and its users do not agree on any.\n";
  else if (subject.reasons.empty())
    out << "An expanded program does not say why. The global one gives our passes' reasons.\n";
  for (const LayoutReason &first : subject.reasons) {
    std::vector<Row> rows;
    for (std::optional<size_t> link = value; link;) {
      const ExplainedValue &linked = explanation.values[*link];
      const auto *reason = llvm::find_if(
          linked.reasons, [&](const LayoutReason &known) { return known.dim == first.dim; });
      rows.push_back(cellsOf(linked));
      rows.back().push_back(inWords(explanation, *reason));
      link = reason->neighbour;
    }
    out << "\nAlong " << first.dim << "\n";
    printTable(out, rows);
  }
}

} // namespace shardcheck
