// Measures how many programs the fuzzer needs for each injected fault, and how small they get.

#include "fuzz/campaign.h"
#include "fuzz/faults/faults.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"

using namespace shardcheck;
namespace cl = llvm::cl;

namespace {

struct Measurement {
  int64_t programs;
  int64_t ops;
  /// `value`, `deadlock`
  llvm::StringRef kind;
};

/// Absent if the fault is not found. A failure that the sound pipeline has too does not count.
llvm::Expected<std::optional<Measurement>> measure(const faults::InjectedFault &fault,
                                                   CampaignOptions options) {
  options.replicated = fault.stage == faults::Stage::Clustered;
  options.variesPipeline = false;
  options.stopsAtFirstFinding = true;
  CampaignOptions sound = options;
  options.target.compiler.pipeline = "inject-fault{name=" + fault.name.str() + "}";
  for (CampaignState state; state.next < *options.end; state.groups.clear()) {
    if (llvm::Error error = runCampaign(options, state))
      return error;
    if (state.groups.empty())
      break;
    sound.end = state.next;
    CampaignState control{.next = state.next - 1};
    if (llvm::Error error = runCampaign(sound, control))
      return error;
    const Report &found = state.groups.front().report;
    if (control.groups.empty())
      return Measurement{state.next, found.details.getInteger("ops_after").value_or(0),
                         found.findings.empty() ? "refusal" : nameOf(found.findings.front().kind)};
  }
  return std::nullopt;
}

int64_t medianOf(std::vector<int64_t> values) {
  llvm::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace

int main(int argc, char **argv) {
  cl::OptionCategory ours("Options");
  cl::opt<std::string> filter("filter", cl::desc("Only the faults whose names match"),
                              cl::init("."), cl::cat(ours));
  cl::opt<uint64_t> seed("seed", cl::desc("The fuzzer's seed"), cl::cat(ours));
  cl::opt<unsigned> runs("runs", cl::desc("Programs for each fault, at most"), cl::init(20000),
                         cl::cat(ours));
  cl::opt<unsigned> jobs("jobs", cl::desc("Programs to check at a time"), cl::init(1),
                         cl::cat(ours));
  cl::opt<bool> list("list", cl::desc("Only name the faults"), cl::cat(ours));
  cl::HideUnrelatedOptions(ours);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Fuzzes our pipeline with each injected fault. Exits with 1 unless 95% are found.\n");
  faults::registerFaultyPipeline();

  llvm::ExitOnError orExit("shardcheck-faults: ", 2);
  constexpr const char *row = "{0,-34}{1,-14}{2,10}{3,5}  {4}\n";
  if (!list)
    llvm::outs() << llvm::formatv(row, "fault", "area", "programs", "ops", "kind");
  std::vector<int64_t> programs;
  std::vector<int64_t> ops;
  size_t tried = 0;
  for (const faults::InjectedFault &fault : faults::allFaults()) {
    if (!llvm::Regex(filter).match(fault.name))
      continue;
    ++tried;
    if (list) {
      llvm::outs() << fault.name << "\n";
      continue;
    }
    std::optional<Measurement> found = orExit(measure(
        fault, {.seed = seed, .end = runs, .workers = {.count = std::max(1U, jobs.getValue())}}));
    if (found) {
      programs.push_back(found->programs);
      ops.push_back(found->ops);
      llvm::outs() << llvm::formatv(row, fault.name, fault.area, found->programs, found->ops,
                                    found->kind);
    } else {
      llvm::outs() << llvm::formatv(row, fault.name, fault.area, "not found", "", "-");
    }
    llvm::outs().flush();
  }
  if (list)
    return 0;
  llvm::outs() << llvm::formatv(
      "{0} of {1} faults found; the median took {2} programs, and has {3} ops\n", ops.size(), tried,
      medianOf(programs), medianOf(ops));
  return tried > 0 && 100 * ops.size() >= 95 * tried ? 0 : 1;
}
