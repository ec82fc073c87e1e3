#pragma once

#include "conformance/report/progress.h"
#include "fuzz/campaign.h"
#include "fuzz/campaign_claim.h"
#include "tools/shared_flags.h"

namespace shardcheck {

/// All that `fuzz` and `campaign` share: they differ only in who does the runs.
class FuzzingCommand : public Command {
public:
  explicit FuzzingCommand(std::string name) : name(std::move(name)) {}

  void declare(Flags &flags) override;
  llvm::Expected<Verdict> run() override;

protected:
  virtual llvm::Error doRuns(const CampaignOptions &options, CampaignState &state) = 0;
  /// The flags that, with its number, decide what a run does.
  std::vector<std::string> settings() const;

  WorkerFlags workers;
  TargetFlags target;

private:
  llvm::Error prepare();
  llvm::Error loadState();
  void showProgress();
  void conclude(Summary &summary) const;

  std::string name;
  int64_t runs = 0;
  double seconds = 0;
  int64_t start = 0;
  int64_t ops = 0;
  std::string folder;
  bool resume = false;
  bool fixedPipeline = false;
  DialectFlag dialect;
  CompareFlags compare;
  ReportFlags report;

  CampaignOptions options;
  CampaignState state;
  std::unique_ptr<FolderLock> lock;
  Progress progress;
  int64_t doneBefore = 0;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
};

} // namespace shardcheck
