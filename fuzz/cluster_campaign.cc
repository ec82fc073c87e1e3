#include "fuzz/cluster_campaign.h"

#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/process/python_process.h"

#include "llvm/Support/Path.h"

namespace json = llvm::json;
using llvm::StringRef;

namespace shardcheck {
namespace {

using Clock = std::chrono::steady_clock;
using Files = std::map<std::string, std::string>;

constexpr const char *clusterSource =
#include "fuzz/cluster_source.inc"
    ;

/// How often a range is started before the campaign gives up, if its workers are told to stop.
constexpr int mostAttempts = 4;

struct Range {
  int64_t end = 0;
  int attempts = 0;
  /// What `fuzz` left, once it has done all of the range.
  std::optional<CampaignState> state;
  Files files;
};

Files filesOf(const json::Object &answer) {
  Files files;
  if (const json::Object *all = answer.getObject("files"))
    for (const auto &[path, hex] : *all)
      llvm::tryGetFromHex(hex.getAsString().value_or(""), files[path.str()]);
  return files;
}

Files filesInFolder(const Files &all, StringRef folder) {
  Files files;
  for (const auto &[path, text] : all)
    if (llvm::sys::path::parent_path(path) == folder)
      files[llvm::sys::path::filename(path).str()] = text;
  return files;
}

void replaceFirst(std::string &text, const std::string &from, const std::string &to) {
  if (size_t at = text.find(from); at != std::string::npos)
    text.replace(at, from.size(), to);
}

class Driver {
public:
  Driver(const CampaignOptions &options, const ClusterOptions &cluster, CampaignState &state,
         const CampaignFolder &folder, PythonProcess &dask)
      : options(options), cluster(cluster), state(state), folder(folder), dask(dask) {}

  llvm::Error run() {
    workers = dask.greeting().getInteger("workers").value_or(1);
    for (submitMore(); !ranges.empty() && !StopRequest::made(); submitMore()) {
      if (!dask.awaitMessage(std::chrono::milliseconds(500)))
        continue;
      llvm::Expected<json::Object> answer = dask.receive();
      if (llvm::Error error = answer ? take(*answer) : answer.takeError())
        return error;
      if (llvm::Error error = mergeFinished())
        return error;
    }
    return llvm::Error::success();
  }

private:
  /// One more than there are workers, so that none waits for the driver.
  void submitMore() {
    int64_t running = llvm::count_if(ranges, [](const auto &entry) { return !entry.second.state; });
    int64_t end = options.end.value_or(INT64_MAX);
    bool hasTime = !options.time || Clock::now() - started < *options.time;
    for (; hasTime && running <= workers && submitted < end; ++running) {
      int64_t start = submitted;
      submitted += std::min(cluster.range, end - start);
      ranges[start].end = submitted;
      submit(start);
    }
  }

  void submit(int64_t start) {
    Range &range = ranges[start];
    ++range.attempts;
    json::Array words{jsonText(cluster.workerTool), "fuzz",   "--start",
                      llvm::itostr(start),          "--runs", llvm::itostr(range.end - start)};
    for (const std::string &flag : cluster.flags)
      words.push_back(jsonText(flag));
    dask.send(json::Object{{"id", start}, {"words", std::move(words)}});
  }

  llvm::Error take(const json::Object &answer) {
    auto entry = ranges.find(answer.getInteger("id").value_or(-1));
    if (entry == ranges.end())
      return makeError("Dask answered a task that was not asked of it");
    auto &[start, range] = *entry;
    auto failure = [&](StringRef cause) {
      return makeError("runs {0} to {1} failed on a worker: {2}", start, range.end - 1,
                       cause.trim());
    };
    if (std::optional<StringRef> error = answer.getString("error"))
      return failure(*error);
    workers = answer.getInteger("workers").value_or(workers);
    range.files = filesOf(answer);
    StringRef errors = answer.getString("errors").value_or("");
    auto text = range.files.find(CampaignFolder::stateFile.str());
    if (text == range.files.end())
      return failure(errors);
    llvm::Expected<CampaignState> done = CampaignFolder::parseState(text->second);
    if (!done)
      return failure(llvm::toString(done.takeError()));
    if (done->next == range.end)
      range.state = std::move(*done);
    else if (range.attempts < mostAttempts)
      submit(start);
    else
      return failure(errors.empty() ? "it was stopped each time" : errors);
    return llvm::Error::success();
  }

  llvm::Error mergeFinished() {
    while (!ranges.empty()) {
      Range &range = ranges.begin()->second;
      if (!range.state)
        break;
      for (FindingGroup &group : range.state->groups)
        if (llvm::Error error = mergeGroup(std::move(group), range.files))
          return error;
      state.tally += range.state->tally;
      for (const auto &[feature, tally] : range.state->reach.tallies)
        state.reach.tallies[feature] += tally;
      for (const auto &[name, count] : range.state->skipped)
        state.skipped[name] += count;
      state.next = range.end;
      if (llvm::Error error = folder.save(state))
        return error;
      ranges.erase(ranges.begin());
      options.onProgress(state);
    }
    return llvm::Error::success();
  }

  llvm::Error mergeGroup(FindingGroup group, const Files &workersFiles) {
    auto known = std::ranges::find(state.groups, group.cause, &FindingGroup::cause);
    if (known != state.groups.end()) {
      known->count += group.count;
      for (const std::string &symptom : group.symptoms)
        if (!llvm::is_contained(known->symptoms, symptom))
          known->symptoms.push_back(symptom);
      return llvm::Error::success();
    }

    // The replay command must name the program where it now lies.
    Report &report = group.report;
    Files files = filesInFolder(workersFiles, llvm::sys::path::filename(report.name));
    std::string program = "/" + programFileOf(options.dialect);
    std::string theirs = shellCommand({cluster.workerTool, "check", report.name + program});
    report.name = folder.folderOf(group.cause);
    std::string ours = shellCommand({cluster.ownTool, "check", report.name + program});
    replaceFirst(report.reason, theirs, ours);
    for (Finding &finding : report.findings)
      replaceFirst(finding.replay, theirs, ours);
    files["report.txt"] = toText(report);
    if (llvm::Error error = folder.saveFinding(group.cause, files))
      return error;
    options.onFinding(state.groups.emplace_back(std::move(group)));
    return llvm::Error::success();
  }

  const CampaignOptions &options;
  const ClusterOptions &cluster;
  CampaignState &state;
  const CampaignFolder &folder;
  PythonProcess &dask;
  /// Those that are submitted and not merged, by their first run.
  std::map<int64_t, Range> ranges;
  int64_t submitted = state.next;
  int64_t workers = 1;
  Clock::time_point started = Clock::now();
};

} // namespace

llvm::Error runClusterCampaign(const CampaignOptions &options, const ClusterOptions &cluster,
                               CampaignState &state) {
  if (!options.folder)
    return makeError("a campaign on a cluster needs a folder");
  auto dask = PythonProcess::start(cluster.python, clusterSource,
                                   {cluster.scheduler, llvm::itostr(options.workers.count),
                                    llvm::itostr(cluster.connectSeconds),
                                    llvm::itostr(cluster.dashboardPort)});
  if (!dask)
    return dask.takeError();
  if (std::optional<StringRef> failure = (*dask)->greeting().getString("failure"))
    return makeError("cannot use {0}: {1}",
                     cluster.scheduler.empty() ? "a local cluster" : cluster.scheduler, *failure);
  llvm::Error error = Driver(options, cluster, state, *options.folder, **dask).run();
  (*dask)->finish(std::chrono::seconds(10));
  return error;
}

} // namespace shardcheck
