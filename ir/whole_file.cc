#include "ir/whole_file.h"

#include "ir/error.h"

#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

/// A stream that is destroyed with an error ends the process, so this takes the error out.
llvm::Error writeTo(llvm::raw_fd_ostream &out, llvm::StringRef bytes) {
  (out << bytes).flush();
  std::error_code error = out.error();
  out.clear_error();
  return llvm::errorCodeToError(error);
}

llvm::Error writeAnywhere(llvm::StringRef path, llvm::StringRef bytes) {
  if (path == "-")
    return writeTo(llvm::outs(), bytes);
  // A device or a pipe cannot be replaced by another file.
  if (fs::file_status status; !fs::status(path, status) && fs::is_other(status)) {
    std::error_code error;
    llvm::raw_fd_ostream out(path, error);
    return error ? llvm::errorCodeToError(error) : writeTo(out, bytes);
  }
  llvm::Expected<fs::TempFile> temporary = fs::TempFile::create(path + ".%%%%%%%%.tmp");
  if (!temporary)
    return temporary.takeError();
  llvm::raw_fd_ostream out(temporary->FD, /*shouldClose=*/false);
  if (llvm::Error error = writeTo(out, bytes))
    return llvm::joinErrors(std::move(error), temporary->discard());
  return temporary->keep(path);
}

} // namespace

llvm::Error writeWholeFile(llvm::StringRef path, llvm::StringRef bytes) {
  if (llvm::Error error = writeAnywhere(path, bytes))
    return makeError("cannot write {0}: {1}", path == "-" ? "to standard output" : path,
                     llvm::toString(std::move(error)));
  return llvm::Error::success();
}

} // namespace shardcheck
