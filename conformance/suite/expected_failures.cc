#include "conformance/suite/expected_failures.h"

#include "ir/error.h"

#include "llvm/Support/MemoryBuffer.h"

namespace shardcheck {

llvm::Expected<ExpectedFailures> ExpectedFailures::read(llvm::StringRef path) {
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!file)
    return makeError("cannot read {0}: {1}", path, file.getError().message());
  llvm::StringRef contents = (*file)->getBuffer();
  contents.consume_front("\xEF\xBB\xBF");
  ExpectedFailures result;
  int64_t number = 0;
  for (llvm::StringRef line : llvm::split(contents, '\n')) {
    ++number;
    auto text = std::make_unique<std::string>(line.split('#').first.trim());
    if (text->empty())
      continue;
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
