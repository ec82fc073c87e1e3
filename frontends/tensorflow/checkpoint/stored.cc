#include "frontends/tensorflow/checkpoint/stored.h"

#include "frontends/tensorflow/checkpoint/bundle.h"
#include "frontends/tensorflow/checkpoint/ops.h"
#include "support/error.h"
#include "support/whole_file.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace shardcheck {
namespace {

std::vector<std::string> writtenPrefixes(const FileSpace &files) {
  std::vector<std::string> prefixes;
  for (const auto &[path, contents] : files.changes())
    if (llvm::StringRef prefix = path; contents && prefix.consume_back(indexPath("")))
      prefixes.push_back(prefix.str());
  return prefixes;
}

NamedTensors readAll(FileSpace files) {
  std::map<std::string, std::vector<std::string>> shardsOf;
  for (const std::string &prefix : writtenPrefixes(files))
    if (std::optional<std::string> whole = wholePrefixOf(prefix))
      shardsOf[*whole].push_back(prefix);
  std::set<std::string> merged = files.mergedPrefixes;
  for (const auto &[whole, shards] : shardsOf) {
    bool wasMerged = merged.erase(whole) > 0;
    try {
      mergeBundles(files, shards, whole);
      for (const auto &[name, entry] : readIndex(files, whole).entries)
        if (wasMerged && !entry.slices.empty())
          restoreTensor(files, whole, name, std::nullopt);
    } catch (const Fault &) {
      require(!wasMerged, "{0} was merged before {1} was saved", whole, shards.front());
      throw;
    }
  }
  NamedTensors tensors;
  for (const std::string &prefix : writtenPrefixes(files)) {
    tensors["whether checkpoint " + prefix + " is merged"] =
        Tensor::integer(DType::Bool, merged.contains(prefix));
    for (const auto &[name, entry] : readIndex(files, prefix).entries)
      if (name.front() != '\0')
        tensors[llvm::formatv("tensor '{0}' of checkpoint {1}", name, prefix)] =
            restoreTensor(files, prefix, name, std::nullopt);
  }
  return tensors;
}

void replaceFile(FileSpace &files, const std::string &path, llvm::StringRef bytes) {
  std::string resolved = files.resolve(path);
  std::error_code noFolder =
      llvm::sys::fs::create_directories(llvm::sys::path::parent_path(resolved));
  require(!noFolder, "cannot write {0}: {1}", path, noFolder.message());
  if (llvm::Error error = writeWholeFile(resolved, bytes))
    fault("{0}", llvm::toString(std::move(error)));
}

/// The names of the data files depend on their count alone, so new ones could overwrite those of
/// the earlier checkpoint. The new one is therefore first put down under a count that is not in
/// use.
void commitBundle(FileSpace &files, const std::string &prefix) {
  BundleIndex index = readIndex(files, prefix);
  int32_t count = index.numShards;
  auto isOnDisk = [&](const std::string &path) {
    return llvm::sys::fs::exists(files.resolve(path));
  };
  auto putDown = [&](int32_t countInNames) {
    for (int32_t shard = 0; shard < count; ++shard)
      replaceFile(files, dataPath(prefix, shard, countInNames),
                  files.read(dataPath(prefix, shard, count))->getBuffer());
    index.numShards = countInNames;
    replaceFile(files, indexPath(prefix), index.serialize());
  };
  auto removeData = [&](int32_t countInNames) {
    for (int32_t shard = 0; shard < count; ++shard)
      std::ignore = llvm::sys::fs::remove(files.resolve(dataPath(prefix, shard, countInNames)));
  };
  int32_t spare = count;
  while (isOnDisk(dataPath(prefix, 0, spare)))
    ++spare;
  try {
    putDown(spare);
  } catch (const Fault &) {
    removeData(spare);
    throw;
  }
  if (spare != count) {
    putDown(count);
    removeData(spare);
  }
}

} // namespace

llvm::Expected<NamedTensors> storedTensors(const FileSpace &files) {
  try {
    return files.changes().empty() ? NamedTensors() : readAll(files);
  } catch (const Fault &fault) {
    return makeError("{0}", fault.what());
  }
}

llvm::Error commitCheckpoints(FileSpace &files) {
  try {
    for (const auto &[path, contents] : files.changes())
      files.resolve(path);
    for (const std::string &prefix : writtenPrefixes(files))
      commitBundle(files, prefix);
    for (const auto &[path, contents] : files.changes())
      if (!contents)
        std::ignore = llvm::sys::fs::remove(files.resolve(path));
    return llvm::Error::success();
  } catch (const Fault &fault) {
    return makeError("{0}", fault.what());
  }
}

} // namespace shardcheck
