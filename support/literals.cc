#include "support/literals.h"

#include "support/printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace shardcheck {

std::string shellWord(llvm::StringRef word) {
  auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("_-+=/.,:@%").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  std::string quoted = "'" + llvm::join(llvm::split(word, '\''), R"('\'')") + "'";
  // A command is printed before it is pasted, so the shell must make what cannot be printed.
  return replaceUnprintable(quoted, [](llvm::StringRef bytes, uint32_t) {
    std::string octal;
    llvm::raw_string_ostream out(octal);
    for (unsigned char byte : bytes)
      out << llvm::format("\\%03o", byte);
    return R"x('"$(printf ')x" + octal + R"x(')"')x";
  });
}

std::string shellCommand(llvm::ArrayRef<std::string> words) {
  return llvm::join(llvm::map_range(words, shellWord), " ");
}

std::string pythonString(llvm::StringRef text) {
  std::string result = "\"";
  for (char c : text)
    if (llvm::isPrint(c) && c != '"' && c != '\\')
      result += c;
    else
      result += "\\x" + llvm::toHex(llvm::StringRef(&c, 1));
  return result + '"';
}

} // namespace shardcheck
