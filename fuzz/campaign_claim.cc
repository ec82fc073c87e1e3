#include "fuzz/campaign_claim.h"

#include "support/error.h"

#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace shardcheck {
namespace {

std::string numberedPath(int64_t number) {
  return CampaignClaim::defaultPath.str() + (number == 1 ? "" : "-" + llvm::itostr(number));
}

/// A state that cannot be read may be that of a later release.
bool holdsWork(const CampaignFolder &folder, const Limits &limits) {
  if (!folder.hasState())
    return false;
  std::optional<CampaignState> state = llvm::expectedToOptional(folder.load(limits));
  return !state || state->tally.total() > 0 || !state->groups.empty();
}

std::string defaultPathToResume(const std::string &settings, const Limits &limits) {
  std::string path = numberedPath(1);
  for (int64_t number = 1; fs::exists(numberedPath(number)); ++number)
    if (auto state = llvm::expectedToOptional(CampaignFolder(numberedPath(number)).load(limits));
        state && state->settings == settings)
      path = numberedPath(number);
  return path;
}

llvm::Expected<CampaignClaim> start(CampaignClaim claim) {
  if (llvm::Error error = claim.folder.save(claim.state))
    return error;
  return claim;
}

llvm::Expected<CampaignClaim> claimFreeDefault(const CampaignState &fresh, const Limits &limits) {
  for (int64_t number = 1;; ++number) {
    CampaignClaim claim{CampaignFolder(numberedPath(number)), fresh};
    if (llvm::Error error = FolderLock::take(claim.folder.path).moveInto(claim.lock))
      return error;
    if (claim.lock && !holdsWork(claim.folder, limits))
      return start(std::move(claim));
  }
}

} // namespace

llvm::Expected<std::unique_ptr<FolderLock>> FolderLock::take(const std::string &path) {
  if (llvm::Error error = makeFolder(path))
    return error;
  int descriptor = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0)
    return makeError("cannot open the folder {0}: {1}", path, std::strerror(errno));
  std::unique_ptr<FolderLock> lock(new FolderLock(descriptor));
  // The workers of a killed campaign share its lock, and take a moment to die.
  for (int tries = 0; tries < 10; ++tries) {
    // A file system without locks is no reason to refuse a campaign.
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
      return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return nullptr;
}

FolderLock::~FolderLock() { close(descriptor); }

llvm::Expected<CampaignClaim> CampaignClaim::make(const std::string &path,
                                                  const CampaignState &fresh, bool resumes,
                                                  const Limits &limits) {
  if (path.empty())
    return resumes ? make(defaultPathToResume(fresh.settings, limits), fresh, resumes, limits)
                   : claimFreeDefault(fresh, limits);
  if (resumes && !fs::exists(path))
    return makeError("cannot go on from {0}: there is no such folder", path);
  CampaignClaim claim{CampaignFolder(path), fresh};
  if (llvm::Error error = FolderLock::take(path).moveInto(claim.lock))
    return error;
  if (!claim.lock)
    return makeError("another run is using {0}; wait for it, or name another folder with --out",
                     path);
  if (!holdsWork(claim.folder, limits))
    return start(std::move(claim));
  if (!resumes)
    return makeError("{0} holds an earlier run; go on with --resume, name another folder with "
                     "--out, or delete it",
                     path);
  if (llvm::Error error = claim.folder.load(limits).moveInto(claim.state))
    return error;
  if (claim.state.settings != fresh.settings)
    return makeError("the run in {0} had other settings: {1}", path, claim.state.settings);
  return claim;
}

} // namespace shardcheck
