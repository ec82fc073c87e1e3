#include "support/text_file.h"

#include "shardcheck/support/limits.h"
#include "support/error.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"

namespace shardcheck {

// Reads in pieces, as a pipe or a device may never end.
llvm::Expected<std::string> readUpToLimit(llvm::StringRef path, const Limit &limit) {
  namespace fs = llvm::sys::fs;
  if (uint64_t size = 0; !fs::file_size(path, size) && std::cmp_greater(size, limit.value))
    return makeError("{0}", limit.exceededBy(llvm::utostr(size)));
  llvm::Expected<fs::file_t> file =
      path == "-" ? fs::getStdinHandle() : fs::openNativeFileForRead(path);
  if (!file)
    return file.takeError();
  llvm::scope_exit close(
      [&] { std::ignore = path == "-" ? std::error_code() : fs::closeFile(*file); });
  std::string text;
  std::array<char, size_t{1} << 16> piece;
  for (size_t count = 1; count > 0; text.append(piece.data(), count)) {
    if (llvm::Error error = fs::readNativeFile(*file, piece).moveInto(count))
      return error;
    if (std::cmp_greater(text.size() + count, limit.value))
      return makeError("{0}", limit.exceededBy(llvm::formatv("at least {0}", text.size() + count)));
  }
  return text;
}

llvm::Error requireUtf8(llvm::StringRef text, const llvm::Twine &place) {
  if (llvm::json::isUTF8(text) && !text.contains('\0'))
    return llvm::Error::success();
  return makeError(
      "{0}: this is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8",
      place.str());
}

} // namespace shardcheck
