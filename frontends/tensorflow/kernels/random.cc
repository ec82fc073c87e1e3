#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/domain.h"
#include "reference/math/operands.h"
#include "reference/math/random_words.h"

#include <numbers>

namespace shardcheck::kernels {
namespace {

using Counter = unsigned __int128;

/// TensorFlow's stream of random words: Philox 4x32-10 of consecutive counters.
class Stream {
public:
  Stream(uint64_t key, Counter counter) : key(key), counter(counter) {}

  /// The stream that a pair of seeds stands for.
  static Stream ofSeed(const Tensor &seed) {
    Shape seeds = listOf(seed, 2, "the seed");
    Stream scrambler(0x02461e29'3ec8f720, counterOf(seeds));
    uint64_t key = scrambler.next64();
    return {key, Counter(scrambler.next64()) << 64};
  }

  static Counter counterOf(ShapeRef words) {
    require(words.size() >= 2, "a counter needs two words");
    return (Counter(static_cast<uint64_t>(words[1])) << 64) | static_cast<uint64_t>(words[0]);
  }

  uint32_t next32() {
    if (used == 4) {
      block = philoxWords(key, counter++);
      used = 0;
    }
    return block[used++];
  }

  uint64_t next64() {
    uint64_t low = next32();
    return low | (static_cast<uint64_t>(next32()) << 32);
  }

  /// In [0, 1), with as many random bits as the dtype has after the point.
  double uniform(DType dtype) {
    uint64_t bits = dtype == DType::F64 ? std::rotl(next64(), 32) : next32();
    double step = epsilonOf(dtype);
    return static_cast<double>(bits % static_cast<uint64_t>(1 / step)) * step;
  }

  /// Two standard normal numbers, by the method of Box and Muller.
  std::array<double, 2> normals(DType dtype) {
    DType precision = dtype == DType::F64 ? dtype : DType::F32;
    double radius = std::sqrt(-2 * std::log(std::max(uniform(precision), 1e-7)));
    double angle = roundTo(precision, 2 * std::numbers::pi * uniform(precision));
    return {radius * std::sin(angle), radius * std::cos(angle)};
  }

  uint64_t key;
  Counter counter;

private:
  std::array<uint32_t, 4> block{};
  size_t used = 4;
};

/// What each output may use up where the number of words is not known beforehand.
constexpr int wordsReservedPerOutput = 256;
constexpr int64_t philoxAlgorithm = 1;

void requirePhilox(const Tensor &algorithm) {
  constexpr int64_t automatic = 3;
  if (scalarOf(algorithm) != philoxAlgorithm && scalarOf(algorithm) != automatic)
    throw Unsupported("Philox is the only random algorithm that is supported");
}

/// The V2 ops take a key, a counter and an algorithm where the others take a seed.
Stream streamOf(const KernelCall &call) {
  if (!call.op.name().ends_with("V2"))
    return Stream::ofSeed(call[1]);
  requirePhilox(call[3]);
  return {static_cast<uint64_t>(scalarOf(call[1])), Stream::counterOf(listOf(call[2]))};
}

DType resultOfKind(const KernelCall &call, Kind kind) {
  DType dtype = call.resultDType();
  require(kindOf(dtype) == kind, "the op cannot make {0}", nameOf(dtype));
  return dtype;
}

Tensors uniform(const KernelCall &call) {
  DType dtype = resultOfKind(call, Kind::Real);
  Stream stream = streamOf(call);
  Output<double> output(listOf(call[0]));
  std::generate_n(output.data(), output.size(), [&] { return stream.uniform(dtype); });
  return {output.finish(dtype)};
}

Tensors normal(const KernelCall &call) {
  DType dtype = resultOfKind(call, Kind::Real);
  Stream stream = streamOf(call);
  Output<double> output(listOf(call[0]));
  std::array<double, 2> pair{};
  for (int64_t i = 0; i < output.size(); ++i) {
    pair = i % 2 == 0 ? stream.normals(dtype) : pair;
    output[i] = pair[i % 2];
  }
  return {output.finish(dtype)};
}

/// Each group of outputs draws from its own part of the stream, until it has enough inside (-2, 2).
Tensors truncatedNormal(const KernelCall &call) {
  DType dtype = resultOfKind(call, Kind::Real);
  Stream first = streamOf(call);
  Output<double> output(listOf(call[0]));
  int64_t groupSize = dtype == DType::F64 ? 2 : 4;
  for (int64_t i = 0; i < output.size();) {
    Stream stream(first.key, first.counter + (Counter(i) * wordsReservedPerOutput / 4));
    for (int64_t end = std::min(i + groupSize, output.size()); i < end;)
      for (double sample : stream.normals(dtype))
        if (std::abs(sample) < 2 && i < end)
          output[i++] = sample;
  }
  return {output.finish(dtype)};
}

Tensors uniformBits(const KernelCall &call) {
  DType dtype = resultOfKind(call, Kind::Integer);
  Stream stream = streamOf(call);
  Output<uint64_t> output(listOf(call[0]));
  std::generate_n(output.data(), output.size(),
                  [&] { return byteWidth(dtype) == 8 ? stream.next64() : stream.next32(); });
  return {output.finish(dtype)};
}

Tensors uniformInt(const KernelCall &call) {
  int64_t low = scalarOf(call.operands.drop_back().back());
  int64_t high = scalarOf(call.operands.back());
  require(low < high, "minval {0} must be below maxval {1}", low, high);
  Output<uint64_t> output(uniformBits(call).front());
  for (int64_t i = 0; i < output.size(); ++i)
    output[i] = low + (output[i] % (static_cast<uint64_t>(high) - low));
  return {output.finish(call.resultDType())};
}

Shape wordsOf(Counter counter) {
  return {static_cast<int64_t>(counter), static_cast<int64_t>(counter >> 64)};
}

Tensors keyAndCounter(const KernelCall &call) {
  Stream stream = Stream::ofSeed(call[0]);
  return {Tensor::integers(DType::U64, static_cast<int64_t>(stream.key)),
          Tensor::integers(DType::U64, wordsOf(stream.counter))};
}

/// The state is the counter's two words, then the key.
Tensors readAndSkip(const KernelCall &call) {
  requirePhilox(call[1]);
  Tensor state = call.host.read(call[0]);
  Tensor before = state.slice(0, 3);
  Counter counter = Stream::counterOf(listOf(state));
  counter +=
      static_cast<Counter>(static_cast<uint64_t>(scalarOf(call[2])) * wordsReservedPerOutput);
  call.host.write(call[0],
                  state.withBlocks({{{0}, Tensor::integers(state.dtype(), wordsOf(counter))}}));
  return {before};
}

Tensors algorithm(const KernelCall &call) { return {Tensor::integer(DType::I32, philoxAlgorithm)}; }

} // namespace

llvm::ArrayRef<Kernel> randomKernels() {
  using enum Rounding;
  const RandomOperands seeded{.shape = 0, .seeds = {1}};
  const RandomOperands keyed{.shape = 0, .seeds = {1, 2}};
  static const Kernel kernels[] = {
      {"tf.RngReadAndSkip", readAndSkip},
      {"tf.StatelessRandomGetAlg", algorithm},
      {"tf.StatelessRandomGetKeyCounter", keyAndCounter},
      {"tf.StatelessRandomNormal", normal, Function, Decision::None, seeded},
      {"tf.StatelessRandomNormalV2", normal, Function, Decision::None, keyed},
      {"tf.StatelessRandomUniform", uniform, Exact, Decision::None, seeded},
      {"tf.StatelessRandomUniformFullInt", uniformBits, Exact, Decision::None, seeded},
      {"tf.StatelessRandomUniformFullIntV2", uniformBits, Exact, Decision::None, keyed},
      {"tf.StatelessRandomUniformInt", uniformInt, Exact, Decision::None, seeded},
      {"tf.StatelessRandomUniformIntV2", uniformInt, Exact, Decision::None, keyed},
      {"tf.StatelessRandomUniformV2", uniform, Exact, Decision::None, keyed},
      {"tf.StatelessTruncatedNormal", truncatedNormal, Function, Decision::None, seeded},
      {"tf.StatelessTruncatedNormalV2", truncatedNormal, Function, Decision::None, keyed},
  };
  return kernels;
}

} // namespace shardcheck::kernels
