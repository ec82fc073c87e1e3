#include "frontends/tensorflow/dump_folder.h"

#include "frontends/dump_hook.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"
#include "support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

using llvm::StringRef;

/// The hook sends each process elsewhere, so only those that ran without it dump here.
constexpr llvm::StringLiteral sharedFolder = "process_without_hook";

struct Dump {
  DumpFile file;
  /// TensorFlow's running number.
  int64_t number = 0;
  /// Empty where the files do not say, as in TensorFlow 2.10.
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
      parts[1].getAsInteger(10, dump.number))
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

bool reachesLastPass(const DumpedCompilation &compilation) {
  const DumpFile &last = compilation.files.back();
  return !last.failed && StringRef(last.pass).contains("BreakUpIslands");
}

bool goesOn(const DumpedCompilation &compilation, const DumpFile &next) {
  const DumpFile &last = compilation.files.back();
  if (last.failed || (reachesLastPass(compilation) && next.pass != last.pass))
    return false;
  std::optional<size_t> order = openingOrder(next.pass);
  return !order || llvm::all_of(compilation.files, [&](const DumpFile &file) {
    return file.pass == "TensorFlowShapeInferencePass" ||
           openingOrder(file.pass).value_or(SIZE_MAX) <= *order;
  });
}

/// The passes after the renaming only order each function's ops, and dump nothing if it has one.
bool endsWithNothingToOrder(const DumpedCompilation &compilation, const Limits &limits) {
  if (!llvm::is_contained(llvm::map_range(compilation.files, std::mem_fn(&DumpFile::pass)),
                          "DTensorFunctionRenaming"))
    return false;
  std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
  // A file that cannot be read is reported as its stage.
  auto last = llvm::expectedToOptional(readModule(compilation.files.back().path, *context));
  return last && llvm::all_of((*last)->getOps<mlir::func::FuncOp>(), [](auto function) {
           int ops = 0;
           function.walk([&](mlir::Operation *op) { ops += TfOp(op).info() != nullptr; });
           return ops <= 1;
         });
}

/// With the last pass's name, a longer one takes a file's name past its 255 bytes.
std::string longNameHint(StringRef function) {
  constexpr size_t longestSafeName = 80;
  return function.size() > longestSafeName
             ? "; the function's name is too long for a file's name, so shorten it"
             : "";
}

std::string whyUnfinished(const DumpedCompilation &compilation, const Limits &limits) {
  const DumpFile &last = compilation.files.back();
  if (last.failed)
    return "DTensor itself refused the program, in its pass " + last.pass +
           "; TensorFlow's own error says why";
  if (reachesLastPass(compilation) || endsWithNothingToOrder(compilation, limits))
    return "";
  return "the dumps end after " + last.pass + ": a later pass crashed, or its files are missing" +
         longNameHint(compilation.name);
}

struct Listing {
  /// By their numbers.
  std::vector<Dump> dumps;
  std::vector<std::string> processFolders;
};

llvm::Expected<Listing> listFolder(StringRef folder) {
  Listing listing;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::optional<Dump> dump = parseName(entry->path());
    if (dump && !fs::is_directory(entry->path()))
      listing.dumps.push_back(std::move(*dump));
    else if (llvm::sys::path::filename(entry->path()).starts_with("process") &&
             fs::is_directory(entry->path()))
      listing.processFolders.push_back(entry->path());
  }
  if (error)
    return makeError("{0}: cannot read the folder: {1}", folder, error.message());
  llvm::sort(listing.dumps, [](const Dump &a, const Dump &b) {
    return std::tie(a.number, a.file.path) < std::tie(b.number, b.file.path);
  });
  std::ranges::sort(listing.processFolders, {},
                    [](StringRef path) { return std::pair(path.size(), path); });
  return listing;
}

/// A process numbers its dumps without a gap. It may have written the first ones elsewhere, though,
/// and the old names count other files too.
void noteGaps(std::vector<Dump> &dumps) {
  int64_t expected = 0;
  for (Dump &dump : dumps) {
    bool opens = openingOrder(dump.file.pass) || dump.file.pass == "TensorFlowShapeInferencePass";
    if (dump.number > expected && !dump.function.empty() && (&dump != &dumps.front() || !opens))
      dump.file.gapBefore =
          (dump.number == expected + 1
               ? llvm::formatv("dump {0} is", expected).str()
               : llvm::formatv("dumps {0} to {1} are", expected, dump.number - 1).str()) +
          " missing" + longNameHint(dump.function);
    expected = dump.number + 1;
  }
}

/// A stage that says what later ones leave out: the last in which sparse arguments are still
/// dense, or else the last before multi-device expansion drops the layouts.
std::optional<size_t> lastStageWithPorts(llvm::ArrayRef<DumpFile> files) {
  for (StringRef pass : {"DTensorSparseTensorToDenseTensor", "DTensorMultiDeviceExpansion"})
    if (const auto *file = std::ranges::find(files, pass, &DumpFile::pass);
        file != files.end() && file != files.begin())
      return file - files.begin() - 1;
  return std::nullopt;
}

std::vector<DumpedCompilation> sortIntoCompilations(std::vector<Dump> dumps, const Limits &limits) {
  llvm::for_each(dumps, readStart);
  noteGaps(dumps);
  // Threads, and processes that shared the folder, leave their files interleaved.
  std::vector<DumpedCompilation> compilations;
  std::map<std::pair<std::string, std::string>, size_t> openCompilations;
  std::map<std::string, std::string> latestKeyOf;
  std::vector<int64_t> firstNumbers;
  for (Dump &dump : dumps) {
    std::string &key = latestKeyOf[dump.function];
    if (!dump.cacheKey.empty())
      key = dump.cacheKey;
    auto [open, isNew] = openCompilations.try_emplace({dump.function, key});
    if (isNew || !goesOn(compilations[open->second], dump.file)) {
      open->second = compilations.size();
      compilations.emplace_back();
      firstNumbers.push_back(dump.number);
    }
    DumpedCompilation &compilation = compilations[open->second];
    compilation.files.push_back(std::move(dump.file));
    compilation.name =
        dump.function.empty()
            ? llvm::formatv("dumps {0} to {1}", firstNumbers[open->second], dump.number)
            : dump.function;
  }
  for (DumpedCompilation &compilation : compilations) {
    compilation.whyUnfinished = whyUnfinished(compilation, limits);
    compilation.stageWithPorts = lastStageWithPorts(compilation.files);
    // An eager op is compiled under its own name.
    compilation.isTiny = llvm::isUpper(compilation.name.front());
  }
  return compilations;
}

} // namespace

llvm::Expected<std::vector<DumpedCompilation>> findDTensorCompilations(StringRef folder,
                                                                       const Limits &limits) {
  llvm::Expected<Listing> listing = listFolder(folder);
  if (!listing)
    return listing.takeError();
  std::vector<DumpedCompilation> all = sortIntoCompilations(std::move(listing->dumps), limits);
  for (const std::string &process : listing->processFolders) {
    llvm::Expected<Listing> own = listFolder(process);
    if (!own)
      return own.takeError();
    if (llvm::sys::path::filename(process) == sharedFolder && !own->dumps.empty())
      all.push_back(unhookedProcess(
          "it compiled with DTensor into a folder where another may have overwritten its dumps",
          "TF_DUMP_GRAPH_PREFIX"));
    llvm::append_range(all, sortIntoCompilations(std::move(own->dumps), limits));
  }
  return all;
}

std::vector<std::string> sameDumpOfOtherProcesses(StringRef path) {
  std::optional<Dump> own = parseName(path);
  llvm::SmallString<128> real;
  if (!own || fs::real_path(path, real))
    return {};
  auto list = [](StringRef folder) {
    return llvm::expectedToOptional(listFolder(folder)).value_or(Listing());
  };
  // A function may be compiled several times, but each client does so in the same order.
  auto alikeIn = [&](StringRef folder) {
    std::vector<std::string> paths;
    for (const Dump &dump : list(folder).dumps)
      if (dump.function == own->function && dump.file.pass == own->file.pass)
        paths.push_back(dump.file.path);
    return paths;
  };
  StringRef folder = llvm::sys::path::parent_path(real);
  std::vector<std::string> mine = alikeIn(folder);
  size_t occurrence = llvm::find(mine, real) - mine.begin();
  std::vector<std::string> others;
  for (const std::string &process : list(llvm::sys::path::parent_path(folder)).processFolders)
    if (std::vector<std::string> theirs = alikeIn(process);
        process != folder && theirs.size() == mine.size() && occurrence < theirs.size())
      others.push_back(theirs[occurrence]);
  return others;
}

std::vector<std::string> dtensorDumpEnvironment(const DumpRequest &request) {
  std::string modules = llvm::sys::Process::GetEnv("TF_CPP_VMODULE").value_or("");
  std::vector<std::string> variables{
      "TF_DUMP_GRAPH_PREFIX=" + request.folder + "/" + sharedFolder.str(),
      "TF_CPP_VMODULE=" + modules + (modules.empty() ? "" : ",") + "dtensor_mlir_passes=5",
      "DTENSOR_LOG_OP_BY_OP=*", "DTENSOR_LOG_ON_ALL_TASKS=true"};
  // At that level TensorFlow logs several lines for each pass.
  if (!llvm::sys::Process::GetEnv("TF_CPP_MIN_LOG_LEVEL"))
    variables.emplace_back("TF_CPP_MIN_LOG_LEVEL=1");
  return variables;
}

} // namespace shardcheck
