#include "conformance/suite/expected_failures.h"

#include "support/error.h"
#include "support/text_file.h"

namespace shardcheck {

llvm::Expected<ExpectedFailures> ExpectedFailures::read(llvm::StringRef path, const Limit &limit) {
  llvm::Expected<std::string> file = readUpToLimit(path, limit);
  if (!file)
    return makeError("cannot read {0}: {1}", path, llvm::toString(file.takeError()));
  llvm::StringRef contents = *file;
  contents.consume_front(byteOrderMark);
  ExpectedFailures result;
  for (int64_t number = 1; !contents.empty(); ++number) {
    llvm::StringRef line = contents.take_front(contents.find_first_of("\r\n"));
    contents = contents.drop_front(line.size());
    contents.consume_front("\r");
    contents.consume_front("\n");
    auto text = std::make_unique<std::string>(line.split('#').first.trim());
    if (text->empty())
      continue;
    if (llvm::Error error = requireUtf8(*text, path + ":" + llvm::Twine(number)))
      return error;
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
