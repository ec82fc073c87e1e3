#pragma once

#include "conformance/target/outcome.h"
#include "fuzz/reach.h"

namespace shardcheck {

/// The failures that have one cause.
struct FindingGroup {
  std::string cause;
  /// The causes that its programs seemed to have before they were reduced.
  std::vector<std::string> symptoms;
  /// How many programs failed so.
  int64_t count = 0;
  /// Of the reduced program. The name is its folder, and the details are `outcome`, `ops`, `run`,
  /// `program_seed`, `ops_before` and `ops_after`.
  Report report;
};

/// All that a run of the fuzzer needs to go on.
struct CampaignState {
  /// The flags that decide what each run does.
  std::string settings;
  /// The first run that is not done.
  int64_t next = 0;
  Tally tally;
  Reach reach;
  std::vector<FindingGroup> groups;
  /// By known finding, how many failures were set aside.
  std::map<std::string, int64_t> skipped;
};

/// With those above it, unless it is there.
llvm::Error makeFolder(const std::string &path);

/// Where a campaign keeps its state and its findings. Each is written whole or not at all.
class CampaignFolder {
public:
  explicit CampaignFolder(std::string path) : path(std::move(path)) {}

  static constexpr llvm::StringLiteral stateFile = "campaign.json";
  static llvm::Expected<CampaignState> parseState(llvm::StringRef text);
  bool hasState() const;
  llvm::Expected<CampaignState> load(const Limits &limits) const;
  llvm::Error save(const CampaignState &state) const;

  /// The folder of the finding that has a cause.
  std::string folderOf(llvm::StringRef cause) const;
  /// Files by their names.
  llvm::Error saveFinding(llvm::StringRef cause,
                          const std::map<std::string, std::string> &files) const;

  std::string path;
};

} // namespace shardcheck
