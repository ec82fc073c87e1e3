#include "frontends/tensorflow/checkpoint/bundle.h"

#include "frontends/tensorflow/checkpoint/tensor_record.h"

namespace shardcheck {
namespace {

FileSpace::Contents contentsOf(llvm::StringRef bytes) {
  return llvm::MemoryBuffer::getMemBufferCopy(bytes);
}

/// Runs `work`, and says in any plain fault where it happened.
template <typename Work> auto within(const std::string &place, Work work) {
  try {
    return work();
  } catch (const Refused &) {
    throw;
  } catch (const Unsupported &error) {
    throw Unsupported(place + ": " + error.what());
  } catch (const Fault &error) {
    throw Fault(place + ": " + error.what());
  }
}

void addEntry(BundleIndex &index, const std::string &key, const BundleEntry &entry) {
  auto [existing, isNew] = index.entries.try_emplace(key, entry);
  if (isNew)
    return;
  BundleEntry &whole = existing->second;
  // A slice's key is a zero byte, the tensor's name, and a zero byte again.
  std::string name = key.front() == '\0' ? &key[1] : key;
  require(!whole.slices.empty() && !entry.slices.empty(), "{0}tensor '{1}' is stored twice",
          key.front() == '\0' ? "a slice of " : "", name);
  require(whole.dataType == entry.dataType && whole.shape == entry.shape,
          "the slices of tensor '{0}' differ in its type or shape", name);
  llvm::append_range(whole.slices, entry.slices);
}

void addTensor(BundleIndex &index, std::string &data, const SavedTensor &tensor) {
  require(!tensor.name.empty(), "a tensor has an empty name");
  BundleEntry entry{dataTypeOf(tensor.value.dtype()), Shape(tensor.value.shape())};
  std::string key = tensor.name;
  if (tensor.spec) {
    const auto &[fullShape, slice] = *tensor.spec;
    if (slice.shapeWithin(fullShape) != entry.shape)
      fault("tensor '{0}' has shape {1}, which is not that of its slice {2}", tensor.name,
            shapeText(entry.shape), slice.str());
    if (fullShape != entry.shape) {
      addEntry(index, key, {.dataType = entry.dataType, .shape = fullShape, .slices = {slice}});
      key = sliceKey(tensor.name, slice);
    }
  }
  entry.offset = std::ssize(data);
  entry.checksum = appendRecord(data, tensor.value);
  entry.size = std::ssize(data) - entry.offset;
  addEntry(index, key, entry);
}

Tensor readEntry(FileSpace &files, const std::string &prefix, const BundleIndex &index,
                 const BundleEntry &entry) {
  std::string path = dataPath(prefix, entry.shard, index.numShards);
  FileSpace::Contents file = files.read(path);
  require(file != nullptr, "{0} is missing", path);
  return within(path, [&] {
    llvm::StringRef bytes = file->getBuffer().substr(entry.offset, entry.size);
    require(std::ssize(bytes) == entry.size, "the file is cut short");
    return parseRecord(bytes, dtypeOfDataType(entry.dataType), entry.shape, entry.checksum);
  });
}

/// Faults unless the blocks cover each element of a shape exactly once.
void requireExactCover(ShapeRef shape, llvm::ArrayRef<std::pair<Shape, Tensor>> blocks) {
  int64_t stored = 0;
  std::vector<std::pair<Shape, Tensor>> marks;
  for (const auto &[begin, block] : blocks) {
    stored += block.size();
    marks.emplace_back(begin,
                       Tensor(DType::Bool, block.shape(), std::vector<int64_t>(block.size(), 1)));
  }
  int64_t wanted = numElements(shape);
  require(stored >= wanted, "a slice is missing: only {0} of {1} elements are stored", stored,
          wanted);
  int64_t covered = llvm::count(Tensor::zeros(DType::Bool, shape).withBlocks(marks).ints(), 1);
  require(covered == stored, "its slices overlap: {0} elements are stored more than once",
          stored - covered);
}

Tensor readSlice(FileSpace &files, const std::string &prefix, const BundleIndex &index,
                 const std::string &name, const BundleEntry &whole, const Slice &wanted) {
  Shape shape = wanted.shapeWithin(whole.shape);
  if (whole.slices.empty())
    return readEntry(files, prefix, index, whole).slice(wanted.begin, shape);
  std::vector<std::pair<Shape, Tensor>> blocks;
  const SliceFinder &finder =
      index.finders.try_emplace(name, whole.shape, whole.slices).first->second;
  for (const Slice *near : finder.near(wanted.begin, shape)) {
    const Slice &stored = *near;
    Shape storedShape = stored.shapeWithin(whole.shape);
    Shape inStored;
    Shape inWanted;
    Shape common;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      int64_t first = std::max(stored.begin[axis], wanted.begin[axis]);
      int64_t end =
          std::min(stored.begin[axis] + storedShape[axis], wanted.begin[axis] + shape[axis]);
      inStored.push_back(first - stored.begin[axis]);
      inWanted.push_back(first - wanted.begin[axis]);
      common.push_back(std::max<int64_t>(end - first, 0));
    }
    if (llvm::is_contained(common, 0))
      continue;
    auto entry = index.entries.find(sliceKey(name, stored));
    if (entry == index.entries.end() || entry->second.shape != storedShape ||
        entry->second.dataType != whole.dataType)
      fault("the entry of its slice {0} is missing or wrong", stored.str());
    blocks.emplace_back(inWanted,
                        readEntry(files, prefix, index, entry->second).slice(inStored, common));
  }
  requireExactCover(shape, blocks);
  return Tensor::zeros(dtypeOfDataType(whole.dataType), shape).withBlocks(blocks);
}

} // namespace

std::string indexPath(const std::string &prefix) { return prefix + ".index"; }

std::string dataPath(const std::string &prefix, int32_t shard, int32_t numShards) {
  return llvm::formatv("{0}.data-{1:d5}-of-{2:d5}", prefix, shard, numShards);
}

void saveBundle(FileSpace &files, const std::string &prefix, llvm::ArrayRef<SavedTensor> tensors) {
  BundleIndex index;
  std::string data;
  within(indexPath(prefix), [&] {
    for (const SavedTensor &tensor : tensors)
      addTensor(index, data, tensor);
  });
  files.write(dataPath(prefix, 0, 1), contentsOf(data));
  files.write(indexPath(prefix), contentsOf(index.serialize()));
  files.mergedPrefixes.erase(normalPath(prefix));
}

void mergeBundles(FileSpace &files, llvm::ArrayRef<std::string> prefixes,
                  const std::string &destination) {
  BundleIndex merged;
  std::vector<FileSpace::Contents> shards;
  std::vector<std::string> sources;
  for (const std::string &prefix : prefixes) {
    const BundleIndex &index = readIndex(files, prefix);
    auto firstShard = static_cast<int32_t>(shards.size());
    for (int32_t shard = 0; shard < index.numShards; ++shard) {
      const std::string &path = sources.emplace_back(dataPath(prefix, shard, index.numShards));
      require(shards.emplace_back(files.read(path)) != nullptr, "{0} is missing", path);
    }
    within(sources.emplace_back(indexPath(prefix)), [&] {
      for (auto [key, entry] : index.entries) {
        require(entry.shard >= 0 && entry.shard < index.numShards, "an entry names no data file");
        entry.shard += entry.slices.empty() ? firstShard : 0;
        addEntry(merged, key, entry);
      }
    });
  }
  for (const std::string &path : sources)
    files.remove(path);
  merged.numShards = static_cast<int32_t>(shards.size());
  for (auto [shard, contents] : llvm::enumerate(shards))
    files.write(dataPath(destination, static_cast<int32_t>(shard), merged.numShards), contents);
  files.write(indexPath(destination), contentsOf(merged.serialize()));
  files.mergedPrefixes.insert(normalPath(destination));
}

const BundleIndex &readIndex(FileSpace &files, const std::string &prefix) {
  FileSpace::Contents file = files.read(indexPath(prefix));
  require(file != nullptr, "there is no checkpoint file {0}", indexPath(prefix));
  std::shared_ptr<const BundleIndex> &index = files.parsedIndexes[file];
  if (!index)
    index = within(indexPath(prefix) + " is not a readable checkpoint index", [&] {
      return std::make_shared<const BundleIndex>(BundleIndex::parse(file->getBuffer()));
    });
  return *index;
}

Tensor restoreTensor(FileSpace &files, const std::string &prefix, const std::string &name,
                     const std::optional<SliceSpec> &spec) {
  return within("tensor '" + name + "' of " + indexPath(prefix), [&] {
    const BundleIndex &index = readIndex(files, prefix);
    auto found = index.entries.find(name);
    require(found != index.entries.end(), "the checkpoint has no such tensor");
    const BundleEntry &whole = found->second;
    if (spec && spec->fullShape != whole.shape)
      fault("it has shape {0}, but the program expects {1}", shapeText(whole.shape),
            shapeText(spec->fullShape));
    return readSlice(files, prefix, index, name, whole,
                     spec ? spec->slice : Slice::whole(whole.shape.size()));
  });
}

} // namespace shardcheck
