#include "conformance/rounding/near_ties.h"

#include "reference/math/movement.h"

namespace shardcheck {

void NearTies::startRun(bool isOpposite) {
  next = isOpposite ? std::optional<size_t>(0) : std::nullopt;
  if (!isOpposite)
    sides.clear();
}

void NearTies::onEquality(llvm::ArrayRef<Tensor> operands, Tensor &outcome) {
  // Operands of shapes that do not fit give one scalar.
  if (llvm::any_of(operands, [&](const Tensor &operand) {
        return operand.kind() != Kind::Real || operand.rank() > outcome.rank();
      }))
    return;
  Tensor left = kernels::broadcastTo(operands[0], outcome.shape());
  Tensor right = kernels::broadcastTo(operands[1], outcome.shape());
  std::vector<int8_t> now;
  for (auto [a, b] : llvm::zip(left.reals(), right.reals()))
    now.push_back(static_cast<int8_t>(int{a > b} - int{a < b}));
  if (!next) {
    sides.push_back(std::move(now));
    return;
  }
  size_t index = (*next)++;
  if (index >= sides.size() || sides[index].size() != now.size())
    return;
  std::vector<int64_t> outcomes = outcome.ints();
  for (auto [element, before, after] : llvm::zip(outcomes, sides[index], now))
    element ^= int64_t{before * after < 0};
  outcome = Tensor(outcome.dtype(), outcome.shape(), std::move(outcomes));
}

} // namespace shardcheck
