#include "frontends/hlo/dumps.h"

#include "support/error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <map>

namespace shardcheck::hlo {
namespace {

constexpr llvm::StringLiteral pipelineStart = "pipeline-start";

/// `[TIMESTAMP.]module_N.NAME.` and then `before_optimizations`, `BACKEND_after_optimizations` or
/// `STEP.PIPELINE.after_X[.before_Y]`, with `.txt`.
struct DumpName {
  enum class Phase : uint8_t { Input, Step, Final };

  std::string path;
  uint64_t timestamp = 0;
  uint64_t number = 0;
  std::string module;
  Phase phase = Phase::Step;
  uint64_t step = 0;
  std::string pipeline, after, before;

  /// What the files of one compilation share.
  auto compilation() const {
    return std::tuple(llvm::sys::path::parent_path(path).str(), timestamp, number, module);
  }
};

/// Takes the stage off the end of a name's parts. A module's name may have dots of its own.
bool takeStage(llvm::ArrayRef<llvm::StringRef> &parts, DumpName &name) {
  if (parts.back() == "before_optimizations") {
    name.phase = DumpName::Phase::Input;
    parts = parts.drop_back();
    return true;
  }
  if (parts.back().ends_with("after_optimizations")) {
    name.phase = DumpName::Phase::Final;
    name.after = "optimizations";
    // A GPU's name has a dot too: `sm_8.0_gpu_after_optimizations`.
    bool isSplit = parts.size() > 1 && llvm::isDigit(parts.back().front()) &&
                   parts.drop_back().back().starts_with("sm_");
    parts = parts.drop_back(isSplit ? 2 : 1);
    return true;
  }
  if (llvm::StringRef last = parts.back(); last.consume_front("before_")) {
    name.before = last;
    parts = parts.drop_back();
  }
  if (parts.size() < 3)
    return false;
  llvm::ArrayRef<llvm::StringRef> stage = parts.take_back(3);
  parts = parts.drop_back(3);
  llvm::StringRef after = stage[2];
  if (stage[0].getAsInteger(10, name.step) || !after.consume_front("after_"))
    return false;
  name.pipeline = stage[1];
  name.after = after;
  return true;
}

std::optional<DumpName> parseDumpName(llvm::StringRef path) {
  DumpName name{.path = path.str()};
  llvm::StringRef file = llvm::sys::path::filename(path);
  if (!file.consumeInteger(10, name.timestamp) && !file.consume_front("."))
    return std::nullopt;
  if (!file.consume_front("module_") || file.consumeInteger(10, name.number) ||
      !file.consume_front(".") || !file.consume_back(".txt"))
    return std::nullopt;
  llvm::SmallVector<llvm::StringRef> pieces;
  file.split(pieces, '.');
  llvm::ArrayRef<llvm::StringRef> parts = pieces;
  if (!takeStage(parts, name))
    return std::nullopt;
  name.module = llvm::join(parts, ".");
  return name;
}

bool haveSameBytes(const DumpName &a, const DumpName &b) {
  auto first = llvm::MemoryBuffer::getFile(a.path);
  auto second = llvm::MemoryBuffer::getFile(b.path);
  return first && second && (*first)->getBuffer() == (*second)->getBuffer();
}

/// The pass that ran the pipeline which starts at `files[start]`.
std::string passAround(llvm::ArrayRef<DumpName> files, size_t start) {
  const std::string &pipeline = files[start].pipeline;
  // Known by name, since a crash or a filter may leave no dump of the pipeline around it.
  if (pipeline == "spmd-cleanup")
    return "spmd-partitioning";

  // A pipeline is around this one if it has dumps on both sides, and does not start anew between.
  llvm::StringSet<> open;
  for (const DumpName &earlier : files.take_front(start))
    if (earlier.phase == DumpName::Phase::Step && earlier.pipeline != pipeline)
      open.insert(earlier.pipeline);
  bool hasChanges = false;
  for (const DumpName &later : files.drop_front(start + 1)) {
    if (later.after == pipelineStart) {
      open.erase(later.pipeline);
    } else if (!open.contains(later.pipeline) || later.before.empty()) {
      hasChanges |= later.pipeline == pipeline;
    } else {
      // A pass that changed something is the next to be dumped there. If nothing changed, that dump
      // is some later pass's, and the pipeline is taken for a pass in its own right.
      bool isIdle = !hasChanges && files[start - 1].before != later.after &&
                    haveSameBytes(files[start - 1], files[start]);
      return isIdle ? pipeline : later.after;
    }
  }
  bool isAnnounced = start > 0 && files[start - 1].before == pipeline;
  return isAnnounced ? pipeline : pipelineStart.str();
}

ModuleDumps toCompilation(std::vector<DumpName> files) {
  llvm::sort(files, [](const DumpName &a, const DumpName &b) {
    return std::tie(a.phase, a.step, a.path) < std::tie(b.phase, b.step, b.path);
  });
  const DumpName &last = files.back();
  ModuleDumps compilation{.number = last.number,
                          .name = last.module,
                          .folder = llvm::sys::path::parent_path(last.path).str(),
                          .finished = last.phase == DumpName::Phase::Final,
                          .nextPass = last.before == "pipeline-end" ? "" : last.before};
  compilation.hasRepeatedSteps = std::ranges::adjacent_find(files, {}, [](const DumpName &file) {
                                   return std::pair(file.phase, file.step);
                                 }) != files.end();
  for (auto [index, file] : llvm::enumerate(files))
    compilation.stages.push_back(
        {file.path, file.pipeline,
         file.after == pipelineStart ? passAround(files, index) : file.after});
  return compilation;
}

/// Links to folders are not followed, as they may form a cycle.
llvm::Error collectDumpNames(llvm::StringRef folder, bool recurse, std::vector<DumpName> &names) {
  namespace fs = llvm::sys::fs;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error, /*follow_symlinks=*/false), end;
       !error && entry != end; entry.increment(error)) {
    fs::file_type type = entry->type();
    if (type == fs::file_type::type_unknown)
      type = fs::get_file_type(entry->path(), /*Follow=*/false);
    if (type == fs::file_type::directory_file) {
      if (recurse)
        if (llvm::Error inner = collectDumpNames(entry->path(), recurse, names))
          return inner;
    } else if (std::optional<DumpName> name = parseDumpName(entry->path());
               name && fs::is_regular_file(name->path)) {
      names.push_back(std::move(*name));
    }
  }
  return error ? makeError("{0}: cannot read: {1}", folder, error.message())
               : llvm::Error::success();
}

} // namespace

llvm::Expected<std::vector<ModuleDumps>> listCompilations(llvm::StringRef folder) {
  std::vector<DumpName> names;
  if (llvm::Error error = collectDumpNames(folder, /*recurse=*/true, names))
    return error;
  std::map<decltype(DumpName().compilation()), std::vector<DumpName>> groups;
  for (const DumpName &name : names)
    groups[name.compilation()].push_back(name);
  std::vector<ModuleDumps> compilations;
  for (std::vector<DumpName> &files : llvm::make_second_range(groups))
    compilations.push_back(toCompilation(std::move(files)));
  return compilations;
}

std::optional<StageInCompilation> findCompilationOf(llvm::StringRef path) {
  std::optional<DumpName> wanted = parseDumpName(path);
  llvm::StringRef folder = llvm::sys::path::parent_path(path);
  std::vector<DumpName> files;
  if (!wanted ||
      llvm::errorToBool(collectDumpNames(folder.empty() ? "." : folder, /*recurse=*/false, files)))
    return std::nullopt;
  llvm::erase_if(files, [&](const DumpName &file) {
    return std::tie(file.timestamp, file.number, file.module) !=
           std::tie(wanted->timestamp, wanted->number, wanted->module);
  });
  if (files.empty())
    return std::nullopt;
  ModuleDumps compilation = toCompilation(std::move(files));
  for (size_t index = 0; index < compilation.stages.size(); ++index)
    if (llvm::sys::path::filename(compilation.stages[index].path) ==
        llvm::sys::path::filename(path))
      return StageInCompilation{std::move(compilation), index};
  return std::nullopt;
}

} // namespace shardcheck::hlo
