#include "tools/command.h"

#include "shardcheck/support/limits.h"
#include "support/error.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {

std::string &programName() {
  static std::string name = "shardcheck";
  return name;
}

std::string absoluteProgramName() {
  return llvm::sys::fs::getMainExecutable(programName().c_str(), nullptr);
}

std::string nameOfFile(const std::string &path) { return path == "-" ? "<stdin>" : path; }

llvm::Error checkRoomToGenerate(const Limits &limits) {
  // Recipes choose meshes of up to 16 devices, and run each kernel as they build.
  for (auto [limit, least] :
       {std::pair(limits.devices, 16), std::pair(limits.tensorBytes, 1 << 22)})
    if (limit.value < least)
      return makeError("{0} must be at least {1} to generate programs", limit.flag, least);
  return llvm::Error::success();
}

std::string didYouMean(llvm::StringRef word, llvm::ArrayRef<llvm::StringRef> candidates) {
  auto distance = [&](llvm::StringRef candidate) {
    return word.edit_distance_insensitive(candidate);
  };
  const auto *nearest = std::ranges::min_element(candidates, {}, distance);
  if (nearest == candidates.end() || distance(*nearest) > std::max<size_t>(2, word.size() / 3))
    return "";
  return "; did you mean '" + nearest->str() + "'?";
}

} // namespace shardcheck
