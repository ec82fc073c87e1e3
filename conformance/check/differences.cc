#include "conformance/check/differences.h"

#include "reference/tensor_text.h"

namespace shardcheck {
namespace {

std::string describeValue(const Tensor &value) { return value ? typeText(value) : "no value"; }

Finding wrongType(const std::string &output, MismatchKind kind, const std::string &expected,
                  const std::string &actual) {
  return {.kind = kind,
          .output = output,
          .expected = expected,
          .actual = actual,
          .message = output + ": expected " + expected + ", got " + actual};
}

/// The device whose comparison stands for this one's.
int64_t comparedInPlaceOf(const ShardedValue &value, int64_t device) {
  int64_t first = firstReplicaOf(value.layout, device);
  return value.shards[first].identicalTo(value.shards[device]) ? first : device;
}

} // namespace

Differences::Differences(const NamedTensors &expected, llvm::ArrayRef<Output> actual)
    : expected(expected) {
  llvm::StringSet<> present;
  for (const Output &output : actual) {
    present.insert(output.name);
    auto found = expected.find(output.name);
    if (!structural)
      compare(output, found == expected.end() ? Tensor() : found->second);
  }
  for (const auto &[name, value] : expected)
    if (!structural && !present.contains(name))
      structural =
          wrongType(name, name.starts_with("result") ? MismatchKind::Shape : MismatchKind::State,
                    describeValue(value), "no value");
}

void Differences::compare(const Output &output, const Tensor &whole) {
  const ShardedValue &value = output.value;
  bool hasValue = llvm::any_of(value.shards, [](const Tensor &shard) { return bool(shard); });
  if (!whole || !hasValue) {
    if (whole || hasValue)
      structural =
          wrongType(output.name, output.isVariable ? MismatchKind::State : MismatchKind::Shape,
                    describeValue(whole), describeValue(value.shards.front()));
    return;
  }
  try {
    Shape shape = value.globalShape();
    DType dtype = value.shards.front().dtype();
    if (ShapeRef(shape) != whole.shape() || dtype != whole.dtype())
      structural =
          wrongType(output.name, MismatchKind::Shape, typeText(whole), typeText(dtype, shape));
    for (int64_t device = 0; !structural && device < std::ssize(value.shards); ++device)
      if (comparedInPlaceOf(value, device) == device)
        compareShard(output, device, whole);
  } catch (const Fault &fault) {
    structural = wrongType(output.name, MismatchKind::Shape, typeText(whole),
                           std::string("shards that do not fit: ") + fault.what());
  }
}

void Differences::compareShard(const Output &output, int64_t device, const Tensor &whole) {
  const Tensor &shard = output.value.shards[device];
  require(shard.dtype() == whole.dtype(), "device {0} holds another dtype", device);
  Shape origin = output.value.originOf(device);
  if (whole.slice(origin, shard.shape()).identicalTo(shard))
    return;
  int64_t start = flatten(origin, whole.shape());
  int64_t inShard = 0;
  forEachIndex(shard.shape(), [&](ShapeRef index) {
    int64_t inWhole = start + flatten(index, whole.shape());
    if (double apart = distance(whole, inWhole, shard, inShard); apart > 0)
      elements.push_back({&output, device, inShard, inWhole, apart});
    ++inShard;
  });
}

Spread::Judgement Differences::judge(const Spread &spread, bool final) {
  using enum Spread::Judgement;
  if (structural)
    return spread.changesShape(structural->output) ? Jump : Unexplained;
  size_t jumps = 0;
  llvm::erase_if(elements, [&](const Element &element) {
    Spread::Judgement judgement =
        spread.judge(element.output->name, element.inWhole, element.distance);
    jumps += judgement == Jump;
    return judgement == Rounding;
  });
  if (elements.empty())
    return Rounding;
  return jumps == elements.size() || (final && jumps > 0) ? Jump : Unexplained;
}

Finding Differences::describe() const {
  if (structural)
    return *structural;
  const Element &first = elements.front();
  const Output &output = *first.output;
  const ShardedValue &value = output.value;
  WrongTensor tensor{expected.at(output.name), value, {}};
  for (const Tensor &shard : value.shards)
    tensor.isWrong.emplace_back(shard.size());
  for (const Element &element : elements)
    if (element.output == &output)
      tensor.isWrong[element.device][element.inShard] = true;

  int64_t wrongDevices = 0;
  bool someReplicaIsRight = false;
  for (auto [device, isWrong] : llvm::enumerate(tensor.isWrong)) {
    isWrong = tensor.isWrong[comparedInPlaceOf(value, device)];
    bool differs = llvm::is_contained(isWrong, true);
    wrongDevices += differs;
    someReplicaIsRight |= !differs && firstReplicaOf(value.layout, device) ==
                                          firstReplicaOf(value.layout, first.device);
  }

  Finding finding{.output = output.name,
                  .expected = elementText(tensor.expected, first.inWhole),
                  .actual = elementText(value.shards[first.device], first.inShard)};
  if (someReplicaIsRight)
    finding.kind = MismatchKind::Replica;
  else if (output.isVariable)
    finding.kind = MismatchKind::State;
  llvm::raw_string_ostream message(finding.message);
  message << (output.isVariable && output.name.starts_with("arg") ? "variable " : "")
          << output.name;
  if (tensor.expected.rank() > 0)
    message << shapeText(unflatten(first.inWhole, tensor.expected.shape()));
  if (!value.layout.isEmpty()) {
    finding.device = first.device;
    message << " on " << describeDevice(value.layout.mesh(), first.device);
  }
  message << ": expected " << finding.expected << ", got " << finding.actual;
  if (!value.layout.isEmpty())
    message << "; " << wrongDevices << " of " << value.shards.size() << " devices differ"
            << (wrongDevices == 1 ? "s" : "");
  finding.tensor = std::move(tensor);
  return finding;
}

} // namespace shardcheck
