#include "ir/hlo/cursor.h"

#include "support/printable.h"

#include "llvm/ADT/StringExtras.h"

#include <charconv>

namespace shardcheck::hlo::syntax {
namespace {

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == '-'; }

/// NUL for what is not an opening bracket. Angles do not count, because of `->` and `<=`.
char closerOf(char c) { return c == '{' ? '}' : c == '[' ? ']' : c == '(' ? ')' : '\0'; }

bool isCloser(char c) { return c == '}' || c == ']' || c == ')'; }

bool startsComment(StringRef text) { return text.starts_with("/*") || text.starts_with("//"); }

} // namespace

void failAt(const char *place, const Twine &message) {
  throw SyntaxError{place, printable(message.str())};
}

void Cursor::skipBlanks() {
  while (at != end) {
    if (llvm::isSpace(*at)) {
      ++at;
    } else if (!startsComment(rest())) {
      return;
    } else if (at[1] == '/') {
      at += std::min(rest().find('\n'), rest().size());
    } else {
      size_t length = rest().find("*/", 2);
      if (length == StringRef::npos)
        failAt(at, "this comment is not closed");
      at += length + 2;
    }
  }
}

bool Cursor::consume(StringRef token) {
  place();
  bool found = rest().starts_with(token);
  at += found ? token.size() : 0;
  return found;
}

bool Cursor::consumeWord(StringRef word) {
  return peek() == word.front() && peekWord() == word && consume(word);
}

void Cursor::expect(char token) {
  if (!consume(token))
    failExpecting("`" + Twine(token) + "`");
}

void Cursor::expect(StringRef token) {
  if (!consume(token))
    failExpecting("`" + token + "`");
}

StringRef Cursor::peekWord() {
  const char *stop = place();
  while (stop != end && isWordCharacter(*stop))
    ++stop;
  return {at, static_cast<size_t>(stop - at)};
}

StringRef Cursor::word(StringRef what) {
  StringRef found = peekWord();
  if (found.empty())
    failExpecting(what);
  at = found.end();
  return found;
}

StringRef Cursor::name(StringRef what) {
  consume('%');
  return word(what);
}

StringRef Cursor::key() {
  StringRef found = word("an attribute");
  expect('=');
  return found;
}

int64_t Cursor::integer() {
  int64_t value = 0;
  auto [stop, error] = std::from_chars(place(), end, value);
  if (error == std::errc::result_out_of_range)
    fail("this integer does not fit in 64 bits");
  if (error != std::errc())
    failExpecting("an integer");
  at = stop;
  return value;
}

SmallVector<int64_t> Cursor::integers(char open, char close) {
  SmallVector<int64_t> values;
  list(open, close, [&] { values.push_back(integer()); });
  return values;
}

void Cursor::skipQuoted() {
  for (const char *next = at + 1; next != end; ++next) {
    if (*next == *at) {
      at = next + 1;
      return;
    }
    next += *next == '\\' && next + 1 != end;
  }
  failAt(at, "this quote is not closed");
}

std::string Cursor::quoted() {
  if (peek() != '"' && peek() != '\'')
    failExpecting("a text in quotes");
  const char *start = at + 1;
  skipQuoted();
  return unescape(StringRef(start, at - 1 - start));
}

StringRef Cursor::bracketed() {
  const char *start = place();
  if (!closerOf(peek()))
    failExpecting("an opening bracket");
  SmallVector<const char *, 8> open;
  do {
    if (at == end)
      failAt(open.back(), "this bracket is not closed");
    char c = *at;
    if (c == '"' || c == '\'') {
      skipQuoted();
    } else if (c == '/' && startsComment(rest())) {
      skipBlanks();
    } else if (closerOf(c)) {
      require(limits.nesting, static_cast<int64_t>(open.size()) + 1);
      open.push_back(at++);
    } else if (isCloser(c)) {
      expect(closerOf(*open.pop_back_val()));
    } else {
      ++at;
    }
  } while (!open.empty());
  return {start, static_cast<size_t>(at - start)};
}

StringRef Cursor::rawValue() {
  const char *start = place();
  while (at != end && *at != ',' && !isCloser(*at) && !startsComment(rest())) {
    if (*at == '"' || *at == '\'') {
      skipQuoted();
    } else if (closerOf(*at)) {
      bracketed();
    } else if (!llvm::isSpace(*at)) {
      ++at;
    } else {
      // A blank ends the value, except after a shape or a mesh: `s32[] 5`, `s32[1]{0} {5}`.
      StringRef next = rest().ltrim(" \t");
      if (next.empty() || next.front() == '\n' || startsComment(next) || next.begin() == at ||
          (at[-1] != ']' && next.front() != '{'))
        break;
      at = next.begin();
    }
  }
  if (at == start)
    failExpecting("a value");
  return {start, static_cast<size_t>(at - start)};
}

void Cursor::failExpecting(const Twine &what) {
  StringRef found = peekWord().take_front(40);
  if (at == end)
    fail("expected " + what + ", but the text ends");
  if (found.empty()) {
    // The bytes after the first of a character in UTF-8 start with the bits 10.
    StringRef tail = rest().drop_front().take_while([](char c) { return (c & 0xC0) == 0x80; });
    found = rest().take_front(1 + tail.size());
  }
  fail("expected " + what + ", but found `" + found + "`");
}

void Cursor::require(const Limit &limit, int64_t amount) {
  if (amount > limit.value)
    fail(limit.exceededBy(llvm::itostr(amount)));
}

std::string unescape(StringRef text) {
  std::string plain;
  while (true) {
    auto [before, after] = text.split('\\');
    plain += before;
    if (after.empty())
      return plain;
    bool isHex = after.front() == 'x';
    StringRef digits = isHex ? after.substr(1, 2) : after.take_front(3);
    if (unsigned code = 0; !digits.consumeInteger(isHex ? 16 : 8, code)) {
      plain += static_cast<char>(code);
      text = after.drop_front(digits.begin() - after.begin());
      continue;
    }
    size_t control = StringRef("abfnrtv").find(after.front());
    plain += control == StringRef::npos ? after.front() : "\a\b\f\n\r\t\v"[control];
    text = after.drop_front();
  }
}

} // namespace shardcheck::hlo::syntax
