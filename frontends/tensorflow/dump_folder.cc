#include "frontends/tensorflow/dump_folder.h"

#include "support/error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

using llvm::StringRef;

struct Dump {
  DumpFile file;
  std::string function;
  /// TensorFlow's key of the compilation; empty if the start of the file does not hold it.
  std::string cacheKey;
};

std::optional<Dump> parseName(StringRef path) {
  static const llvm::Regex modern(
      R"(^dtensor\.([0-9]+)\.dtensor_mlir\.after_([^.]+)\.(.*)\.mlir$)");
  static const llvm::Regex old(R"(^([0-9]+)_mlir_bridge_(.+)_after\.mlir$)");
  StringRef name = llvm::sys::path::filename(path);
  llvm::SmallVector<StringRef, 4> parts;
  Dump dump{{path.str()}};
  if ((!modern.match(name, &parts) && !old.match(name, &parts)) ||
      parts[1].getAsInteger(10, dump.file.number))
    return std::nullopt;
  dump.file.pass = parts[2];
  if (parts.size() > 3)
    dump.function = parts[3];
  return dump;
}

/// A file that cannot be read stays a stage, and is reported when it is loaded.
void readStart(Dump &dump) {
  uint64_t size = 0;
  if (fs::file_size(dump.file.path, size))
    return;
  auto start = llvm::MemoryBuffer::getFileSlice(dump.file.path, std::min<uint64_t>(size, 4096), 0);
  if (!start)
    return;
  StringRef text = (*start)->getBuffer();
  StringRef header = text.split('\n').first;
  dump.file.failed = header.contains("IR Dump After") && header.contains(" Failed ");
  auto [key, rest] = text.split("dtensor.cache_key = \"").second.split('"');
  if (!rest.empty())
    dump.cacheKey = key;
}

/// The passes that run only at the start of the pipeline, in their order. The first two take turns,
/// function by function.
std::optional<size_t> openingOrder(StringRef pass) {
  if (pass == "ExecutorGraphPruningPass" || pass == "ExecutorDialectToFunctionalPass")
    return 0;
  return pass == "DTensorPropagateDefaultLayout" ? std::optional<size_t>(1) : std::nullopt;
}

bool goesOn(const DumpedCompilation &compilation, const DumpFile &next) {
  const DumpFile &last = compilation.files.back();
  if (last.failed || (compilation.isComplete() && next.pass != last.pass))
    return false;
  std::optional<size_t> order = openingOrder(next.pass);
  return !order || llvm::all_of(compilation.files, [&](const DumpFile &file) {
    return file.pass == "TensorFlowShapeInferencePass" ||
           openingOrder(file.pass).value_or(SIZE_MAX) <= *order;
  });
}

} // namespace

bool DumpedCompilation::isComplete() const {
  StringRef last = files.back().pass;
  return !files.back().failed && last.contains("BreakUpIslands");
}

llvm::Expected<std::vector<DumpedCompilation>> findCompilations(StringRef folder) {
  std::vector<Dump> dumps;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (std::optional<Dump> dump = parseName(entry->path());
        dump && !fs::is_directory(entry->path()))
      readStart(dumps.emplace_back(std::move(*dump)));
  if (error)
    return makeError("{0}: cannot read the folder: {1}", folder, error.message());
  llvm::sort(dumps, [](const Dump &a, const Dump &b) {
    return std::tie(a.file.number, a.file.path) < std::tie(b.file.number, b.file.path);
  });

  // Threads, and processes that shared the folder, leave their files interleaved.
  std::vector<DumpedCompilation> compilations;
  std::map<std::pair<std::string, std::string>, size_t> openCompilations;
  std::map<std::string, std::string> latestKeyOf;
  for (Dump &dump : dumps) {
    std::string &key = latestKeyOf[dump.function];
    if (!dump.cacheKey.empty())
      key = dump.cacheKey;
    auto [open, isNew] = openCompilations.try_emplace({dump.function, key});
    if (isNew || !goesOn(compilations[open->second], dump.file)) {
      open->second = compilations.size();
      compilations.push_back({dump.function});
    }
    compilations[open->second].files.push_back(std::move(dump.file));
  }
  return compilations;
}

} // namespace shardcheck
