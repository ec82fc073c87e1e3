#include "reference/math/sorting.h"

#include "reference/math/domain.h"
#include "reference/math/operands.h"
#include "reference/math/scalar_math.h"
#include "reference/tensor/real_parts.h"
#include "support/random_bits.h"

namespace shardcheck::kernels {
namespace {

constexpr double effortOfComparison = 10;

/// A stretch of positions that is yet to be sorted, and is still in ascending order.
using Unsorted = llvm::MutableArrayRef<int64_t>;

/// Scattered, so that no regular input takes quadratic time.
int64_t pivotOf(Unsorted part) { return part[mixBits(part.front(), part.size()) % part.size()]; }

/// One level of a stable quicksort, for all parts at once. Gives the parts that are left.
std::vector<Unsorted> partitionAll(llvm::ArrayRef<Unsorted> parts, Relation precedes) {
  // Of an element and the pivot, the later one comes first only if it precedes the other.
  std::vector<int64_t> later;
  std::vector<int64_t> earlier;
  for (Unsorted part : parts)
    for (int64_t pivot = pivotOf(part); int64_t position : part)
      if (position != pivot) {
        later.push_back(std::max(position, pivot));
        earlier.push_back(std::min(position, pivot));
      }
  countEffort(effortOfComparison * static_cast<double>(later.size()));
  Tensor answers = precedes(later, earlier);
  requireFlags(answers, std::ssize(later));
  const int64_t *swaps = answers.ints().data();
  std::vector<Unsorted> left;
  std::vector<int64_t> after;
  for (Unsorted part : parts) {
    int64_t pivot = pivotOf(part);
    size_t numBefore = 0;
    after.clear();
    for (int64_t position : part) {
      if (position == pivot)
        continue;
      if ((*swaps++ != 0) == (position > pivot))
        part[numBefore++] = position;
      else
        after.push_back(position);
    }
    part[numBefore] = pivot;
    llvm::copy(after, part.begin() + numBefore + 1);
    for (Unsorted side : {part.take_front(numBefore), part.take_back(after.size())})
      if (side.size() > 1)
        left.push_back(side);
  }
  return left;
}

} // namespace

std::vector<int64_t> sortedPositions(ShapeRef shape, int64_t axis, Relation precedes) {
  AxisView view(shape, axis);
  std::vector<int64_t> lines(numElements(shape));
  if (lines.empty())
    return lines;
  std::vector<Unsorted> parts;
  int64_t *next = lines.data();
  view.forEachLine([&](int64_t start) {
    if (view.length > 1)
      parts.emplace_back(next, view.length);
    for (int64_t i = 0; i < view.length; ++i)
      *next++ = start + (i * view.inner);
  });
  while (!parts.empty())
    parts = partitionAll(parts, precedes);
  std::vector<int64_t> positions(lines.size());
  next = lines.data();
  view.forEachLine([&](int64_t start) {
    for (int64_t i = 0; i < view.length; ++i)
      positions[start + (i * view.inner)] = *next++;
  });
  return positions;
}

std::optional<std::vector<int64_t>> positionsByKey(const Tensor &keys, int64_t axis,
                                                   bool descends) {
  if (keys.isPrecise() || (keys.kind() != Kind::Integer && keys.kind() != Kind::Real) ||
      llvm::any_of(realPartsOf(keys), isNaN<double>))
    return std::nullopt;
  AxisView view(keys.shape(), axis);
  std::vector<int64_t> positions(keys.size());
  if (positions.empty())
    return positions;
  countEffort(effortOfComparison * static_cast<double>(keys.size()) * std::log2(view.length) / 2);
  visitIn<Ints | Reals>(keys, [&]<typename T>(llvm::ArrayRef<T> x) {
    // A line that descends is sorted with its last element first, and then read backwards.
    int64_t step = descends ? -view.inner : view.inner;
    std::vector<std::pair<T, int64_t>> line(view.length);
    view.forEachLine([&](int64_t start) {
      start += descends ? (view.length - 1) * view.inner : 0;
      for (int64_t i = 0; i < view.length; ++i)
        line[i] = {x[start + (i * step)], i};
      std::ranges::sort(line);
      for (int64_t i = 0; i < view.length; ++i)
        positions[start + (i * step)] = start + (line[i].second * step);
    });
  });
  return positions;
}

std::vector<int64_t> extremePositions(const Tensor &keys, int64_t k, bool largest) {
  AxisView view(keys.shape(), -1);
  require(k >= 0 && k <= view.length, "cannot take {0} of {1} elements", k, view.length);
  std::vector<int64_t> positions;
  // An empty tensor's axis may be longer than any buffer.
  std::vector<int64_t> order(keys.size() == 0 ? 0 : view.length);
  countEffort(effortOfComparison * static_cast<double>(keys.size()) * std::log2(k + 1));
  visitIn<Ordered>(keys, [&](auto x) {
    auto beats = [&](int64_t a, int64_t b) {
      if (!largest)
        std::swap(a, b);
      return x[a] > x[b] || (isNaN(x[a]) && !isNaN(x[b]));
    };
    view.forEachLine([&](int64_t start) {
      std::iota(order.begin(), order.end(), start);
      std::partial_sort(order.begin(), order.begin() + k, order.end(), [&](int64_t a, int64_t b) {
        return beats(a, b) || (a < b && !beats(b, a));
      });
      positions.insert(positions.end(), order.begin(), order.begin() + k);
    });
  });
  return positions;
}

Tensors withIndices(const Tensor &tensor, llvm::ArrayRef<int64_t> positions, int64_t k,
                    DType indexType) {
  Shape shape = joined({tensor.shape().drop_back(), k});
  std::vector<int64_t> indices = positions.vec();
  for (int64_t length = tensor.dim(-1); int64_t &index : indices)
    index %= length;
  return {tensor.take(positions, shape), Tensor(indexType, shape, std::move(indices))};
}

} // namespace shardcheck::kernels
