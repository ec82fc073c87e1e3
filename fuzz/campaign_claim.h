#pragma once

#include "fuzz/campaign_folder.h"

namespace shardcheck {

/// Keeps other campaigns out of a folder, until it is destroyed or its process ends.
class FolderLock {
public:
  /// Makes the folder if need be. Null if another process holds it.
  static llvm::Expected<std::unique_ptr<FolderLock>> take(const std::string &path);
  FolderLock(const FolderLock &) = delete;
  FolderLock &operator=(const FolderLock &) = delete;
  ~FolderLock();

private:
  explicit FolderLock(int descriptor) : descriptor(descriptor) {}

  int descriptor;
};

/// A folder that one campaign has to itself, with the state that it starts from.
struct CampaignClaim {
  static constexpr llvm::StringLiteral defaultPath = "shardcheck-findings";

  /// Never replaces the work of another campaign: a folder that holds some is resumed if `resumes`,
  /// and else refused. Without a path, a new campaign takes the first free one of `defaultPath`,
  /// `defaultPath-2`, ..., and a resumed one the last that has the settings of `fresh`.
  static llvm::Expected<CampaignClaim> make(const std::string &path, const CampaignState &fresh,
                                            bool resumes, const Limits &limits);

  CampaignFolder folder;
  /// It is saved already, so the campaign can be resumed however soon it is killed.
  CampaignState state;
  std::unique_ptr<FolderLock> lock;
};

} // namespace shardcheck
