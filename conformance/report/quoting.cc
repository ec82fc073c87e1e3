// Makes any bytes safe to stand in JSON and in markup.

#include "shardcheck/conformance/report/formats.h"

#include "support/printable.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck {

llvm::json::Value jsonText(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string markupText(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(printable(text), out);
  return escaped;
}

} // namespace shardcheck
