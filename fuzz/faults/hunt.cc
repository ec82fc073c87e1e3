#include "fuzz/faults/hunt.h"

#include "conformance/target/outcome.h"
#include "fuzz/generator.h"
#include "shardcheck/ir/dialects.h"
#include "support/error.h"

#include "mlir/IR/OperationSupport.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

/// Tries faults on programs. Each worker has its own, and drops a fault once it has seen it fail.
class Hunter {
public:
  explicit Hunter(ArrayRef<const InjectedFault *> faults) : open(faults) {
    for (bool replicated : {false, true})
      screens[replicated] = compilerWith([this, replicated](OpPassManager &manager) {
        buildWatchedPipeline(manager, replicated,
                             [this](Stage stage, ModuleOp module) { screen(stage, module); });
      });
  }

  /// For each fault that changes the run's program, by name: the fields of a `Sighting`.
  llvm::json::Object tryRun(uint64_t seed) {
    llvm::json::Object results;
    for (bool replicated : {false, true}) {
      if (llvm::none_of(open, [&](auto *fault) { return fault->isForTpu() == replicated; }))
        continue;
      Choices choose(seed);
      OwnedModule program =
          (replicated ? generateReplicatedProgram : generateProgram)(*context, choose, 0);
      changing.clear();
      screens[replicated]->compile(*program);
      for (const InjectedFault *fault : changing)
        results[fault->name] = tryFault(*fault, *program, seed);
    }
    return results;
  }

  void drop(const InjectedFault &fault) { llvm::erase(open, &fault); }

private:
  std::unique_ptr<Compiler> compilerWith(std::function<void(OpPassManager &)> addPasses) {
    return llvm::cantFail(Compiler::create(*context, {.addPasses = std::move(addPasses)}));
  }

  /// Notes the faults that would change a module. Few do, so they share a copy until one does.
  void screen(Stage stage, ModuleOp module) {
    OwnedModule copy;
    std::optional<OperationFingerPrint> untouched;
    for (const InjectedFault *fault : open) {
      if (fault->stage != stage)
        continue;
      if (!copy) {
        copy = module.clone();
        untouched.emplace(*copy);
      }
      fault->applyTo(*copy);
      if (OperationFingerPrint(*copy) != *untouched) {
        changing.insert(fault);
        copy = nullptr;
      }
    }
  }

  llvm::json::Object tryFault(const InjectedFault &fault, ModuleOp program, uint64_t seed) {
    std::unique_ptr<Compiler> &compiler = faulty[&fault];
    if (!compiler)
      compiler = compilerWith([&](OpPassManager &manager) { buildFaultyPipeline(manager, fault); });
    CheckOptions options{.compare = {.seed = seed}, .blame = false};
    Report report = checkProgram(program, *compiler, options).report;
    if (outcomeOf(report) != (fault.breaksIr ? Outcome::InvalidIr : Outcome::Wrong))
      return {};
    drop(fault);
    return llvm::json::Object{
        {"kind", nameOf(report.findings.front().kind)},
        {"sound_failure", causeOf(checkProgram(program, *sound, options).report)}};
  }

  std::unique_ptr<MLIRContext> context = createContext();
  std::unique_ptr<Compiler> sound = compilerWith(nullptr);
  /// For DTensor programs, and for replicated ones.
  std::array<std::unique_ptr<Compiler>, 2> screens;
  DenseMap<const InjectedFault *, std::unique_ptr<Compiler>> faulty;
  SmallVector<const InjectedFault *> open;
  SetVector<const InjectedFault *> changing;
};

void record(Sighting &sighting, int64_t run, const llvm::json::Object &result) {
  ++sighting.changed;
  if (std::optional<StringRef> kind = result.getString("kind")) {
    sighting.run = run;
    sighting.kind = *kind;
    sighting.soundFailure = *result.getString("sound_failure");
  }
}

} // namespace

llvm::Expected<std::vector<Sighting>> hunt(ArrayRef<const InjectedFault *> faults, uint64_t seed,
                                           int64_t runs, const WorkerOptions &workers) {
  std::vector<Sighting> sightings;
  for (const InjectedFault *fault : faults)
    sightings.push_back({fault});
  Hunter hunter(faults);
  std::string breakdown;
  auto wanted = [&](int64_t run) {
    return run < runs && breakdown.empty() &&
           llvm::any_of(sightings, [](const Sighting &sighting) { return !sighting.run; });
  };
  auto work = [&](int64_t run) {
    Report report;
    report.details["faults"] = hunter.tryRun(seedOfRun(seed, run));
    return encode(report);
  };
  auto take = [&](int64_t run, const JobResult &result) {
    Report report = reportOf(result);
    const llvm::json::Object *results = report.details.getObject("faults");
    if (!results) {
      breakdown = llvm::formatv("run {0} did not end: {1}", run, causeOf(report));
      return;
    }
    for (Sighting &sighting : sightings) {
      if (const auto *own = results->getObject(sighting.fault->name); own && !sighting.run)
        record(sighting, run, *own);
      // A worker that starts later then knows of it.
      if (sighting.run)
        hunter.drop(*sighting.fault);
    }
  };
  if (llvm::Error error = runJobs(workers, wanted, work, take))
    return error;
  if (!breakdown.empty())
    return makeError("{0}", breakdown);
  return sightings;
}

} // namespace shardcheck::faults
