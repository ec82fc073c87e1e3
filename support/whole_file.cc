#include "support/whole_file.h"

#include "support/error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Process.h"

#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

using Print = llvm::function_ref<bool(llvm::raw_ostream &)>;

/// A stream that is destroyed with an error ends the process, so this takes the error out.
std::error_code flush(llvm::raw_fd_ostream &out) {
  out.flush();
  std::error_code error = out.error();
  out.clear_error();
  return error;
}

std::error_code writeInPlace(llvm::raw_fd_ostream &out, Print print) {
  print(out);
  return flush(out);
}

std::error_code replaceFile(llvm::StringRef path, Print print) {
  // Not LLVM's `TempFile`, which would put random digits in place of any `%` in the path.
  std::string temporary = llvm::formatv("{0}.{1}.tmp", path, llvm::sys::Process::getProcessId());
  std::error_code error;
  llvm::raw_fd_ostream out(temporary, error);
  if (error)
    return error;
  llvm::FileRemover remover(temporary);
  bool isWhole = print(out);
  error = flush(out);
  return error || !isWhole ? error : fs::rename(temporary, path);
}

bool isOpenAs(int descriptor, const fs::file_status &file) {
  fs::file_status open;
  return !fs::status(descriptor, open) && fs::equivalent(open, file);
}

std::error_code writeAnywhere(llvm::StringRef path, Print print) {
  if (path == "-")
    return writeInPlace(llvm::outs(), print);
  fs::file_status status;
  if (fs::status(path, status))
    return replaceFile(path, print);
  // As `/dev/stdout` is. The file behind it may be a log, which must not be replaced.
  if (isOpenAs(STDOUT_FILENO, status))
    return writeInPlace(llvm::outs(), print);
  if (isOpenAs(STDERR_FILENO, status))
    return writeInPlace(llvm::errs(), print);
  // A device or a pipe cannot be replaced by another file, and a folder fails to open.
  if (!fs::is_regular_file(status)) {
    std::error_code error;
    llvm::raw_fd_ostream out(path, error);
    return error ? error : writeInPlace(out, print);
  }
  // A link stays, and what it leads to is replaced.
  llvm::SmallString<64> real;
  std::error_code error = fs::real_path(path, real);
  return error ? error : replaceFile(real, print);
}

} // namespace

llvm::Error streamWholeFile(llvm::StringRef path, Print print) {
  if (std::error_code error = writeAnywhere(path, print))
    return makeError("cannot write {0}: {1}", path == "-" ? "to standard output" : path,
                     error.message());
  return llvm::Error::success();
}

llvm::Error writeWholeFile(llvm::StringRef path, llvm::StringRef bytes) {
  return streamWholeFile(path, [&](llvm::raw_ostream &out) {
    out << bytes;
    return true;
  });
}

} // namespace shardcheck
