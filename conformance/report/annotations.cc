#include "conformance/report/annotations.h"

#include "shardcheck/conformance/report/formats.h"
#include "support/printable.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

#include <filesystem>
#include <set>

namespace shardcheck {
namespace {

/// GitHub shows no more than this many of each level for one step.
constexpr size_t mostAnnotations = 10;

using Annotations = llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>;

std::string percentEncoded(llvm::StringRef text, llvm::StringRef special) {
  std::string encoded;
  for (char c : printable(text))
    if (special.contains(c))
      encoded += "%" + llvm::utohexstr(c, /*LowerCase=*/false, /*Width=*/2);
    else
      encoded += c;
  return encoded;
}

std::string propertyText(llvm::StringRef text) { return percentEncoded(text, "%\n:,"); }

/// GitHub finds a file only by its path from the root of the repository.
std::string pathInWorkspace(llvm::StringRef file, llvm::StringRef workspace) {
  namespace paths = std::filesystem;
  std::error_code error;
  paths::path inside = paths::relative(paths::absolute(file.str(), error), workspace.str(), error);
  return inside.empty() || *inside.begin() == ".." ? file.str() : inside.string();
}

/// `file=train.py,line=12,` for `train.py:12` or `train.py:12:8`; empty for any other text.
std::string placeProperties(llvm::StringRef source, llvm::StringRef workspace) {
  auto isNumber = [](llvm::StringRef text) {
    return !text.empty() && llvm::all_of(text, llvm::isDigit);
  };
  std::pair<llvm::StringRef, llvm::StringRef> place = source.rsplit(':');
  if (!isNumber(place.second))
    return "";
  if (isNumber(place.first.rsplit(':').second))
    place = place.first.rsplit(':');
  return llvm::formatv("file={0},line={1},", propertyText(pathInWorkspace(place.first, workspace)),
                       place.second);
}

} // namespace

std::string toAnnotations(const Summary &summary, llvm::StringRef workspace) {
  if (summary.verdict() == Verdict::Agree)
    return "";
  Annotations errors;
  Annotations warnings;
  for (const Report *part : worstFirst(summary)) {
    bool isWarning = part->verdict == Verdict::Inconclusive;
    Annotations &level = isWarning ? warnings : errors;
    auto add = [&](llvm::StringRef source, llvm::StringRef text) {
      if (level.size() < mostAnnotations)
        level.insert(llvm::formatv(
            "::{0} {1}title={2}::{3}\n", isWarning ? "warning" : "error",
            placeProperties(source, workspace),
            propertyText("shardcheck: " + nameOf(part->verdict).str() + " in " + part->name),
            percentEncoded(text.rtrim(), "%\n")));
    };
    if (part->verdict == Verdict::Agree || part->isExpected)
      continue;
    for (const Finding &finding : part->findings)
      add(finding.source, toText({.findings = {finding}}));
    if (const llvm::json::Object *stuck = part->details.getObject("stuck_at");
        part->findings.empty())
      add(stuck ? stuck->getString("source").value_or("") : "", toText(*part));
  }
  return llvm::join(errors, "") + llvm::join(warnings, "");
}

} // namespace shardcheck
