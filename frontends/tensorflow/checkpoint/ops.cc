#include "frontends/tensorflow/checkpoint/ops.h"

#include "frontends/tensorflow/checkpoint/bundle.h"
#include "frontends/tensorflow/placements.h"
#include "reference/tensor/real_parts.h"
#include "reference/tensor/tensor_text.h"

#include "llvm/Support/Regex.h"

namespace shardcheck {
namespace {

/// The names and slice specs of a save or a restore of `count` tensors.
std::vector<SavedTensor> listedTensors(const KernelCall &call, int64_t count) {
  require(call[1].size() == count && call[2].size() == count,
          "there are {0} tensors, but {1} names and {2} slice specs", count, call[1].size(),
          call[2].size());
  std::vector<SavedTensor> tensors;
  for (auto [name, spec] : llvm::zip(call[1].strings(), call[2].strings()))
    tensors.push_back({name, parseSliceSpec(spec)});
  return tensors;
}

/// A file holds the declared dtype. Which way a number is rounded to it may be a close call.
Tensor storable(const Tensor &value) {
  Tensor doubles = value.inDoubles();
  if (!value.isPrecise())
    return doubles;
  DType dtype = realPartOf(value.dtype());
  const Precise *part = precisePartsOf(value).data();
  changeRealParts(doubles, [&](double x) {
    auto error = static_cast<double>(part++->error());
    bool isClose = std::isfinite(x) && roundTo(dtype, x - error) != roundTo(dtype, x + error);
    return isClose ? x + (CloseCalls::settle(0) * error) : x;
  });
  return doubles;
}

void save(const KernelCall &call, FileSpace &files) {
  llvm::ArrayRef<Tensor> values = call.operands.drop_front(3);
  std::vector<SavedTensor> tensors = listedTensors(call, std::ssize(values));
  for (auto [tensor, value] : llvm::zip(tensors, values))
    tensor.value = storable(value);
  saveBundle(files, call[0].only<std::string>(), tensors);
}

Tensors restore(const KernelCall &call, FileSpace &files) {
  const auto &prefix = call[0].only<std::string>();
  Tensors results;
  for (const SavedTensor &tensor : listedTensors(call, call.op->getNumResults())) {
    Tensor value = restoreTensor(files, prefix, tensor.name, tensor.spec);
    auto declared = mlir::cast<mlir::ShapedType>(call.op->getResult(results.size()).getType());
    bool fits = value.dtype() == call.resultDType(results.size()) &&
                (!declared.hasStaticShape() || declared.getShape() == value.shape());
    if (!fits)
      fault("tensor '{0}' of {1} is {2}, but the program expects {3}", tensor.name,
            indexPath(prefix), typeText(value), declared);
    results.push_back(value);
  }
  return results;
}

void merge(const KernelCall &call, FileSpace &files, bool isGlobal) {
  const auto &destination = call[1].only<std::string>();
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>> prefixes;
  for (std::string prefix : call[0].strings()) {
    // Only expansion makes shards, so in a global program their names stand for the whole.
    if (isGlobal && !files.read(indexPath(prefix)))
      prefix = wholePrefixOf(prefix).value_or(prefix);
    if (files.read(indexPath(prefix)) || !call.op.boolAttr("allow_missing_files"))
      prefixes.insert(prefix);
  }
  require(!prefixes.empty(), "none of the checkpoints to merge into {0} exists", destination);
  mergeBundles(files, prefixes.getArrayRef(), destination);
}

Tensor shardedPrefixes(const KernelCall &call) {
  auto parse = [](auto parsed) {
    if (!parsed)
      fault("{0}", llvm::toString(parsed.takeError()));
    return *parsed;
  };
  const Limit &limit = limitsOf(call.op->getContext()).devices;
  Mesh mesh = parse(Mesh::parse(call[3].only<std::string>(), limit));
  auto layouts = llvm::map_to_vector(call[4].strings(), [&](const std::string &text) {
    return parse(Layout::parse(text, limit));
  });
  for (const Layout &layout : layouts)
    require(layout.mesh().numDevices() == mesh.numDevices(), "a layout is on another mesh");
  std::string count = llvm::itostr(mesh.numDevices());
  std::vector<std::string> prefixes;
  for (int64_t device = 0; device < mesh.numDevices(); ++device) {
    std::string number = llvm::itostr(device);
    if (llvm::any_of(layouts, [&](const Layout &l) {
          return (splitsTensor(l) ? toPlacement(l).firstHolderOf(device) : 0) == device;
        }))
      prefixes.push_back(llvm::formatv("{0}_dev-{1}{2}-of-{3}", call[0].only<std::string>(),
                                       std::string(count.size() - number.size(), '0'), number,
                                       count));
  }
  Shape shape{std::ssize(prefixes)};
  return {DType::String, shape, std::move(prefixes)};
}

} // namespace

Tensors runCheckpointOp(const OpCall &given) {
  KernelCall call{given.op, given.operands, given.host};
  FileSpace *files = call.host.files();
  if (call.op.is("tf.DTensorShardedPrefix"))
    return {shardedPrefixes(call)};
  if (call.op.is("tf.ShardedFilename"))
    return {Tensor::scalar<std::string>(
        DType::String, llvm::formatv("{0}-{1:d5}-of-{2:d5}", call[0].only<std::string>(),
                                     call[1].only<int64_t>(), call[2].only<int64_t>()))};
  require(files != nullptr, "this run has no files");
  if (call.op.is("tf.SaveV2"))
    save(call, *files);
  else if (call.op.is("tf.MergeV2Checkpoints"))
    merge(call, *files, call.host.deviceMesh().isEmpty());
  else
    return restore(call, *files);
  return {};
}

std::optional<std::string> wholePrefixOf(llvm::StringRef prefix) {
  static const llvm::Regex shard("^(.*)(_dev-[0-9]+-of-[0-9]+|_device_[0-9]+)$");
  llvm::SmallVector<llvm::StringRef, 3> groups;
  return shard.match(prefix, &groups) ? std::optional(groups[1].str()) : std::nullopt;
}

} // namespace shardcheck
