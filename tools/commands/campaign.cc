#include "fuzz/cluster_campaign.h"
#include "tools/fuzzing_command.h"

#include "llvm/Support/Threading.h"

namespace shardcheck {
namespace {

class Campaign final : public FuzzingCommand {
public:
  Campaign() : FuzzingCommand("campaign") {
    workers.jobs = llvm::hardware_concurrency().compute_thread_count();
  }

  void declare(Flags &flags) override {
    Flags::Flag scheduler = flags
                                .add("--scheduler", cluster.scheduler,
                                     "A Dask scheduler, instead of --jobs local workers")
                                .valueName("ADDRESS");
    flags
        .add("--dashboard", cluster.dashboardPort,
             "Serve the local cluster's dashboard on this port of 127.0.0.1")
        .valueName("PORT")
        .excludes(scheduler);
    flags.add("--connect-timeout", cluster.connectSeconds,
              "Seconds to wait for that scheduler, and for its first worker");
    flags
        .add("--worker-tool", cluster.workerTool,
             "Where its workers have shardcheck, if not on PATH")
        .valueName("PATH");
    flags.add("--range", cluster.range,
              "Runs in each task; without it 2000, or 100 with --opt or --against");
    FuzzingCommand::declare(flags);
  }

private:
  llvm::Error doRuns(const CampaignOptions &options, CampaignState &state) override {
    bool isOutside = !options.target.python.empty() || !options.target.compiler.command.empty();
    if (cluster.range == 0)
      cluster.range = isOutside ? 100 : 2000;
    if (cluster.workerTool.empty())
      cluster.workerTool = cluster.scheduler.empty() ? absoluteProgramName() : "shardcheck";
    cluster.ownTool = programName();
    cluster.python = target.python.path;
    cluster.flags = settings();
    cluster.flags.insert(cluster.flags.end(), {"--timeout", llvm::itostr(workers.seconds)});
    llvm::append_range(cluster.flags, limitWords());
    return runClusterCampaign(options, cluster, state);
  }

  ClusterOptions cluster;
};

} // namespace

const CommandInfo campaignCommand{
    "campaign", "Fuzz on a Dask cluster, and merge the findings by cause",
    "shardcheck campaign --seed 1 --runs 10000000 --scheduler tcp://scheduler:8786",
    createCommand<Campaign>};

} // namespace shardcheck
