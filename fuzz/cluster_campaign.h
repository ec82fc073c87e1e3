#pragma once

#include "fuzz/campaign.h"

namespace shardcheck {

struct ClusterOptions {
  /// The Python that has Dask.
  std::string python;
  /// Empty for a local cluster, of as many workers as the campaign has.
  std::string scheduler;
  int connectSeconds = 30;
  /// Where a local cluster serves its dashboard; 0 for nowhere.
  int dashboardPort = 0;
  /// The runs in each task.
  int64_t range = 0;
  /// `shardcheck` as the workers call it, and as the user does.
  std::string workerTool;
  std::string ownTool;
  /// The flags of `fuzz`, but for `--start`, `--runs` and `--out`.
  std::vector<std::string> flags;
};

/// As `runCampaign`, but Dask workers run `fuzz` on ranges of runs. Ranges are merged in their
/// order, and each in one write of the state, so none is lost or counted twice whoever is killed.
llvm::Error runClusterCampaign(const CampaignOptions &options, const ClusterOptions &cluster,
                               CampaignState &state);

} // namespace shardcheck
