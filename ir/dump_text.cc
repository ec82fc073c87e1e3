#include "ir/dump_text.h"

#include "shardcheck/support/limits.h"
#include "support/error.h"
#include "support/source.h"
#include "support/text_file.h"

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

/// What an editor or a terminal may leave at the end of a line.
constexpr llvm::StringLiteral blanks = " \t\r";

bool endsLocation(StringRef rest) {
  StringRef next = rest.ltrim(blanks);
  return next.empty() || next.front() == '\n' || StringRef(",)]").contains(rest.front()) ||
         rest.starts_with(" at ");
}

struct Frame {
  StringRef file;
  /// `LINE:COLUMN`
  StringRef position;
};

/// Writes a location that has a name, and the frame if there is one.
void printNamed(llvm::raw_ostream &out, StringRef name, Frame frame) {
  out << ", " << (name.empty() ? "\"\"" : name);
  if (frame.file.empty())
    return;
  out << "(\"";
  llvm::printEscapedString(frame.file, out);
  out << "\":" << frame.position << ")";
}

/// Reads one location in MLIR's pretty form:
///   chain := atom (" at " atom)*
///   atom  := "[unknown]" | "[" chain ("," chain)* "]" | STRING ("(" chain ")")? | FILE:LINE:COLUMN
class PrettyLocation {
public:
  explicit PrettyLocation(StringRef text) : rest(text) {}

  bool parse() { return parseChain(0) && endsLocation(rest); }

  StringRef rest;
  /// The op's type and name, as literals; empty if there is none.
  StringRef type, name;
  /// The innermost frame of the user's, and the one that called it.
  Frame frame, caller;

private:
  static constexpr int maxDepth = 64;

  bool parseChain(int depth) {
    do {
      if (depth > maxDepth || !parseAtom(depth))
        return false;
    } while (consumeLink());
    return true;
  }

  bool consumeLink() {
    if (StringRef next = rest.ltrim(blanks); next.starts_with("\n at "))
      rest = next.drop_front();
    return rest.consume_front(" at ");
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
      settled = !frame.file.empty();
      return rest.consume_front("]");
    }
    if (!rest.starts_with("\""))
      return parseFrame();
    StringRef literal = rest.take_front(literalLength(rest));
    rest = rest.drop_front(literal.size());
    // "MatMul:" is the op's type, which comes before its name.
    if (StringRef &part = literal.ends_with(":\"") ? type : name; part.empty())
      part = literal;
    return !rest.consume_front("(") || (parseChain(depth + 1) && rest.consume_front(")"));
  }

  bool parseFrame() {
    for (size_t i = 1;
         i < rest.size() && rest[i] != '\n' && rest[i] != '"' && rest[i] != '{' && rest[i] != '}';
         ++i) {
      if (rest[i] != ':')
        continue;
      StringRef after = rest.drop_front(i + 1);
      unsigned line = 0;
      unsigned column = 0;
      if (after.consumeInteger(10, line) || !after.consume_front(":") ||
          after.consumeInteger(10, column) || !endsLocation(after))
        continue;
      // The stack is outermost first, so the last frame of the user's made the op.
      if (!settled && isUserCode(rest.take_front(i)))
        caller = std::exchange(frame,
                               {rest.take_front(i), rest.slice(i + 1, rest.size() - after.size())});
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

/// Whether a character neither opens nor closes anything, as most do not.
bool isInert(char c) {
  static constexpr auto table = [] {
    std::array<bool, 256> inert{};
    for (char each = '!'; each <= '~'; ++each)
      inert[each] = std::string_view("\"/()[]{}<>").find(each) == std::string_view::npos;
    return inert;
  }();
  return table[static_cast<unsigned char>(c)];
}

int bracketStep(char c, char previous) {
  if (c == '(' || c == '[' || c == '{' || c == '<')
    return 1;
  return c == ')' || c == ']' || c == '}' || (c == '>' && previous != '-') ? -1 : 0;
}

llvm::Expected<std::string> convertLocations(StringRef text, StringRef path, const Limit &nesting) {
  std::string converted;
  llvm::raw_string_ostream out(converted);
  std::string quotedPath;
  llvm::raw_string_ostream quoting(quotedPath);
  llvm::printEscapedString(path, quoting);

  size_t copied = 0;
  size_t line = 1;
  int64_t depth = 0;
  bool isValidated = false;
  for (size_t i = 0; i < text.size();) {
    if (isInert(text[i])) {
      ++i;
      continue;
    }
    StringRef here = text.drop_front(i);
    if (here.front() == '"') {
      StringRef literal = here.take_front(literalLength(here));
      line += literal.back() == '\n';
      i += literal.size();
      continue;
    }
    if (here.starts_with("//")) {
      i += here.take_until([](char c) { return c == '\n' || c == '\r'; }).size();
      continue;
    }
    // Strings, comments and locations may hold any bytes, but the rest of MLIR is ASCII.
    if (!llvm::isPrint(here.front()) && !llvm::isSpace(here.front()) &&
        !std::exchange(isValidated, true))
      if (llvm::Error error = requireUtf8(here, path + ":" + llvm::Twine(line)))
        return error;
    line += here.front() == '\n';
    depth = std::max<int64_t>(depth + bracketStep(here.front(), i > 0 ? text[i - 1] : ' '), 0);
    if (depth > nesting.value)
      return makeError("{0}:{1}: {2}", path, line, nesting.exceededBy(llvm::itostr(depth)));
    ++i;
    if (here.front() != ' ' || !mayStartLocation(text.take_front(i - 1), here.drop_front()))
      continue;
    PrettyLocation location(here.drop_front());
    if (!location.parse())
      continue;

    out << text.slice(copied, i) << "loc(fused[\"" << quotedPath << "\":" << line << ":1";
    if (!location.name.empty() || !location.frame.file.empty())
      printNamed(out, location.name, location.frame);
    if (!location.caller.file.empty())
      printNamed(out, "", location.caller);
    if (!location.type.empty())
      out << ", " << location.type;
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

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
toPlainMlir(std::unique_ptr<llvm::MemoryBuffer> file, const Limits &limits) {
  if (mlir::isBytecode(*file))
    return file;
  StringRef text = file->getBuffer();
  text.consume_front(byteOrderMark);
  llvm::Expected<std::string> plain =
      convertLocations(text, file->getBufferIdentifier(), limits.nesting);
  if (!plain)
    return plain.takeError();
  constexpr llvm::StringLiteral header = "// -----// IR Dump";
  if (StringRef(*plain).starts_with(header))
    (*plain)[header.find('-')] = '=';
  return llvm::MemoryBuffer::getMemBufferCopy(*plain, file->getBufferIdentifier());
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readPlainMlir(StringRef path,
                                                                  const Limits &limits) {
  StringRef name = path == "-" ? "<stdin>" : path;
  llvm::Expected<std::string> text = readUpToLimit(path, limits.fileBytes);
  if (!text)
    return makeError("{0}: cannot read: {1}", name, llvm::toString(text.takeError()));
  return toPlainMlir(llvm::MemoryBuffer::getMemBufferCopy(*text, name), limits);
}

} // namespace shardcheck
