#include "ir/dump_text.h"

#include "ir/source.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"

namespace shardcheck {
namespace {

using llvm::StringRef;

/// The length of the string literal that `text` starts with; an unclosed one ends with its line.
size_t literalLength(StringRef text) {
  size_t i = 1;
  while (i < text.size() && text[i] != '"' && text[i] != '\n')
    i += text[i] == '\\' ? 2 : 1;
  return std::min(i + 1, text.size());
}

bool endsLocation(StringRef rest) {
  return rest.empty() || StringRef(",)]\r\n").contains(rest.front()) || rest.starts_with(" at ");
}

/// Reads one location in MLIR's pretty form:
///   chain := atom (" at " atom)*
///   atom  := "[unknown]" | "[" chain ("," chain)* "]" | STRING ("(" chain ")")? | FILE:LINE:COLUMN
class PrettyLocation {
public:
  explicit PrettyLocation(StringRef text) : rest(text) {}

  bool parse() { return parseChain(0) && endsLocation(rest); }

  StringRef rest;
  /// The op's name, as a literal, and `FILE`, `LINE:COLUMN` of the user's frame; empty if none.
  StringRef name, file, position;

private:
  static constexpr int maxDepth = 64;

  bool parseChain(int depth) {
    do {
      if (depth > maxDepth || !parseAtom(depth))
        return false;
    } while (rest.consume_front("\n at ") || rest.consume_front("\r\n at ") ||
             rest.consume_front(" at "));
    return true;
  }

  bool parseAtom(int depth) {
    if (rest.consume_front("[unknown]"))
      return true;
    if (rest.consume_front("[")) {
      do {
        if (!parseChain(depth + 1))
          return false;
      } while (rest.consume_front(", "));
      // Later stacks are those of the callers.
      settled = !file.empty();
      return rest.consume_front("]");
    }
    if (!rest.starts_with("\""))
      return parseFrame();
    StringRef literal = rest.take_front(literalLength(rest));
    rest = rest.drop_front(literal.size());
    // "MatMul:" is the op's type, which comes before its name.
    if (name.empty() && !literal.ends_with(":\""))
      name = literal;
    return !rest.consume_front("(") || (parseChain(depth + 1) && rest.consume_front(")"));
  }

  bool parseFrame() {
    for (size_t i = 1; i < rest.size() && !StringRef("\n\"{}").contains(rest[i]); ++i) {
      if (rest[i] != ':')
        continue;
      StringRef after = rest.drop_front(i + 1);
      unsigned line = 0;
      unsigned column = 0;
      if (after.consumeInteger(10, line) || !after.consume_front(":") ||
          after.consumeInteger(10, column) || !endsLocation(after))
        continue;
      // The stack is outermost first, so the last frame of the user's made the op.
      if (!settled && isUserCode(rest.take_front(i))) {
        file = rest.take_front(i);
        position = rest.slice(i + 1, rest.size() - after.size());
      }
      rest = after;
      return true;
    }
    return false;
  }

  bool settled = false;
};

/// Whether a location may start after the space that follows `before`: it comes behind a type, an
/// attribute dictionary, a region or a bare terminator.
bool mayStartLocation(StringRef before, StringRef after) {
  if (before.empty() || after.empty() || StringRef("{(%@:-=! \r\n").contains(after.front()) ||
      after.starts_with("<{") || after.starts_with("//"))
    return false;
  if (StringRef(">)}").contains(before.back()))
    return !before.ends_with("->") && !after.starts_with("wraps ") && !after.starts_with("loc(");
  return before.ends_with("return") || before.ends_with(".yield") || before.ends_with(".fetch") ||
         before.ends_with(".control");
}

std::string convertLocations(StringRef text, StringRef path) {
  std::string converted;
  llvm::raw_string_ostream out(converted);
  std::string quotedPath;
  llvm::raw_string_ostream quoting(quotedPath);
  llvm::printEscapedString(path, quoting);

  size_t copied = 0;
  size_t line = 1;
  for (size_t i = 0; i < text.size();) {
    StringRef here = text.drop_front(i);
    if (here.front() == '"') {
      StringRef literal = here.take_front(literalLength(here));
      line += literal.back() == '\n';
      i += literal.size();
      continue;
    }
    if (here.starts_with("//")) {
      i += here.take_until([](char c) { return c == '\n'; }).size();
      continue;
    }
    line += here.front() == '\n';
    ++i;
    if (here.front() != ' ' || !mayStartLocation(text.take_front(i - 1), here.drop_front()))
      continue;
    PrettyLocation location(here.drop_front());
    if (!location.parse())
      continue;

    out << text.slice(copied, i) << "loc(fused[\"" << quotedPath << "\":" << line << ":1";
    if (!location.name.empty() || !location.file.empty())
      out << ", " << (location.name.empty() ? "\"\"" : location.name);
    if (!location.file.empty()) {
      out << "(\"";
      llvm::printEscapedString(location.file, out);
      out << "\":" << location.position << ")";
    }
    copied = text.size() - location.rest.size();
    size_t lines = text.slice(i, copied).count('\n');
    out << "])" << std::string(lines, '\n');
    line += lines;
    i = copied;
  }
  out << text.drop_front(copied);
  return converted;
}

} // namespace

std::unique_ptr<llvm::MemoryBuffer> toPlainMlir(std::unique_ptr<llvm::MemoryBuffer> file) {
  if (mlir::isBytecode(*file))
    return file;
  StringRef text = file->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  std::string plain = convertLocations(text, file->getBufferIdentifier());
  constexpr llvm::StringLiteral header = "// -----// IR Dump";
  if (StringRef(plain).starts_with(header))
    plain[header.find('-')] = '=';
  return llvm::MemoryBuffer::getMemBufferCopy(plain, file->getBufferIdentifier());
}

} // namespace shardcheck
