#include "frontends/hlo/explainer.h"

#include "frontends/hlo/compilations.h"
#include "frontends/hlo/devices.h"
#include "frontends/hlo/semantics.h"
#include "frontends/hlo/trip_count.h"
#include "support/error.h"
#include "support/source.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck::hlo {
namespace {

/// Both paths are empty unless the compilation got through the partitioner.
PartitionedFiles filesAroundPartitioner(const ModuleDumps &dumps) {
  PartitionedFiles files{llvm::formatv("module_{0:d4}.{1}", dumps.number, dumps.name)};
  // The partitioner cleans up after itself, so its last dump is the one that counts.
  for (const DumpStage &stage : dumps.stages)
    if (stage.pass == partitioningPass)
      files.perDevice = stage.path;
  if (LastGlobalStage last = lastGlobalStageOf(dumps); last.isCertain)
    files.global = dumps.stages[last.index].path;
  return files;
}

uint64_t sizeOfDump(llvm::StringRef path) {
  uint64_t size = 0;
  return llvm::sys::fs::file_size(path, size) ? 0 : size;
}

class HloExplainer final : public Explainer {
public:
  llvm::Expected<std::vector<PartitionedFiles>>
  partitionedIn(llvm::StringRef folder) const override {
    llvm::Expected<std::vector<ModuleDumps>> compilations = listCompilations(folder);
    if (!compilations)
      return compilations.takeError();
    std::multimap<uint64_t, PartitionedFiles, std::greater<>> bySize;
    for (const ModuleDumps &dumps : *compilations)
      if (PartitionedFiles files = filesAroundPartitioner(dumps); !files.perDevice.empty())
        bySize.emplace(sizeOfDump(files.perDevice), files);
    if (bySize.empty() && !compilations->empty())
      return makeError("{0} has no dump after spmd-partitioning; record a program for several "
                       "devices with --xla_dump_hlo_pass_re=.*, or give one file",
                       folder);
    auto sorted = llvm::make_second_range(bySize);
    return std::vector<PartitionedFiles>(sorted.begin(), sorted.end());
  }

  std::string lastGlobalBeside(llvm::StringRef path) const override {
    std::optional<StageInCompilation> place = findCompilationOf(path);
    return place ? filesAroundPartitioner(place->compilation).global : "";
  }

  std::string nameOf(mlir::OpResult value) const override {
    std::string name = "%" + Op(value.getOwner()).word("name").str();
    return value.getOwner()->getNumResults() == 1
               ? name
               : name + "#" + llvm::utostr(value.getResultNumber());
  }

  bool isAnnotated(mlir::Value value) const override { return shardingOf(value).has_value(); }

  llvm::Expected<Collective> collectiveOf(mlir::Operation *op, int64_t numDevices) const override {
    // No collective of HLO looks at the values of its operands.
    Tensors absent(op->getNumOperands());
    DetachedHost host;
    try {
      return findSemantics(op)->collective({op, absent, host}, numDevices);
    } catch (const Fault &fault) {
      return makeError("{0}: {1}", placeInFile(op->getLoc()), fault.what());
    }
  }

  std::optional<int64_t> tripCountOf(mlir::Operation *loop) const override {
    return countTrips(loop);
  }

  DeviceMesh devicesOf(mlir::ModuleOp module) const override {
    return DeviceGrid::of(module).mesh();
  }
};

} // namespace

const Explainer &explainer() {
  static const HloExplainer instance;
  return instance;
}

} // namespace shardcheck::hlo
