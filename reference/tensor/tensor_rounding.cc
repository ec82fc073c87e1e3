// Rounds floats, and wraps integers, to a tensor's dtype.

#include "reference/tensor/real_parts.h"
#include "reference/tensor/tensor.h"
#include "support/parallel.h"

namespace shardcheck {
namespace {

constexpr auto nearestFloat = [](double x) -> double { return static_cast<float>(x); };

/// Calls `use(elements, round)` with a function that a compiler can vectorise, unless the dtype
/// holds all that a tensor can.
template <typename Use> void withRounding(const Tensor &tensor, Use use) {
  DType dtype = tensor.dtype();
  if (dtype == DType::F32)
    use(tensor.reals(), nearestFloat);
  else if (dtype == DType::F16 || dtype == DType::BF16)
    use(tensor.reals(), FloatRounding(dtype));
  else if (dtype == DType::Bool)
    use(tensor.ints(), [](int64_t n) -> int64_t { return n != 0; });
  else if (tensor.kind() == Kind::Integer && byteWidth(dtype) < 8)
    use(tensor.ints(), IntegerWrapping(dtype));
}

template <typename T, typename Round> bool changesAny(llvm::ArrayRef<T> elements, Round round) {
  constexpr size_t run = 256;
  uint64_t changedBits = 0;
  for (; !elements.empty() && changedBits == 0;
       elements = elements.drop_front(std::min(run, elements.size())))
    for (T element : elements.take_front(run))
      changedBits |= std::bit_cast<uint64_t>(round(element)) ^ std::bit_cast<uint64_t>(element);
  return changedBits != 0;
}

template <typename T, typename Round> void roundInto(T *to, llvm::ArrayRef<T> from, Round round) {
  forEachBlock(std::ssize(from), elementsOfBlock, [&](int64_t begin, int64_t end) {
    // A vectorised loop would take its slow path for two pointers that overlap.
    if (to == from.data())
      for (T &element : llvm::MutableArrayRef(to + begin, to + end))
        element = round(element);
    else
      std::transform(from.data() + begin, from.data() + end, to + begin, round);
  });
}

} // namespace

Tensor Tensor::rounded() const {
  if (!storage)
    return *this;
  if (isPrecise())
    return inDoubles().rounded();
  if (Tensor scalar = splatValue()) {
    Tensor near = scalar.rounded();
    return near.sharesElementsWith(scalar) ? *this : near.strided(shape(), Shape(rank(), 0));
  }
  Tensor result = *this;
  if (theDType == DType::C64 && changesAny(realPartsOf(*this), nearestFloat))
    changeRealParts(result, nearestFloat);
  withRounding(*this, [&]<typename T>(llvm::ArrayRef<T> elements, auto round) {
    if (!changesAny(elements, round))
      return;
    Buffer<T> near(elements.size());
    roundInto(near.data(), elements, round);
    result = {theDType, shape(), std::move(near)};
  });
  return result;
}

void Tensor::round() {
  if (!storage || storage->held > Held::Real || !storage->ownsElements || storage.use_count() > 1)
    *this = rounded();
  else
    withRounding(*this, []<typename T>(llvm::ArrayRef<T> elements, auto round) {
      roundInto(const_cast<T *>(elements.data()), elements, round);
    });
}

} // namespace shardcheck
