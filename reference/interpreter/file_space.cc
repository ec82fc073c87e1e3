#include "reference/interpreter/file_space.h"

#include "reference/tensor/fault.h"

#include <filesystem>

namespace fs = std::filesystem;

namespace shardcheck {
namespace {

fs::path canonicalOf(const std::string &path) {
  std::error_code error;
  fs::path absolute = fs::absolute(path, error);
  fs::path resolved = error ? absolute : fs::weakly_canonical(absolute, error);
  require(!error, "{0}: {1}", path, error.message());
  return resolved;
}

bool isInside(const fs::path &path, const fs::path &folder) {
  fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

} // namespace

std::string normalPath(const std::string &path) { return fs::path(path).lexically_normal(); }

std::string FileSpace::resolve(const std::string &path) {
  require(path.find('\0') == std::string::npos, "a path holds a zero byte");
  fs::path resolved = canonicalOf(normalPath(path));
  auto holds = [&](const std::string &folder) { return isInside(resolved, canonicalOf(folder)); };
  if (!holds(".") && llvm::none_of(allowedFolders, holds))
    throw Refused(path + " is outside the current folder; allow its folder with --allow-path");
  return resolved;
}

FileSpace::Contents FileSpace::read(const std::string &path) {
  std::string name = normalPath(path);
  for (const auto *files : {&changed, &onDisk})
    if (auto found = files->find(name); found != files->end())
      return found->second;
  std::string resolved = resolve(path);
  std::error_code ignored;
  if (!fs::exists(resolved, ignored))
    return nullptr;
  require(fs::is_regular_file(resolved, ignored), "{0} is not a regular file", path);
  auto file = llvm::MemoryBuffer::getFile(resolved, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  require(static_cast<bool>(file), "cannot read {0}: {1}", path, file.getError().message());
  return onDisk[name] = std::move(*file);
}

void FileSpace::write(const std::string &path, Contents contents) {
  changed[normalPath(path)] = std::move(contents);
}

} // namespace shardcheck
