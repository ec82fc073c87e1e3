#include "reference/interpreter/replica_memo.h"

#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

namespace shardcheck {
namespace {

/// Each device works out its own offsets and scalars, so those are told apart by what they hold.
bool isKnownByValue(const Tensor &tensor) {
  constexpr int64_t fewElements = 16;
  return tensor.kind() <= Kind::Complex && tensor.size() <= fewElements;
}

uint64_t keyOfCall(const Step &step, llvm::ArrayRef<Tensor> operands) {
  auto key = reinterpret_cast<uint64_t>(&step);
  for (const Tensor &operand : operands)
    if (!isKnownByValue(operand))
      key = mixBits(key, reinterpret_cast<uint64_t>(operand.address()));
    else if (isFloating(operand.dtype()))
      for (double x : realPartsOf(operand))
        key = mixBits(key, std::bit_cast<uint64_t>(x));
    else
      for (int64_t n : operand.ints())
        key = mixBits(key, n);
  return key;
}

bool areSameOperand(const Tensor &a, const Tensor &b) {
  return isKnownByValue(a)
             ? a.identicalTo(b)
             : a.sharesElementsWith(b) && a.dtype() == b.dtype() && a.shape() == b.shape();
}

} // namespace

const Tensors *ReplicaMemo::find(const Step &step, llvm::ArrayRef<Tensor> operands) const {
  auto found = entries.find(keyOfCall(step, operands));
  return found != entries.end() && found->second.step == &step &&
                 std::ranges::equal(found->second.operands, operands, areSameOperand)
             ? &found->second.results
             : nullptr;
}

void ReplicaMemo::add(const Step &step, llvm::ArrayRef<Tensor> operands, Tensors results) {
  constexpr int64_t overhead = 64;
  int64_t size = overhead;
  for (const Tensor &tensor : llvm::concat<const Tensor>(operands, results))
    size += tensor.size();
  uint64_t key = keyOfCall(step, operands);
  if (!entries
           .try_emplace(key,
                        Entry{&step, llvm::SmallVector<Tensor, 2>(operands), std::move(results)})
           .second)
    return;
  oldestFirst.emplace_back(key, size);
  for (elements += size; elements > mostElements; oldestFirst.pop_front()) {
    entries.erase(oldestFirst.front().first);
    elements -= oldestFirst.front().second;
  }
}

} // namespace shardcheck
