#include "frontends/tensorflow/dump_folder.h"

#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"
#include "support/error.h"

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

std::string whyUnfinished(const DumpedCompilation &compilation, const Limits &limits) {
  const DumpFile &last = compilation.files.back();
  if (last.failed)
    return "the pass " + last.pass + " failed; TensorFlow's own error says why";
  if (reachesLastPass(compilation) || endsWithNothingToOrder(compilation, limits))
    return "";
  return "the dumps end after " + last.pass + ": a later pass crashed, or its files are missing";
}

} // namespace

llvm::Expected<std::vector<DumpedCompilation>> findDTensorCompilations(StringRef folder,
                                                                       const Limits &limits) {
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
    return std::tie(a.number, a.file.path) < std::tie(b.number, b.file.path);
  });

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
  for (DumpedCompilation &compilation : compilations)
    compilation.whyUnfinished = whyUnfinished(compilation, limits);
  return compilations;
}

std::vector<std::string> dtensorDumpEnvironment(const DumpRequest &request) {
  std::string modules = llvm::sys::Process::GetEnv("TF_CPP_VMODULE").value_or("");
  std::vector<std::string> variables{"TF_DUMP_GRAPH_PREFIX=" + request.folder,
                                     "TF_CPP_VMODULE=" + modules + (modules.empty() ? "" : ",") +
                                         "dtensor_mlir_passes=5"};
  // At that level TensorFlow logs several lines for each pass.
  if (!llvm::sys::Process::GetEnv("TF_CPP_MIN_LOG_LEVEL"))
    variables.emplace_back("TF_CPP_MIN_LOG_LEVEL=1");
  if (request.withEagerOps)
    variables.emplace_back("DTENSOR_LOG_OP_BY_OP=*");
  return variables;
}

} // namespace shardcheck
