#include "support/printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

namespace shardcheck {
namespace {

bool isUnprintable(uint32_t point) {
  bool isControl =
      (point < ' ' && point != '\n' && point != '\t') || (point >= 0x7f && point < 0xa0);
  bool reordersText = (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return isControl || reordersText || point == 0xfffe || point == 0xffff;
}

} // namespace

std::string replaceUnprintable(llvm::StringRef text,
                               llvm::function_ref<std::string(llvm::StringRef, uint32_t)> escape) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    llvm::StringRef plain = text.take_while([](char c) { return llvm::isPrint(c) || c == '\n'; });
    if (!plain.empty()) {
      result += plain;
      text = text.drop_front(plain.size());
      continue;
    }
    const llvm::UTF8 *end = text.bytes_begin();
    llvm::UTF32 point = 0;
    bool isValid = llvm::convertUTF8Sequence(&end, text.bytes_end(), &point,
                                             llvm::strictConversion) == llvm::conversionOK;
    llvm::StringRef bytes = text.take_front(isValid ? end - text.bytes_begin() : 1);
    if (isValid && !isUnprintable(point))
      result += bytes;
    else
      result += escape(bytes, isValid ? point : *text.bytes_begin());
    text = text.drop_front(bytes.size());
  }
  return result;
}

std::string printable(llvm::StringRef text) {
  return replaceUnprintable(text, [](llvm::StringRef bytes, uint32_t point) {
    return llvm::formatv(bytes.size() == 1 ? "\\x{0:x-2}" : "\\u{0:x-4}", point).str();
  });
}

bool isUnderGitHubActions() { return llvm::sys::Process::GetEnv("GITHUB_ACTIONS") == "true"; }

std::string WorkflowCommandGuard::defuse(llvm::StringRef text) {
  std::string safe;
  for (char c : text) {
    bool endsOpening = (c == ':' && colons == 1 && !isPastOpening) || (c == '[' && hashes >= 2);
    safe += endsOpening ? "\\x" + llvm::utohexstr(c, /*LowerCase=*/true) : std::string(1, c);
    // The runner skips blanks before a command, those of Unicode too.
    bool mayBeBlank = llvm::isSpace(c) || !llvm::isASCII(c);
    isPastOpening = c != '\n' && (isPastOpening || colons > 0 || (c != ':' && !mayBeBlank));
    colons = c == ':' ? colons + 1 : 0;
    hashes = c == '#' ? hashes + 1 : 0;
  }
  return safe;
}

llvm::raw_ostream &PrintableStream::changeColor(Colors color, bool bold, bool background) {
  if (colors_enabled())
    handOn();
  out.changeColor(color, bold, background);
  return *this;
}

llvm::raw_ostream &PrintableStream::resetColor() {
  if (colors_enabled())
    handOn();
  out.resetColor();
  return *this;
}

void PrintableStream::write_impl(const char *data, size_t size) {
  pending.append(data, size);
  if (llvm::StringRef(data, size).contains('\n'))
    handOn();
}

void PrintableStream::handOn() {
  if (pending.empty())
    return;
  out << (commandGuard ? commandGuard->defuse(printable(pending)) : printable(pending));
  pending.clear();
  // `flush` on this stream cannot reach the other's buffer.
  out.flush();
}

llvm::raw_ostream &printableOuts() {
  static PrintableStream stream(llvm::outs(), isUnderGitHubActions());
  return stream;
}

llvm::raw_ostream &printableErrs() {
  static PrintableStream stream(llvm::errs(), isUnderGitHubActions());
  return stream;
}

} // namespace shardcheck
