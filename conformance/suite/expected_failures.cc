#include "conformance/suite/expected_failures.h"

#include "support/error.h"
#include "support/text_file.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

/// With `\n` for each line end of Unicode, and a space for each blank that comes with pasted text.
std::string withPlainBlanks(std::string text) {
  auto replace = [&](std::initializer_list<llvm::StringRef> spellings, llvm::StringRef plain) {
    for (llvm::StringRef spelling : spellings)
      text = llvm::join(llvm::split(text, spelling), plain);
  };
  replace({"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"}, "\n");
  replace({"\u00A0", byteOrderMark}, " ");
  return text;
}

} // namespace

llvm::Expected<ExpectedFailures> ExpectedFailures::read(llvm::StringRef path, const Limit &limit) {
  llvm::Expected<std::string> file = readUpToLimit(path, limit);
  if (!file)
    return makeError("cannot read {0}: {1}", path, llvm::toString(file.takeError()));
  std::string contents = withPlainBlanks(std::move(*file));
  ExpectedFailures result;
  int64_t number = 0;
  for (llvm::StringRef line : llvm::split(contents, '\n')) {
    ++number;
    auto text = std::make_unique<std::string>(line.split('#').first.trim());
    if (text->empty())
      continue;
    if (llvm::Error error = requireUtf8(*text, path + ":" + llvm::Twine(number)))
      return error;
    // Such a line would list nothing, and would look as if it did.
    if (!llvm::all_of(*text, [](char c) { return llvm::isPrint(c) && c != ' '; }))
      return makeError("{0}:{1}: '{2}' has a blank or a character that no case's name has; put one "
                       "name on each line, and start a comment with #",
                       path, number, *text);
    llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(*text);
    if (!pattern)
      return makeError("{0}:{1}: {2}", path, number, llvm::toString(pattern.takeError()));
    result.lines.push_back({std::move(text), std::move(*pattern)});
  }
  return result;
}

bool ExpectedFailures::record(llvm::StringRef caseName, bool failed) {
  bool listed = false;
  for (Line &line : lines)
    if (line.pattern.match(caseName)) {
      listed = line.matched = true;
      line.failed |= failed;
    }
  return listed;
}

std::vector<std::string> ExpectedFailures::unexpectedPasses() const {
  std::vector<std::string> texts;
  for (const Line &line : lines)
    if (line.matched && !line.failed)
      texts.push_back(*line.text);
  return texts;
}

} // namespace shardcheck
