#include "support/source.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace shardcheck {
namespace {

FileLineColLoc findFrame(Location loc, bool inUserCode) {
  FileLineColLoc found;
  loc->walk([&](Location inner) {
    auto frame = dyn_cast<FileLineColLoc>(inner);
    if (!frame || isUserCode(frame.getFilename()) != inUserCode)
      return WalkResult::advance();
    found = frame;
    return WalkResult::interrupt();
  });
  return found;
}

} // namespace

bool isUserCode(StringRef file) {
  if (!file.ends_with(".py") && file != "<string>" && !file.starts_with("<ipython"))
    return false;
  for (StringRef library :
       {"site-packages", "dist-packages", "/lib/python", "__autograph_generated"})
    if (file.contains(library))
      return false;
  return true;
}

std::string pythonLine(Location loc) {
  FileLineColLoc frame = findFrame(loc, /*inUserCode=*/true);
  return frame ? llvm::formatv("{0}:{1}", frame.getFilename().getValue(), frame.getLine()).str()
               : "";
}

std::string pythonPlace(Location loc) {
  FileLineColLoc frame = findFrame(loc, /*inUserCode=*/true);
  return frame ? pythonLine(loc) + ":" + std::to_string(frame.getColumn()) : "";
}

std::string placeInFile(Location loc) {
  FileLineColLoc frame = findFrame(loc, /*inUserCode=*/false);
  if (!frame)
    return "";
  return (frame.getFilename().getValue() + ":" + Twine(frame.getLine()) + ":" +
          Twine(frame.getColumn()))
      .str();
}

std::string sourceOf(Location loc) {
  std::string line = pythonLine(loc);
  return line.empty() ? placeInFile(loc) : line;
}

} // namespace shardcheck
