#include "shardcheck/ir/mesh.h"

#include "shardcheck/support/limits.h"
#include "support/error.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <mutex>
#include <numeric>

namespace shardcheck {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral emptyMeshText = "empty_mesh";
constexpr llvm::StringLiteral xlaSpmdText = "use_xla_spmd";

llvm::SmallVector<StringRef> splitList(StringRef list) {
  llvm::SmallVector<StringRef> items;
  if (!list.empty())
    list.split(items, ',');
  return items;
}

llvm::Error parseIds(StringRef list, std::vector<int64_t> &ids) {
  for (StringRef item : splitList(list))
    if (item.trim().getAsInteger(10, ids.emplace_back()) || ids.back() < 0)
      return makeError("device id '{0}' is not a whole number", item);
  return llvm::Error::success();
}

std::vector<std::string> parseNames(StringRef list) {
  llvm::SmallVector<StringRef> names = splitList(list);
  return {names.begin(), names.end()};
}

llvm::Expected<int64_t> countDevices(llvm::ArrayRef<MeshDim> dims, const Limit &limit) {
  int64_t count = 1;
  llvm::StringSet<> names;
  for (const MeshDim &dim : dims) {
    if (dim.name.empty() || llvm::is_contained({"unsharded", "any", "match"}, dim.name))
      return makeError("'{0}' cannot name a mesh dimension", dim.name);
    if (!names.insert(dim.name).second)
      return makeError("mesh dimension '{0}' is named twice", dim.name);
    if (dim.size < 1)
      return makeError("mesh dimension '{0}' has size {1}", dim.name, dim.size);
    if (dim.size > limit.value / count)
      return makeError("{0}", limit.exceededBy(llvm::formatv("{0} x {1}", count, dim.size)));
    count *= dim.size;
  }
  return count;
}

/// The short form lists every device, so their number is bounded before memory is taken.
llvm::Error listDevices(MeshParts &parts, StringRef deviceType, const Limit &limit) {
  llvm::Expected<int64_t> count = countDevices(parts.dims, limit);
  if (!count)
    return count.takeError();
  parts.globalIds.resize(*count);
  std::iota(parts.globalIds.begin(), parts.globalIds.end(), 0);
  parts.localIds = parts.globalIds;
  for (int64_t id : parts.globalIds)
    parts.localDevices.push_back(
        llvm::formatv("/job:localhost/task:0/device:{0}:{1}", deviceType, id));
  return llvm::Error::success();
}

llvm::Expected<MeshParts> parseParts(StringRef text, const Limit &limit) {
  if (!text.contains('|') && text.contains_insensitive("PU:"))
    return MeshParts{
        .globalIds = {0}, .localIds = {0}, .localDevices = {text.str()}, .singleDevice = true};

  llvm::SmallVector<StringRef> fields;
  text.split(fields, '|');
  MeshParts parts{.name = fields.front().str(), .useXlaSpmd = fields.back() == xlaSpmdText};
  if (parts.useXlaSpmd)
    fields.pop_back();
  bool isShort = fields.size() == 3 && fields[2].starts_with("*");
  if (!isShort && fields.size() != 5 && fields.size() != 6)
    return makeError(
        "expected NAME|DIMENSIONS|GLOBAL_IDS|LOCAL_IDS|LOCAL_DEVICES or NAME|DIMENSIONS|*CPU");

  for (StringRef item : splitList(fields[1])) {
    auto [name, size] = item.split('=');
    MeshDim &dim = parts.dims.emplace_back(MeshDim{name.trim().str()});
    if (size.trim().getAsInteger(10, dim.size))
      return makeError("mesh dimension '{0}' is not NAME=SIZE", item);
  }
  if (isShort) {
    StringRef deviceType = fields[2].drop_front();
    if (!llvm::is_contained({"CPU", "GPU", "TPU"}, deviceType))
      return makeError("device type '{0}' is not CPU, GPU or TPU", deviceType);
    if (llvm::Error error = listDevices(parts, deviceType, limit))
      return error;
    return parts;
  }
  if (llvm::Error error = parseIds(fields[2], parts.globalIds))
    return error;
  if (llvm::Error error = parseIds(fields[3], parts.localIds))
    return error;
  parts.localDevices = parseNames(fields[4]);
  if (fields.size() == 6)
    parts.globalDevices = parseNames(fields[5]);
  return parts;
}

llvm::Error verifyParts(const MeshParts &parts, const Limit &limit) {
  llvm::Expected<int64_t> count = countDevices(parts.dims, limit);
  if (!count)
    return count.takeError();
  if (*count != std::ssize(parts.globalIds))
    return makeError("its dimensions make {0} devices, but it lists {1} global ids", *count,
                     parts.globalIds.size());
  if (parts.localIds.size() != parts.localDevices.size())
    return makeError("it lists {0} local ids but {1} local devices", parts.localIds.size(),
                     parts.localDevices.size());
  if (parts.localIds.size() > parts.globalIds.size())
    return makeError("it lists more local ids than global ones");
  if (!parts.globalDevices.empty() && *count != std::ssize(parts.globalDevices))
    return makeError("its dimensions make {0} devices, but it names {1}", *count,
                     parts.globalDevices.size());
  return llvm::Error::success();
}

std::string printDims(llvm::ArrayRef<MeshDim> dims) {
  return llvm::join(
      llvm::map_range(dims,
                      [](const MeshDim &dim) { return dim.name + "=" + std::to_string(dim.size); }),
      ",");
}

std::string print(const MeshParts &parts) {
  if (parts.singleDevice)
    return parts.localDevices.front();
  std::string text =
      llvm::formatv("{0}|{1}|{2:$[,]}|{3:$[,]}|{4}", parts.name, printDims(parts.dims),
                    llvm::iterator_range(parts.globalIds), llvm::iterator_range(parts.localIds),
                    llvm::join(parts.localDevices, ","));
  if (!parts.globalDevices.empty())
    text += "|" + llvm::join(parts.globalDevices, ",");
  if (parts.useXlaSpmd)
    text += "|" + xlaSpmdText.str();
  return text;
}

std::string deviceTypeOf(const MeshParts &parts) {
  const auto &names = parts.localDevices.empty() ? parts.globalDevices : parts.localDevices;
  for (StringRef type : {"TPU", "GPU", "CPU"})
    if (!names.empty() && StringRef(names.front()).rsplit('/').second.contains_insensitive(type))
      return type.str();
  return names.empty() ? "" : StringRef(names.front()).rsplit(':').first.take_back(3).upper();
}

} // namespace

Mesh::Mesh() {
  static const Storage empty{.text = emptyMeshText.str()};
  storage = &empty;
}

llvm::Expected<Mesh> Mesh::fromParts(MeshParts parts, const Limit &limit) {
  if (llvm::Error error = verifyParts(parts, limit))
    return error;
  std::string text = print(parts);

  static std::mutex mutex;
  static llvm::StringMap<Storage> interned;
  std::scoped_lock lock(mutex);
  auto [entry, isNew] = interned.try_emplace(text);
  if (isNew) {
    std::string deviceType = deviceTypeOf(parts);
    entry->second = {std::move(parts), std::move(text), std::move(deviceType)};
  }
  return Mesh(&entry->second);
}

llvm::Expected<Mesh> Mesh::parse(StringRef text, const Limit &limit) {
  text = text.trim();
  if (text == emptyMeshText)
    return Mesh();
  // Layout strings repeat their mesh in full.
  thread_local llvm::StringMap<Mesh> parsed;
  if (auto known = parsed.find(text);
      known != parsed.end() && known->second.numDevices() <= limit.value)
    return known->second;

  llvm::Expected<MeshParts> parts = parseParts(text, limit);
  llvm::Expected<Mesh> mesh = parts ? fromParts(std::move(*parts), limit) : parts.takeError();
  if (!mesh)
    return makeError("bad mesh '{0}': {1}", text, llvm::toString(mesh.takeError()));
  return parsed[text] = *mesh;
}

Mesh Mesh::grid(llvm::ArrayRef<MeshDim> dims, StringRef deviceType, StringRef name) {
  return llvm::cantFail(parse(name.str() + "|" + printDims(dims) + "|*" + deviceType.str()));
}

std::string Mesh::describe() const {
  if (isEmpty() || isSingleDevice())
    return str();
  std::string text = (parts().name.empty() ? "" : parts().name + " ") + printDims(dims());
  return deviceType() == "CPU" || deviceType().empty() ? text
                                                       : text + " (" + deviceType().str() + ")";
}

std::optional<int64_t> Mesh::dimIndex(StringRef name) const {
  for (auto [index, dim] : llvm::enumerate(dims()))
    if (dim.name == name)
      return index;
  return std::nullopt;
}

int64_t Mesh::dimSize(StringRef name) const {
  std::optional<int64_t> index = dimIndex(name);
  return index ? dims()[*index].size : 1;
}

} // namespace shardcheck
