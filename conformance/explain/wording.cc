#include "conformance/explain/wording.h"

#include "shardcheck/conformance/report/formats.h"

#include "llvm/Support/Path.h"

namespace shardcheck::explain {
namespace {

using Kind = LayoutReason::Kind;

/// `96 B`, `1.5 MiB`
std::string describeBytes(double bytes) {
  constexpr double step = 1024;
  if (bytes < step)
    return llvm::formatv("{0:f0} B", bytes);
  static constexpr std::array units = {"KiB", "MiB", "GiB", "TiB", "PiB"};
  size_t unit = 0;
  bytes /= step;
  for (; bytes >= step && unit + 1 < units.size(); ++unit)
    bytes /= step;
  return llvm::formatv("{0:f1} {1}", bytes, units[unit]);
}

/// Without the folders, which would make every line long.
std::string shortSource(llvm::StringRef source) { return llvm::sys::path::filename(source).str(); }

std::string describeReason(const LayoutReason &reason,
                           llvm::function_ref<std::string(size_t)> nameOf,
                           std::string (*escape)(llvm::StringRef)) {
  std::string dim = escape(reason.dim);
  switch (reason.kind) {
  case Kind::Argument:
    return dim + " as it comes in";
  case Kind::Pinned:
    return dim + " as the program says";
  case Kind::FromOperand:
    return dim + " from " + nameOf(reason.neighbour.value_or(0));
  case Kind::FromUser:
    return dim + " asked by " + escape(reason.asker) +
           (reason.neighbour ? " for " + nameOf(*reason.neighbour) : "");
  case Kind::Kept:
    return dim + " from an earlier round, as its neighbours agree";
  }
  llvm_unreachable("a reason of no kind");
}

} // namespace

Row valueHeadings(const Explanation &explanation) {
  return {"value",
          "op",
          "global",
          "layout",
          "local",
          "source",
          explanation.isFromDumps ? "remarks" : "why"};
}

Row collectiveHeadings() { return {"bytes", "collective", "of", "source", "cause"}; }

Row cellsOf(const ExplainedValue &value) {
  return {value.label.empty() ? value.name : value.name + " " + value.label,
          value.op,
          value.globalType,
          "(" + value.placement.describe() + ")",
          value.localType,
          shortSource(value.source)};
}

Row cellsOf(const ExplainedCollective &collective) {
  std::string marks = collective.gathersWhole ? " [whole tensor]" : "";
  if (!collective.runs)
    marks += collective.isInLoop ? " [each turn of a loop]" : "";
  else if (*collective.runs != 1)
    marks += llvm::formatv(" [{0:f0} times]", *collective.runs);
  std::string caller = collective.caller.empty() ? "" : " from " + shortSource(collective.caller);
  return {describeBytes(collective.bytes), collective.kind,
          collective.localType + ", " + collective.detail + marks,
          shortSource(collective.source) + caller,
          llvm::StringRef(collective.op + " " + collective.purpose).trim().str()};
}

std::vector<Row> wholeTensorRows(const Explanation &explanation) {
  std::vector<Row> rows = {{"bytes", "value", "op", "type", "source"}};
  for (size_t position : explanation.wholeTensors) {
    const ExplainedValue &value = explanation.values[position];
    rows.push_back({describeBytes(value.bytes), cellsOf(value).front(), value.op, value.globalType,
                    shortSource(value.source)});
  }
  return rows;
}

std::string describeRemarks(const ExplainedValue &value) {
  Row remarks = value.remarks;
  if (value.picture)
    remarks.insert(remarks.begin(), "picture " + llvm::utostr(*value.picture + 1));
  return llvm::join(remarks, "; ");
}

std::string describeReasons(llvm::ArrayRef<LayoutReason> reasons,
                            llvm::function_ref<std::string(size_t)> nameOf,
                            std::string (*escape)(llvm::StringRef)) {
  auto describe = [&](const LayoutReason &reason) {
    return describeReason(reason, nameOf, escape);
  };
  return llvm::join(llvm::map_range(reasons, describe), "; ");
}

Row totalsOf(const Explanation &explanation) {
  Row lines = {counted(std::ssize(explanation.collectives), "collective") +
               "; all devices together receive " + describeBytes(explanation.totalBytes())};
  for (const auto &[mesh, bytes] : explanation.memory)
    lines.push_back("peak memory on each device of mesh " + mesh + ": " + describeBytes(bytes));
  if (explanation.hasDynamicSizes)
    lines.emplace_back("sizes that are known only at run time count as 1");
  llvm::append_range(lines, explanation.notes);
  return lines;
}

} // namespace shardcheck::explain
