#include "frontends/hlo/live/xla.h"

#include "frontends/hlo/catalogue/known_findings.h"
#include "frontends/hlo/compilations.h"
#include "frontends/hlo/devices.h"
#include "frontends/hlo/front_end.h"
#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/live/traits.h"
#include "frontends/hlo/live/unsharding.h"
#include "frontends/hlo/live/worker.h"
#include "frontends/hlo/normal_form.h"
#include "support/error.h"

namespace shardcheck::hlo {
namespace {

llvm::json::Object requestFor(llvm::StringRef task, mlir::ModuleOp module,
                              llvm::StringRef partitioner) {
  return llvm::json::Object{{"task", task.str()},
                            {"text", frontEnd().print(module)},
                            {"partitions", DeviceGrid::of(module).partitions},
                            {"shardy", partitioner == "shardy"}};
}

class LiveXla final : public LivePartitioner {
public:
  explicit LiveXla(const LiveOptions &options) : worker(options) {}

  const FrontEnd &frontEnd() const override { return hlo::frontEnd(); }
  std::string release() const override { return "JAX " + worker.release(); }
  llvm::ArrayRef<llvm::StringRef> partitioners() const override {
    static constexpr std::array<llvm::StringRef, 2> names{"shardy", "gspmd"};
    return names;
  }

  llvm::Expected<LiveCompilation> compile(mlir::ModuleOp module,
                                          llvm::StringRef partitioner) override {
    auto answer = worker.ask(requestFor("compile", module, partitioner));
    if (!answer)
      return answer.takeError();
    if (std::optional<LiveFailure> failure = decodeFailure(*answer))
      return LiveCompilation{failure};
    auto compilations = findCompilations(answer->getString("folder").value_or(""));
    if (!compilations)
      return compilations.takeError();
    if (compilations->empty() || compilations->back().files.empty())
      return makeError("XLA dumped nothing");
    // The worker has stopped XLA on purpose, after its last pass.
    compilations->back().whyUnfinished.clear();
    return LiveCompilation{.dumps = std::move(compilations->back())};
  }

  llvm::Expected<LiveResults> run(mlir::ModuleOp module, llvm::StringRef partitioner,
                                  llvm::ArrayRef<DeviceBuffers> arguments,
                                  llvm::StringRef withoutPass) override {
    llvm::json::Object request = requestFor("run", module, partitioner);
    request["arguments"] = llvm::json::Array(llvm::map_range(arguments, encodeBuffers));
    request["without"] = withoutPass.str();
    auto answer = worker.ask(std::move(request));
    if (!answer)
      return answer.takeError();
    LiveResults runs{decodeFailure(*answer)};
    auto dtypes = llvm::map_to_vector(entryOf(module).getResultTypes(), [](mlir::Type type) {
      return dtypeOf(type).value_or(DType::Bool);
    });
    try {
      if (const llvm::json::Array *sets = answer->getArray("results"))
        for (const llvm::json::Value &set : *sets)
          runs.results.push_back(decodeBuffers(set, dtypes));
    } catch (const Fault &fault) {
      return makeError("cannot read XLA's results: {0}", fault.what());
    }
    return runs;
  }

  llvm::Expected<std::string> script(mlir::ModuleOp module, llvm::StringRef partitioner,
                                     const ScriptRequest &wanted) override {
    llvm::json::Object request = requestFor("script", module, partitioner);
    request["title"] = wanted.title;
    request["outcome"] = wanted.failure ? nameOf(*wanted.failure) : "wrong";
    request["arguments"] = encodeArrays(wanted.arguments);
    request["expected"] = encodeArrays(wanted.expected);
    request["argument_buffers"] = encodeBuffers(wanted.argumentBuffers);
    request["expected_shards"] = encodeBuffers(wanted.expectedShards);
    auto answer = worker.ask(std::move(request));
    if (!answer)
      return answer.takeError();
    return answer->getString("script").value_or("").str();
  }

  llvm::Expected<OwnedModule> withoutShardings(mlir::ModuleOp module) const override {
    llvm::Expected<listing::Module> program = listing::listingOf(module);
    if (!program)
      return program.takeError();
    removeShardings(*program);
    return listing::moduleOf(*program, *module.getContext());
  }
  bool needsRareRunTime(mlir::ModuleOp compiled) const override {
    return hasRareReduction(compiled);
  }
  std::string traitsOf(mlir::ModuleOp module, llvm::StringRef op) const override {
    return hlo::traitsOf(module, op);
  }
  std::optional<KnownFinding> knownFailure(mlir::ModuleOp module,
                                           const LiveFailure &failure) const override {
    return findKnownFailure(module, failure);
  }
  std::optional<KnownFinding> knownFaultOfRunTime(mlir::ModuleOp compiled,
                                                  bool hasNanInputs) const override {
    return findKnownFaultOfRunTime(compiled, hasNanInputs);
  }

  XlaWorker worker;
};

} // namespace

llvm::Expected<std::unique_ptr<LivePartitioner>> startXla(const LiveOptions &options) {
  auto xla = std::make_unique<LiveXla>(options);
  if (llvm::Error error = xla->worker.start())
    return error;
  return xla;
}

} // namespace shardcheck::hlo
