#include "ir/whole_file.h"

#include "ir/error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Process.h"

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
  // Not LLVM's `TempFile`, which would put random digits in place of any `%` in the path.
  std::string temporary = llvm::formatv("{0}.{1}.tmp", path, llvm::sys::Process::getProcessId());
  std::error_code error;
  llvm::raw_fd_ostream out(temporary, error);
  if (error)
    return llvm::errorCodeToError(error);
  llvm::FileRemover remover(temporary);
  if (llvm::Error failure = writeTo(out, bytes))
    return failure;
  return llvm::errorCodeToError(fs::rename(temporary, path));
}

} // namespace

llvm::Error writeWholeFile(llvm::StringRef path, llvm::StringRef bytes) {
  if (llvm::Error error = writeAnywhere(path, bytes))
    return makeError("cannot write {0}: {1}", path == "-" ? "to standard output" : path,
                     llvm::toString(std::move(error)));
  return llvm::Error::success();
}

} // namespace shardcheck
