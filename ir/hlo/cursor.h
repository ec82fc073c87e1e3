#pragma once

#include "shardcheck/support/limits.h"

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/Twine.h"

// The parts of the reader. Only `reader.h` is meant for use outside this folder.
namespace shardcheck::hlo::syntax {

using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;

/// What the parts throw, and `parseModule` turns into an error.
struct SyntaxError {
  /// Points into the text.
  const char *place;
  std::string message;
};

/// Throws a `SyntaxError`.
[[noreturn]] void failAt(const char *place, const Twine &message);

/// A position in a text. HLO's tokens depend on where they stand (`1_0x2_2`, `b01f`), so the parts
/// ask for what they expect. Blanks and comments before it are skipped.
class Cursor {
public:
  Cursor(StringRef text, const Limits &limits)
      : limits(limits), at(text.begin()), end(text.end()) {}

  /// The start of the next token.
  const char *place() {
    if (at != end && (*at <= ' ' || *at == '/'))
      skipBlanks();
    return at;
  }
  /// The first character of the next token; NUL at the end.
  char peek() { return place() == end ? '\0' : *at; }
  /// The text from here on, with nothing skipped.
  StringRef rest() const { return {at, static_cast<size_t>(end - at)}; }
  /// Goes on from another place in the same text.
  void moveTo(const char *place) { at = place; }

  /// Each `consume` takes the token if it comes next, and each `expect` fails otherwise.
  bool consume(char token) {
    bool found = peek() == token;
    at += found;
    return found;
  }
  bool consume(StringRef token);
  /// Does not take the start of a longer word.
  bool consumeWord(StringRef word);
  void expect(char token);
  void expect(StringRef token);

  /// The letters, digits and `_.-` that come next, if any.
  StringRef peekWord();
  /// `what` says in an error what was expected.
  StringRef word(StringRef what);
  /// A word without the `%` that may precede it.
  StringRef name(StringRef what);
  /// Takes `key=`.
  StringRef key();
  /// In decimal, with an optional minus sign.
  int64_t integer();
  /// `{1,2}`, with the given brackets.
  SmallVector<int64_t> integers(char open, char close);
  /// A text in either kind of quotes, with its escapes resolved.
  std::string quoted();
  /// Takes any attribute's value by balancing brackets and quotes, and gives its text.
  StringRef rawValue();
  /// Takes one opening bracket and all up to its partner, and gives that text.
  StringRef bracketed();

  /// Calls `element` for each member of a list with commas, which may be empty.
  template <typename Element> void list(char open, char close, Element element) {
    expect(open);
    if (consume(close))
      return;
    do
      element();
    while (consume(','));
    expect(close);
  }

  /// Fails at the next token.
  [[noreturn]] void fail(const Twine &message) { failAt(place(), message); }
  /// Fails with "expected WHAT, but found ...".
  [[noreturn]] void failExpecting(const Twine &what);
  /// Fails at the next token if the amount is over the limit.
  void require(const Limit &limit, int64_t amount);

  const Limits &limits;

private:
  void skipBlanks();
  void skipQuoted();

  const char *at;
  const char *end;
};

/// Resolves the escapes of C in a text that has lost its quotes.
std::string unescape(StringRef text);

} // namespace shardcheck::hlo::syntax
