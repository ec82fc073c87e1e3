#include "fuzz/campaign_folder.h"

#include "shardcheck/conformance/report/formats.h"
#include "support/error.h"
#include "support/text_file.h"
#include "support/whole_file.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

namespace shardcheck {

// `json::ObjectMapper` finds these by their arguments.
static bool fromJSON(const json::Value &value, FindingGroup &group, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("cause", group.cause) && fields.map("symptoms", group.symptoms) &&
         fields.map("count", group.count) && fields.map("report", group.report);
}

static bool fromJSON(const json::Value &value, CampaignState &state, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("settings", state.settings) && fields.map("next", state.next) &&
         fields.map("tally", state.tally) && fields.map("reach", state.reach.tallies) &&
         fields.map("groups", state.groups) && fields.mapOptional("skipped", state.skipped);
}

namespace {

constexpr int64_t stateFormatVersion = 1;

} // namespace

llvm::Error makeFolder(const std::string &path) {
  if (std::error_code error = fs::create_directories(path))
    return makeError("cannot make the folder {0}: {1}", path, error.message());
  return llvm::Error::success();
}

llvm::Expected<CampaignState> CampaignFolder::parseState(llvm::StringRef text) {
  llvm::Expected<json::Value> value = json::parse(text);
  if (!value)
    return value.takeError();
  if (const json::Object *object = value->getAsObject();
      !object || object->getInteger("format_version") != stateFormatVersion)
    return makeError("its format_version is not {0}, the one that this release reads",
                     stateFormatVersion);
  CampaignState state;
  json::Path::Root root;
  if (!fromJSON(*value, state, root))
    return root.getError();
  return state;
}

bool CampaignFolder::hasState() const { return fs::exists(path + "/" + stateFile); }

llvm::Expected<CampaignState> CampaignFolder::load(const Limits &limits) const {
  std::string name = path + "/" + stateFile.str();
  llvm::Expected<std::string> text = readUpToLimit(name, limits.fileBytes);
  if (!text)
    return makeError("cannot go on from {0}: {1}", name, llvm::toString(text.takeError()));
  if (llvm::Error error = requireUtf8(*text, "cannot go on from " + name))
    return error;
  llvm::StringRef contents = *text;
  contents.consume_front(byteOrderMark);
  llvm::Expected<CampaignState> state = parseState(contents);
  if (!state)
    return makeError("cannot go on from {0}: {1}", name, llvm::toString(state.takeError()));
  return state;
}

llvm::Error CampaignFolder::save(const CampaignState &state) const {
  json::Array groups;
  for (const FindingGroup &group : state.groups)
    groups.push_back(json::Object{{"cause", group.cause},
                                  {"symptoms", group.symptoms},
                                  {"count", group.count},
                                  {"report", group.report}});
  json::Object reach;
  for (const auto &[feature, tally] : state.reach.tallies)
    reach[feature] = tally;
  json::Object all{{"format_version", stateFormatVersion},
                   {"settings", jsonText(state.settings)},
                   {"next", state.next},
                   {"tally", state.tally},
                   {"reach", std::move(reach)},
                   {"groups", std::move(groups)}};
  if (!state.skipped.empty())
    all["skipped"] = objectOf(state.skipped);
  if (llvm::Error error = makeFolder(path))
    return error;
  return writeWholeFile(path + "/" + stateFile.str(),
                        llvm::formatv("{0}\n", json::Value(std::move(all))).str());
}

std::string CampaignFolder::folderOf(llvm::StringRef cause) const {
  constexpr size_t longest = 56;
  std::string name;
  for (char c : cause.take_front(longest))
    if (llvm::isAlnum(c) || !name.ends_with('-'))
      name += llvm::isAlnum(c) ? c : '-';
  return llvm::formatv("{0}/{1}-{2:x-6}", path, llvm::StringRef(name).trim('-'),
                       llvm::xxh3_64bits(cause) >> 40);
}

llvm::Error CampaignFolder::saveFinding(llvm::StringRef cause,
                                        const std::map<std::string, std::string> &files) const {
  std::string unfinished = path + "/.unfinished";
  std::ignore = fs::remove_directories(unfinished);
  if (llvm::Error error = makeFolder(unfinished))
    return error;
  for (const auto &[name, text] : files)
    if (llvm::Error error = writeWholeFile((unfinished + "/" + llvm::Twine(name)).str(), text))
      return error;
  std::string folder = folderOf(cause);
  std::ignore = fs::remove_directories(folder);
  if (std::error_code error = fs::rename(unfinished, folder))
    return makeError("cannot make the folder {0}: {1}", folder, error.message());
  return llvm::Error::success();
}

} // namespace shardcheck
