// Random bits, in the order in which XLA's expansion of the op gives them.

#include "frontends/hlo/kernels/declared.h"
#include "frontends/hlo/kernels/families.h"
#include "reference/math/domain.h"
#include "reference/math/operands.h"
#include "reference/math/random_words.h"

namespace shardcheck::kernels {
namespace {

uint64_t joinedWords(uint32_t low, uint32_t high) { return low | (uint64_t{high} << 32); }

/// The state is a key and a counter of two words. Where it lacks the upper one, the key stands in.
void fillByPhilox(Output<uint64_t> &bits, bool isWide, Output<uint64_t> &state) {
  bool hasUpper = state.size() > 2;
  auto counter = (static_cast<unsigned __int128>(state[hasUpper ? 2 : 0]) << 64) | state[1];
  for (int64_t next = 0; next < bits.size();) {
    std::array<uint32_t, 4> words = philoxWords(state[0], counter++);
    for (size_t i = 0; i < words.size() && next < bits.size(); i += isWide ? 2 : 1)
      bits[next++] = isWide ? joinedWords(words[i], words[i + 1]) : words[i];
  }
  state[1] = static_cast<uint64_t>(counter);
  if (hasUpper)
    state[2] = static_cast<uint64_t>(counter >> 64);
}

/// A counter makes one wide element, or two narrow ones. Those are neighbours along the first axis
/// of even size, or else along the longest.
void fillByThreefry(Output<uint64_t> &bits, bool isWide, ShapeRef shape, Output<uint64_t> &state) {
  if (isWide || bits.size() <= 1) {
    for (int64_t i = 0; i < bits.size(); ++i) {
      auto [low, high] = threefryWords(state[0], state[1]++);
      bits[i] = joinedWords(low, high);
    }
    return;
  }
  const int64_t *split = llvm::find_if(shape, [](int64_t size) { return size % 2 == 0; });
  AxisView view(shape, (split == shape.end() ? llvm::max_element(shape) : split) - shape.begin());
  for (int64_t outer = 0; outer < view.outer; ++outer)
    for (int64_t along = 0; along < view.length; along += 2)
      for (int64_t inner = 0; inner < view.inner; ++inner) {
        auto [first, second] = threefryWords(state[0], state[1]++);
        int64_t position = (((outer * view.length) + along) * view.inner) + inner;
        bits[position] = first;
        if (along + 1 < view.length)
          bits[position + view.inner] = second;
      }
}

/// Gives the next state, and the bits. The CPU's default is Philox.
Tensors runRngBitGenerator(const OpCall &call) {
  llvm::StringRef algorithm = hlo::Op(call.op).word("algorithm");
  require(llvm::is_contained({"rng_default", "rng_philox", "rng_three_fry"}, algorithm),
          "unknown algorithm '{0}'", algorithm);
  require(call[0].dtype() == DType::U64 && call[0].rank() == 1 && call[0].size() >= 2,
          "the state must be a vector of two or more u64");
  ShapeRef shape = declaredShape(call.op, 1);
  DType dtype = call.resultDType(1);
  if (kindOf(dtype) != Kind::Integer)
    throw Unsupported("random bits are supported as integers only");
  Output<uint64_t> state(call[0]);
  Output<uint64_t> bits(shape);
  if (algorithm == "rng_three_fry")
    fillByThreefry(bits, byteWidth(dtype) == 8, shape, state);
  else
    fillByPhilox(bits, byteWidth(dtype) == 8, state);
  return {state.finish(DType::U64), bits.finish(dtype)};
}

} // namespace

llvm::ArrayRef<HloKernel> hloRandomKernels() {
  static const HloKernel kernels[] = {{"rng-bit-generator", 1, {.kernel = runRngBitGenerator}}};
  return kernels;
}

} // namespace shardcheck::kernels
