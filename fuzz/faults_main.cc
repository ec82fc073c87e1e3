// Measures how many programs the fuzzer needs for each injected fault, and how small they get.

#include "fuzz/campaign.h"
#include "fuzz/faults/hunt.h"
#include "fuzz/faults/proof_hunt.h"
#include "support/error.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"

using namespace shardcheck;
namespace cl = llvm::cl;

namespace {

/// How many ops are left when the fuzzer has reduced the program that showed a fault.
llvm::Expected<int64_t> reducedSize(const faults::Sighting &sighting, uint64_t seed) {
  CampaignOptions options{
      .seed = seed, .end = *sighting.run + 1, .replicated = sighting.fault->isForTpu()};
  options.target.compiler.pipeline = "inject-fault{name=" + sighting.fault->name.str() + "}";
  CampaignState state{.next = *sighting.run};
  if (llvm::Error error = runCampaign(options, state))
    return error;
  if (state.groups.empty())
    return makeError("the fuzzer passes run {0}, which showed {1}", *sighting.run,
                     sighting.fault->name);
  return state.groups.front().report.details.getInteger("ops_after").value_or(0);
}

int64_t medianOf(std::vector<int64_t> values) {
  llvm::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

/// Gives the exit status.
int printProofTally(const faults::ProofTally &tally) {
  for (const std::string &failure : tally.failures)
    llvm::outs() << failure << "\n";
  for (const auto &[fault, count] : tally.differOtherwise)
    llvm::outs() << fault << ": " << count
                 << " are equal over the reals, and differ in another way\n";
  llvm::outs() << llvm::formatv("{0} faulty programs: {1} proved, {2} refuted or broken off\n",
                                tally.programs, tally.proved, tally.failures.size());
  return tally.failures.empty() ? 0 : 1;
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
  cl::opt<bool> noReduce("no-reduce", cl::desc("Do not reduce the programs"), cl::cat(ours));
  cl::opt<bool> list("list", cl::desc("Only name the faults"), cl::cat(ours));
  cl::opt<unsigned> proofs("proofs", cl::desc("Instead, try to prove so many faulty programs"),
                           cl::cat(ours));
  cl::opt<unsigned> firstRun("first-run", cl::desc("With --proofs, the run to start at"),
                             cl::cat(ours));
  cl::HideUnrelatedOptions(ours);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Fuzzes our pipeline with each injected fault. Exits with 1 unless all are found.\n");
  faults::registerFaultyPipeline();

  std::vector<const faults::InjectedFault *> chosen;
  for (const faults::InjectedFault &fault : faults::allFaults())
    if (llvm::Regex(filter).match(fault.name))
      chosen.push_back(&fault);
  if (list) {
    for (const faults::InjectedFault *fault : chosen)
      llvm::outs() << fault->name << "\n";
    return 0;
  }

  llvm::ExitOnError orExit("shardcheck-faults: ", 2);
  WorkerOptions workers{.count = std::max(1U, jobs.getValue())};
  if (proofs > 0)
    return printProofTally(
        orExit(faults::huntFalseProofs(chosen, seed, firstRun, proofs, workers)));
  constexpr const char *row = "{0,-36}{1,-14}{2,10}{3,9}{4,5}  {5}\n";
  llvm::outs() << llvm::formatv(row, "fault", "area", "programs", "changed", "ops", "kind");
  llvm::outs().flush();
  std::vector<int64_t> programs;
  std::vector<int64_t> ops;
  for (const faults::Sighting &sighting : orExit(faults::hunt(chosen, seed, runs, workers))) {
    std::string size = "-";
    std::string kind = sighting.run ? sighting.kind : "-";
    if (sighting.isFound())
      programs.push_back(*sighting.run + 1);
    if (sighting.isFound() && !noReduce)
      size = llvm::itostr(ops.emplace_back(orExit(reducedSize(sighting, seed))));
    if (!sighting.soundFailure.empty())
      kind = "the sound pipeline fails too: " + sighting.soundFailure;
    llvm::outs() << llvm::formatv(row, sighting.fault->name, sighting.fault->area,
                                  sighting.run ? llvm::itostr(*sighting.run + 1) : "not found",
                                  sighting.changed, size, kind);
    llvm::outs().flush();
  }
  llvm::outs() << llvm::formatv("{0} of {1} faults found; the median took {2} programs",
                                programs.size(), chosen.size(), medianOf(programs));
  if (!noReduce)
    llvm::outs() << llvm::formatv(", and has {0} ops", medianOf(ops));
  llvm::outs() << "\n";
  return !chosen.empty() && programs.size() == chosen.size() ? 0 : 1;
}
