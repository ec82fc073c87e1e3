#include "reference/interpreter/value_store.h"

#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck {
namespace {

/// A deferred value holds on to all that it will need, so a chain of them has to end.
constexpr int64_t longestDeferredChain = 64;
constexpr int64_t numSamples = 16;

/// Never the same twice, as inputs keep their names from one store to the next.
uint64_t newName() {
  static uint64_t count = 0;
  return mixBits(++count, 0) | 1;
}

/// A hash table keeps its two largest keys for itself, and 0 is no name.
uint64_t asName(uint64_t bits) { return (bits >> 1) | 1; }

int64_t bytesOf(const Tensor &tensor) {
  return tensor.size() *
         static_cast<int64_t>(tensor.kind() == Kind::Complex ? sizeof(Complex) : sizeof(double));
}

llvm::ArrayRef<uint8_t> bytesIn(const Tensor &tensor) {
  return tensor.visit([](auto elements) {
    return llvm::ArrayRef(reinterpret_cast<const uint8_t *>(elements.data()),
                          elements.size() * sizeof(elements.front()));
  });
}

/// Null unless the tensor is small, or a splat.
Tensor fewElementsOf(const Tensor &tensor) {
  return tensor.size() <= ValueStore::fewElements ? tensor : tensor.splatValue();
}

/// Nearly always the same for two tensors that differ by rounding alone.
uint64_t sampleOf(const Tensor &tensor) {
  constexpr int droppedBits = 38;
  auto sample = static_cast<uint64_t>(tensor.size());
  for (int64_t index = 0; index < numSamples; ++index) {
    uint64_t position = mixBits(index, 1) % tensor.size();
    // Round numbers are common, so the steps are put where none of those is.
    sample = mixBits(
        sample,
        isFloating(tensor.dtype())
            ? (std::bit_cast<uint64_t>(realPartsOf(tensor)[position]) + 0x1555555555) >> droppedBits
            : tensor.ints()[position]);
  }
  return sample;
}

/// The tolerance is that below which a difference in an output needs no measuring. Zeros, their
/// signs, infinities and NaN must be the same.
bool differByRoundingAlone(const Tensor &known, const Tensor &fresh) {
  constexpr double share = 0x1p-44;
  constexpr double mostCancellation = 0x1p24;
  if (known.kind() != fresh.kind() || known.size() != fresh.size())
    return false;
  if (!isFloating(known.dtype()))
    return known.ints() == fresh.ints();
  llvm::ArrayRef<double> a = realPartsOf(known);
  llvm::ArrayRef<double> b = realPartsOf(fresh);
  std::array<double, numSamples> sizes{};
  for (auto [index, size] : llvm::enumerate(sizes)) {
    double x = a[mixBits(index, 2) % a.size()];
    size = std::isfinite(x) ? std::fabs(x) : 0;
  }
  std::ranges::sort(sizes);
  double typical = sizes[numSamples / 2];
  for (size_t position = endOfEqualRuns(a, b); position < a.size(); ++position) {
    double size = std::fabs(a[position]);
    bool isNear = std::fabs(a[position] - b[position]) <
                  share * std::clamp(typical, size, mostCancellation * size);
    if (!isNear && std::bit_cast<uint64_t>(a[position]) != std::bit_cast<uint64_t>(b[position]))
      return false;
  }
  return true;
}

} // namespace

void ValueStore::beginRun(bool recalls) {
  ++run;
  onlyRecalls = recalls;
  usedInThisRun.clear();
}

void ValueStore::endRun(llvm::MutableArrayRef<Tensor *> outputs) {
  for (Tensor *output : outputs)
    if (*output && output->kind() <= Kind::Complex) {
      // What computes a deferred value goes with its program.
      if (!output->splatValue())
        output->visit([](auto) {});
      name(*output, /*keeps=*/false);
      if (auto found = kept.find(output->name()); found != kept.end())
        keptBytes -= std::exchange(found->second.bytes, 0);
      else if (!fewElementsOf(*output))
        insert(*output, 0);
    }
  std::vector<uint64_t> unused;
  for (const auto &[name, value] : kept)
    if (value.lastRun != run)
      unused.push_back(name);
  for (uint64_t name : unused)
    forget(name);
  evictable.assign(usedInThisRun.begin(), usedInThisRun.end());
}

void ValueStore::forget(uint64_t name) {
  auto found = kept.find(name);
  keptBytes -= found->second.bytes;
  llvm::erase(bySample[found->second.sample], name);
  kept.erase(found);
}

void ValueStore::keep(const Tensor &tensor, bool evicts) {
  if (fewElementsOf(tensor) || kept.contains(tensor.name()))
    return;
  for (; evicts && keptBytes + bytesOf(tensor) > mostBytes && !evictable.empty();
       evictable.pop_front())
    if (auto old = kept.find(evictable.front());
        old != kept.end() && old->second.lastRun != run && old->second.bytes > 0)
      forget(old->first);
  if (keptBytes + bytesOf(tensor) <= mostBytes)
    insert(tensor, bytesOf(tensor));
}

void ValueStore::insert(const Tensor &tensor, int64_t bytes) {
  keptBytes += bytes;
  uint64_t sample = sampleOf(tensor);
  kept[tensor.name()] = {tensor, sample, run, bytes};
  bySample[sample].push_back(tensor.name());
  usedInThisRun.push_back(tensor.name());
}

Tensor ValueStore::findKeptTwin(const Tensor &tensor) {
  constexpr size_t mostCandidates = 8;
  auto alike = bySample.find(sampleOf(tensor));
  if (alike == bySample.end())
    return {};
  for (uint64_t candidate : llvm::ArrayRef(alike->second).take_back(mostCandidates))
    if (differByRoundingAlone(kept.at(candidate).value, tensor))
      return recall({candidate, tensor.dtype(), Shape(tensor.shape())});
  return {};
}

uint64_t ValueStore::name(Tensor &tensor, bool keeps) {
  if (tensor.name() != 0)
    return tensor.name();
  if (Tensor few = fewElementsOf(tensor)) {
    tensor.setName(asName(mixBits(llvm::xxh3_64bits(bytesIn(few)), tensor.size())));
  } else if (Tensor twin = findKeptTwin(tensor)) {
    tensor = twin;
  } else {
    tensor.setName(asName(newName()));
    if (keeps)
      keep(tensor, /*evicts=*/true);
  }
  return tensor.name();
}

Tensor ValueStore::recall(const Record &record) {
  if (record.few)
    return record.few.size() == numElements(record.shape)
               ? record.few
               : record.few.strided(record.shape, Shape(record.shape.size(), 0));
  auto found = kept.find(record.name);
  if (found == kept.end())
    return record.latest.lock();
  if (std::exchange(found->second.lastRun, run) != run)
    usedInThisRun.push_back(record.name);
  return found->second.value.reshaped(record.shape).retagged(record.dtype);
}

Tensors ValueStore::computeNew(llvm::SmallVector<Record, 1> &records,
                               llvm::ArrayRef<Tensor> operands, Cost cost, const Compute &compute) {
  bool isTrivial =
      llvm::all_of(operands, [](const Tensor &operand) { return bool(fewElementsOf(operand)); });
  if (onlyRecalls && !isTrivial && cost != Cost::Low)
    throw NewValue();
  Tensors values = compute(operands);
  for (Tensor &value : values) {
    if (value.name() == 0 && !fewElementsOf(value)) {
      *computed += value.size();
      if (onlyRecalls)
        throw NewValue();
    }
    name(value, cost != Cost::Low);
    records.push_back({value.name(), value.dtype(), Shape(value.shape()), fewElementsOf(value),
                       Tensor::Weak(value)});
  }
  for (const Tensor &operand : cost == Cost::Highest ? operands : llvm::ArrayRef<Tensor>())
    keep(operand, /*evicts=*/true);
  return values;
}

Tensors ValueStore::computeAgain(llvm::MutableArrayRef<Record> records,
                                 llvm::ArrayRef<Tensor> operands, Cost cost,
                                 const Compute &compute) {
  int64_t depth = 1;
  for (const Tensor &operand : operands)
    depth = std::max(depth, operand.deferredDepth() + 1);
  Tensors values;
  if (onlyRecalls || (cost == Cost::Low && depth <= longestDeferredChain)) {
    for (auto [position, record] : llvm::enumerate(records))
      values.push_back(Tensor::deferred(record.dtype, record.shape, depth,
                                        [compute, position, computed = computed,
                                         refuses = onlyRecalls, operands = Tensors(operands)] {
                                          if (refuses)
                                            throw NewValue();
                                          Tensor value = compute(operands)[position];
                                          *computed += value.size();
                                          return value;
                                        }));
  } else {
    values = compute(operands);
  }
  for (auto [value, record] : llvm::zip(values, records)) {
    if (value.name() == 0)
      value.setName(record.name);
    record.latest = Tensor::Weak(value);
    if (!value.isPending())
      *computed += value.size();
    if (cost != Cost::Low && !value.isPending())
      keep(value, /*evicts=*/false);
  }
  return values;
}

Tensors ValueStore::resultsOf(uint64_t op, llvm::ArrayRef<Tensor> given, Cost cost,
                              const Compute &compute) {
  llvm::SmallVector<Tensor, 4> operands(given);
  uint64_t key = op;
  for (Tensor &operand : operands) {
    key = mixBits(mixBits(key, name(operand, /*keeps=*/true)),
                  static_cast<uint64_t>(operand.dtype()));
    for (int64_t size : operand.shape())
      key = mixBits(key, size);
  }
  auto known = results.find(key);
  if (known == results.end()) {
    llvm::SmallVector<Record, 1> records;
    Tensors values = computeNew(records, operands, cost, compute);
    results[key] = std::move(records);
    return values;
  }
  Tensors values;
  for (const Record &record : known->second) {
    // A reshape or a copy has its operand's elements.
    const Tensor *same = std::ranges::find(operands, record.name, &Tensor::name);
    values.push_back(same != operands.end() && same->kind() == kindOf(record.dtype)
                         ? same->reshaped(record.shape).retagged(record.dtype)
                         : recall(record));
    if (!values.back())
      return computeAgain(known->second, operands, cost, compute);
  }
  return values;
}

ShardedValue ValueStore::split(const Tensor &input, const Placement &placement) {
  Split &known = splits[input.address()];
  if (known.input && known.input.shape() == input.shape() && known.input.dtype() == input.dtype() &&
      known.shards.placement == placement)
    return known.shards;
  known = {input, ShardedValue::split(input, placement)};
  for (Tensor &shard : known.shards.shards)
    if (shard.kind() <= Kind::Complex)
      name(shard, /*keeps=*/false);
  return known.shards;
}

} // namespace shardcheck
