#include "frontends/hlo/compilations.h"

#include "frontends/dump_hook.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

namespace shardcheck::hlo {
namespace {

/// JAX's own dumps, which the hook turns off, show a process that ran without it.
constexpr llvm::StringLiteral unhookedFolder = "/without_hook";

bool hasEntries(const llvm::Twine &folder) {
  std::error_code absent;
  return llvm::sys::fs::directory_iterator(folder, absent) != llvm::sys::fs::directory_iterator();
}

std::string whyUnfinished(const ModuleDumps &dumps) {
  const DumpStage &last = dumps.stages.back();
  if (dumps.finished && dumps.stages.size() == 1)
    return "only the final module was dumped, as happens when JAX's compilation cache has it; run "
           "with JAX_ENABLE_COMPILATION_CACHE=false";
  if (dumps.finished && !dumps.stages.front().pass.empty())
    return "the first dump, `before_optimizations`, is missing";
  if (dumps.finished)
    return "";
  std::string text =
      last.pass.empty() ? "XLA stopped before any pass was done" : "XLA stopped after " + last.pass;
  if (!dumps.nextPass.empty())
    text += ", in " + dumps.nextPass + " or in a later pass that would have left no dump";
  return text + ": it aborted, and its own error says where; or the later files are missing";
}

/// A file that cannot be read stays a stage, and is reported when it is loaded.
void noteSize(DumpedCompilation &compilation) {
  // JAX compiles a module of a few instructions for each op that runs outside of `jit`.
  constexpr size_t mostInstructionsOfAnOp = 12;
  auto file = llvm::MemoryBuffer::getFile(compilation.files.front().path);
  if (!file)
    return;
  llvm::StringRef text = (*file)->getBuffer();
  llvm::StringRef header = text.substr(text.find("HloModule")).split('\n').first;
  compilation.isForOneDevice =
      !header.empty() && !header.contains("num_partitions=") && !header.contains("replica_count=");
  compilation.isTiny = text.substr(header.size()).count(" = ") <= mostInstructionsOfAnOp;
}

} // namespace

LastGlobalStage lastGlobalStageOf(const ModuleDumps &dumps) {
  LastGlobalStage last;
  for (auto [index, stage] : llvm::enumerate(dumps.stages)) {
    if (stage.pass == partitioningPass)
      return last;
    last.index = index;
    last.isCertain |= stage.pass == "shardy-xla" || stage.pass == "sharding-propagation";
  }
  return {};
}

llvm::Expected<std::vector<DumpedCompilation>> findCompilations(llvm::StringRef folder) {
  llvm::Expected<std::vector<ModuleDumps>> modules = listCompilations(folder);
  if (!modules)
    return modules.takeError();
  std::vector<DumpedCompilation> compilations;
  for (const ModuleDumps &dumps : *modules) {
    DumpedCompilation &compilation = compilations.emplace_back();
    compilation.name = dumps.name;
    if (dumps.hasRepeatedSteps) {
      compilation.whyUnfinished =
          dumps.folder + " mixes the dumps of several runs or processes; dump into an empty "
                         "folder, or let `shardcheck audit --` run the command";
      continue;
    }
    for (const DumpStage &stage : dumps.stages)
      compilation.files.push_back({stage.path, stage.pass.empty() ? "the input" : stage.pass});
    compilation.whyUnfinished = whyUnfinished(dumps);
    LastGlobalStage last = lastGlobalStageOf(dumps);
    compilation.stageWithPorts = last.index;
    compilation.portsAreFinal = last.isCertain;
    noteSize(compilation);
  }
  if (hasEntries(folder + unhookedFolder))
    compilations.push_back(unhookedProcess("it compiled with JAX, but left no dumps", "XLA_FLAGS"));
  return compilations;
}

std::vector<std::string> dumpEnvironment(const DumpRequest &request) {
  // The cache ignores the flags for dumps, and a hit runs no pass.
  std::vector<std::string> variables{"JAX_ENABLE_COMPILATION_CACHE=false"};
  if (!llvm::sys::Process::GetEnv("JAX_DUMP_IR_TO"))
    variables.push_back("JAX_DUMP_IR_TO=" + request.folder + unhookedFolder.str());
  return variables;
}

} // namespace shardcheck::hlo
