#include "conformance/check/replicas.h"

#include "conformance/inputs/value_flow.h"
#include "conformance/rounding/distance.h"
#include "conformance/rounding/over_the_reals.h"
#include "frontends/front_end.h"
#include "support/source.h"

namespace shardcheck {
namespace {

/// Finds the first join that gives two devices clearly different values.
class JoinWatcher final : public Observer {
public:
  void afterOp(const Site &site, llvm::ArrayRef<Tensor>,
               llvm::MutableArrayRef<Tensor> results) override {
    constexpr double rounding = 0x1p-30;
    if (culprit || !site.semantics->has(Trait::JoinsShards))
      return;
    const Tensor &first =
        values.try_emplace({site.op, runs[{site.op, site.device}]++}, results.front())
            .first->second;
    if (distance(first, results.front()) > rounding * largestFinite(first))
      culprit = site.op;
  }

  mlir::Operation *culprit = nullptr;

private:
  /// By op and device, and by op and run.
  llvm::DenseMap<std::pair<mlir::Operation *, int64_t>, int64_t> runs;
  llvm::DenseMap<std::pair<mlir::Operation *, int64_t>, Tensor> values;
};

} // namespace

std::optional<Finding> findUnequalReplicas(const Program &program, const Trial &trial,
                                           const TrialRun &run, const NamedTensors &joined) {
  if (!trial.forcing.empty() || Differences(joined, run.outputs).empty())
    return std::nullopt;
  // Each device may have taken the terms of a sum in an order of its own.
  FoldedConstants none(program, program);
  Ruling ruling = ruleOverTheReals({program, program, trial, run, joined, run}, none);
  if (!ruling.isFault)
    return std::nullopt;
  Finding finding = std::move(ruling.finding);
  finding.kind = MismatchKind::Replica;
  finding.message = "replicas that were promised to be equal are not: " + finding.message +
                    " from device 0\nis a sum over a mesh axis missing, or should the result be "
                    "sharded along it?";
  JoinWatcher watcher;
  runTrial(program, trial, 0, &watcher);
  if (watcher.culprit) {
    finding.op = opName(watcher.culprit);
    finding.opDetail = "at the end of a part that is partitioned by hand";
    // The line that computes the value helps more than the one that calls the whole part.
    ValueFlow flow(program);
    mlir::Value computed = flow.traceUntil(watcher.culprit->getOperand(0), [&](mlir::Value value) {
      return flow.originalsOf(value).empty();
    });
    finding.source = computed ? pythonLine(computed.getLoc()) : "";
    if (finding.source.empty())
      finding.source = sourceOf(watcher.culprit->getLoc());
  }
  return finding;
}

} // namespace shardcheck
