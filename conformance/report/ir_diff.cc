#include "conformance/report/ir_diff.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace shardcheck {
namespace {

using llvm::StringRef;

constexpr size_t mostLines = 3000;
constexpr size_t longestLine = 400;

std::string without(const llvm::Regex &pattern, StringRef text) {
  std::string kept;
  for (llvm::SmallVector<StringRef, 4> match; pattern.match(text, &match) && !match[0].empty();) {
    kept.append(text.begin(), match[0].begin());
    text = text.drop_front(match[0].end() - text.begin());
  }
  return kept + text.str();
}

/// Without the source place of an op of HLO. A regex takes seconds over those of a large module.
std::string withoutMetadata(StringRef line) {
  auto [kept, rest] = line.split(", metadata={");
  bool isQuoted = false;
  for (size_t at = 0; at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    isQuoted ^= rest[at] == '"';
    if (rest[at] == '}' && !isQuoted)
      return kept.str() + rest.drop_front(at + 1).str();
  }
  return line.str();
}

struct Line {
  std::string text;
  /// Equal for lines that differ only in the names of values.
  llvm::hash_code key;
};

/// Adds the number of lines past the limit to `unread`.
std::vector<Line> linesOf(StringRef module, int64_t &unread) {
  static const llvm::Regex clutter(
      R"( mesh:[^">]*|\|[0-9,]+\|[0-9,]*\|[^">]*|sharding_specs:|(, )?_global_shape = \[[^]]*\](, )?|(, )?device = "[^"]*"| attributes \{.*\})");
  // The tables of source places at the top of a module of HLO.
  static const llvm::Regex sourceTable(
      R"(^(FileNames|FunctionNames|FileLocations|StackFrames|[0-9]+ ["{].*)?$)");
  static const llvm::Regex emptyAttributes(R"( \{\})");
  static const llvm::Regex names(R"(%[A-Za-z0-9_#:.-]+|, sharding=\{replicated\})");
  std::vector<Line> lines;
  for (StringRef line : llvm::split(module.rtrim(), '\n')) {
    if (sourceTable.match(line.take_front(longestLine)))
      continue;
    if (lines.size() == mostLines) {
      ++unread;
      continue;
    }
    std::string text = without(
        emptyAttributes, without(clutter, withoutMetadata(line.take_front(50 * longestLine))));
    if (text.size() > longestLine)
      text = text.substr(0, longestLine) + " ...";
    lines.push_back({text, llvm::hash_value(without(names, StringRef(text).trim()))});
  }
  return lines;
}

/// Pairs the lines of a longest common subsequence, and what lies between them row by row.
std::vector<IrDiffRow> align(const std::vector<Line> &a, const std::vector<Line> &b) {
  std::vector common(a.size() + 1, std::vector<uint16_t>(b.size() + 1));
  for (size_t i = a.size(); i-- > 0;)
    for (size_t j = b.size(); j-- > 0;)
      common[i][j] = a[i].key == b[j].key ? common[i + 1][j + 1] + 1
                                          : std::max(common[i + 1][j], common[i][j + 1]);
  std::vector<IrDiffRow> rows;
  for (size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    bool isSame = i < a.size() && j < b.size() && a[i].key == b[j].key;
    bool takesA = isSame || (i < a.size() && common[i + 1][j] == common[i][j]);
    bool takesB = isSame || (j < b.size() && common[i + takesA][j + 1] == common[i][j]);
    rows.push_back({takesA ? a[i++].text : "", takesB ? b[j++].text : "", !isSame});
  }
  return rows;
}

} // namespace

std::vector<IrDiffRow> diffIr(StringRef before, StringRef after) {
  int64_t unreadBefore = 0;
  int64_t unreadAfter = 0;
  std::vector<IrDiffRow> all = align(linesOf(before, unreadBefore), linesOf(after, unreadAfter));
  constexpr size_t context = 4;
  std::vector<IrDiffRow> rows;
  for (size_t index = 0; index < all.size(); ++index) {
    auto near = llvm::ArrayRef(all)
                    .take_front(index + context + 1)
                    .drop_front(index - std::min(index, context));
    if (llvm::any_of(near, [](const IrDiffRow &row) { return row.isChanged; }))
      rows.push_back(all[index]);
    else if (rows.empty() || rows.back().skipped == 0)
      rows.push_back({.skipped = 1});
    else
      ++rows.back().skipped;
  }
  if (int64_t unread = std::max(unreadBefore, unreadAfter); unread > 0)
    rows.push_back({.skipped = unread});
  return rows;
}

} // namespace shardcheck
