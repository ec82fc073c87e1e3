#include "conformance/rounding/differences.h"

#include "conformance/report/wrong_tensor.h"
#include "conformance/rounding/distance.h"
#include "reference/math/movement.h"
#include "reference/tensor/tensor_text.h"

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
  int64_t first = value.placement.firstHolderOf(device);
  return value.shards[first].identicalTo(value.shards[device]) ? first : device;
}

} // namespace

Differences::Differences(const NamedTensors &expected, llvm::ArrayRef<Output> actual,
                         double relative, double epsilons, double mostCancellation)
    : expected(expected), relative(relative), epsilons(epsilons),
      mostCancellation(mostCancellation) {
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
  if (structural)
    differing.clear();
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
      if (std::isfinite(relative) && comparedInPlaceOf(value, device) == device)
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
  if (shard.size() == 0 || (shard.shape() == whole.shape() && whole.identicalTo(shard)))
    return;
  double share = isFloating(whole.dtype()) ? relative + (epsilons * epsilonOf(whole.dtype())) : 0;
  std::optional<double> typical;
  auto isAllowed = [&, most = mostCancellation](double apart, double size) {
    if (apart <= share * size)
      return true;
    if (!typical)
      typical = typicalSize(whole.size(), [&](int64_t at) { return magnitudeAt(whole, at); });
    return apart <= share * (std::isinf(most) ? *typical : std::min(*typical, most * size));
  };
  bool areDoubles = whole.kind() == Kind::Real && !whole.isPrecise() && !shard.isPrecise();
  int64_t length = shard.rank() == 0 ? 1 : shard.dim(-1);
  Shape strides = stridesOf(whole.shape());
  int64_t inShard = 0;
  for (int64_t start : kernels::positionsOf(shard.shape().drop_back(shard.rank() > 0), strides,
                                            flatten(origin, whole.shape()))) {
    const double *wanted = areDoubles ? whole.reals().data() + start : nullptr;
    const double *got = areDoubles ? shard.reals().data() + inShard : nullptr;
    for (int64_t i = 0; i < length; ++i, ++inShard) {
      // Nearly all elements end here, unboxed.
      if (areDoubles && std::isfinite(wanted[i]) &&
          isAllowed(std::fabs(wanted[i] - got[i]), std::fabs(wanted[i])))
        continue;
      double apart = distance(whole, start + i, shard, inShard);
      if (apart > 0 && !isAllowed(apart, magnitudeAt(whole, start + i)))
        differing.push_back({&output, device, inShard, start + i, apart});
    }
  }
}

Finding Differences::describe() const {
  if (structural)
    return *structural;
  const Element &first = differing.front();
  const Output &output = *first.output;
  const ShardedValue &value = output.value;
  WrongTensor tensor{expected.at(output.name), value, {}};
  for (const Tensor &shard : value.shards)
    tensor.isWrong.emplace_back(shard.size());
  for (const Element &element : differing)
    if (element.output == &output)
      tensor.isWrong[element.device][element.inShard] = true;

  int64_t wrongDevices = 0;
  bool someReplicaIsRight = false;
  for (auto [device, isWrong] : llvm::enumerate(tensor.isWrong)) {
    isWrong = tensor.isWrong[comparedInPlaceOf(value, device)];
    bool differs = llvm::is_contained(isWrong, true);
    wrongDevices += differs;
    someReplicaIsRight |= !differs && value.placement.firstHolderOf(device) ==
                                          value.placement.firstHolderOf(first.device);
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
  if (!value.placement.isEmpty()) {
    finding.device = first.device;
    message << " on " << value.placement.mesh().describeDevice(first.device);
  }
  message << ": expected " << finding.expected << ", got " << finding.actual;
  if (!value.placement.isEmpty())
    message << "; " << wrongDevices << " of " << value.shards.size() << " devices differ"
            << (wrongDevices == 1 ? "s" : "");
  finding.tensor = std::make_shared<WrongTensor>(std::move(tensor));
  return finding;
}

} // namespace shardcheck
