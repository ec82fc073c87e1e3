// Makes any bytes safe to stand in JSON, in markup and in a shell command.

#include "conformance/report/formats.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {

llvm::json::Value jsonText(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string markupText(llvm::StringRef text) {
  std::string valid = jsonText(text).getAsString().value_or("").str();
  // XML has no way to write the other control characters.
  std::ranges::replace_if(
      valid, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, '?');
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(valid, out);
  return escaped;
}

std::string shellWord(llvm::StringRef word) {
  auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("_-+=/.,:@%").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), R"('\'')") + "'";
}

std::string shellCommand(llvm::ArrayRef<std::string> words) {
  return llvm::join(llvm::map_range(words, shellWord), " ");
}

} // namespace shardcheck
