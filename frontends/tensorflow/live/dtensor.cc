#include "frontends/tensorflow/live/dtensor.h"

#include "frontends/tensorflow/dump_folder.h"
#include "frontends/tensorflow/front_end.h"
#include "frontends/tensorflow/live/python_worker.h"
#include "frontends/tensorflow/live/restatement.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck {
namespace {

/// A worker that is started when it is first needed, and again after it has died or in a forked
/// child.
class LazyWorker {
public:
  LazyWorker(const LiveOptions &options, bool dumps)
      : python(options.python), seconds(options.seconds), dumps(dumps) {}

  llvm::Error start() {
    return worker && worker->isOurs() ? llvm::Error::success()
                                      : PythonWorker::start(python, dumps).moveInto(worker);
  }

  /// A worker that dies without an answer is not the script's fault, so that gets a second try.
  llvm::Expected<LiveAnswer> run(llvm::StringRef script, LiveRun way, const Limits &limits) {
    for (bool isLastTry = false;; isLastTry = true) {
      if (llvm::Error error = start())
        return error;
      llvm::Expected<LiveAnswer> answer = worker->run(script, way, seconds, limits);
      if (!answer)
        worker.reset();
      if (answer || isLastTry)
        return answer;
      llvm::consumeError(answer.takeError());
    }
  }

  const std::string &folder() const { return worker->folder(); }

private:
  std::string python;
  int seconds;
  bool dumps;
  std::unique_ptr<PythonWorker> worker;
};

class LiveDTensor final : public LiveCompiler {
public:
  explicit LiveDTensor(const LiveOptions &options)
      : worker(options, false), dumper(options, true) {}

  llvm::Error start() { return worker.start(); }

  Names names() const override { return {"TensorFlow", "DTensor", "tf.function"}; }
  const FrontEnd &frontEnd() const override { return tensorFlowFrontEnd(); }

  llvm::Expected<LiveAnswer> run(llvm::StringRef script, LiveRun way,
                                 const Limits &limits) override {
    return worker.run(script, way, limits);
  }

  llvm::Expected<DumpedCompilation> dumpsOf(llvm::StringRef script, const Limits &limits) override {
    if (llvm::Error error = dumper.run(script, LiveRun::Sharded, limits).takeError())
      return error;
    auto compilations = findDTensorCompilations(dumper.folder(), limits);
    if (!compilations)
      return compilations.takeError();
    if (compilations->empty())
      return llvm::createStringError("TensorFlow dumped nothing");
    return compilations->back();
  }

  std::optional<Restatement> restate(mlir::ModuleOp module) const override {
    return restateForTensorFlow(module);
  }

  std::string whyIncomparable(const Program &program) const override {
    return program.hasRandomOps() ? "DTensor draws other random numbers for each shard, by design"
                                  : "";
  }

  bool computes(mlir::Operation *operation) const override {
    TfOp op(operation);
    return op.info() && op.info()->family != "relayout" && !op.is("tf.Const");
  }

private:
  LazyWorker worker;
  LazyWorker dumper;
};

} // namespace

llvm::Expected<std::unique_ptr<LiveCompiler>> startDTensor(const LiveOptions &options) {
  auto compiler = std::make_unique<LiveDTensor>(options);
  if (llvm::Error error = compiler->start())
    return error;
  return compiler;
}

} // namespace shardcheck
