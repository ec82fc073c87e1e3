#include "conformance/check/spread.h"

#include "reference/random_bits.h"

#include <cmath>

namespace shardcheck {
namespace {

/// A few nudged runs show the size of an error, not its worst case.
constexpr double safetyFactor = 4;

double distanceOf(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b)))
    return 0;
  return std::isfinite(a) && std::isfinite(b) ? std::fabs(a - b) : HUGE_VAL;
}

double magnitudeAt(const Tensor &tensor, int64_t position) {
  if (!isFloating(tensor.dtype()))
    return 0;
  double size = tensor.kind() == Kind::Real ? std::fabs(tensor.reals()[position])
                                            : std::abs(tensor.complexes()[position]);
  return std::isfinite(size) ? size : 0;
}

/// Among many elements, some hardly move by chance, however many runs are made. The median, of a
/// sample, stands in for those; few elements need no such help.
double typicalOf(llvm::ArrayRef<double> moves) {
  constexpr size_t sampleSize = 256;
  if (moves.size() < sampleSize)
    return 0;
  std::array<double, sampleSize> sample{};
  for (auto [index, move] : llvm::enumerate(sample))
    move = moves[mixBits(index, 0) % moves.size()];
  std::ranges::nth_element(sample, sample.begin() + (sampleSize / 2));
  return sample[sampleSize / 2];
}

} // namespace

double distance(const Tensor &a, int64_t inA, const Tensor &b, int64_t inB) {
  switch (a.kind()) {
  case Kind::Real:
    return distanceOf(a.reals()[inA], b.reals()[inB]);
  case Kind::Complex: {
    Complex x = a.complexes()[inA];
    Complex y = b.complexes()[inB];
    // Which parts of an overflowed product are NaN and which infinite depends on the order.
    if (!std::isfinite(std::abs(x)) && !std::isfinite(std::abs(y)))
      return 0;
    return std::max(distanceOf(x.real(), y.real()), distanceOf(x.imag(), y.imag()));
  }
  case Kind::String:
    return a.strings()[inA] == b.strings()[inB] ? 0 : HUGE_VAL;
  case Kind::Variant:
    break;
  default:
    return a.ints()[inA] == b.ints()[inB] ? 0 : HUGE_VAL;
  }
  const TensorList &first = a.lists()[inA];
  const TensorList &second = b.lists()[inB];
  double largest = first.size() == second.size() ? 0 : HUGE_VAL;
  for (auto [x, y] : llvm::zip(first, second)) {
    if (!x || !y || x.dtype() != y.dtype() || x.shape() != y.shape())
      largest = x.identicalTo(y) ? largest : HUGE_VAL;
    else
      for (int64_t position = 0; position < x.size(); ++position)
        largest = std::max(largest, distance(x, position, y, position));
  }
  return largest;
}

void Spread::add(const NamedTensors &plain, const NamedTensors *nudged, double nudge) {
  ++runs;
  amplitude = std::max(amplitude, nudge);
  for (const auto &[name, value] : plain) {
    OfOutput &output = outputs[name];
    Tensor moved = nudged && nudged->contains(name) ? nudged->at(name) : Tensor();
    if (!value || !moved || moved.shape() != value.shape()) {
      output.changesShape |= value || moved;
      continue;
    }
    output.moves.resize(value.size());
    for (auto [position, move] : llvm::enumerate(output.moves)) {
      move = std::max(move, distance(value, position, moved, position));
      output.largestValue = std::max(output.largestValue, magnitudeAt(value, position));
    }
    output.typicalMove = typicalOf(output.moves);
  }
}

void Spread::merge(const Spread &other) {
  amplitude = std::max(amplitude, other.amplitude);
  for (const auto &[name, theirs] : other.outputs) {
    OfOutput &mine = outputs[name];
    mine.changesShape |= theirs.changesShape;
    mine.typicalMove += theirs.typicalMove;
    mine.moves.resize(std::max(mine.moves.size(), theirs.moves.size()));
    for (auto [move, further] : llvm::zip(mine.moves, theirs.moves))
      move += further;
  }
}

Spread::Judgement Spread::judge(const std::string &name, int64_t position,
                                double difference) const {
  auto found = outputs.find(name);
  if (found == outputs.end())
    return Judgement::Unexplained;
  const OfOutput &output = found->second;
  double move = position < std::ssize(output.moves) ? output.moves[position] : 0;
  // A jump of most elements says nothing of the others.
  double smooth = std::max(0x1p-20, 0x1p10 * amplitude) * std::max(output.largestValue, 0x1p-4);
  move = output.typicalMove <= smooth ? std::max(move, output.typicalMove) : move;
  if (difference > safetyFactor * move)
    return output.changesShape ? Judgement::Jump : Judgement::Unexplained;
  // A difference this small is rounding even where a nudge made the element jump.
  return std::min(move, difference) <= smooth ? Judgement::Rounding : Judgement::Jump;
}

bool Spread::changesShape(const std::string &name) const {
  auto found = outputs.find(name);
  return found != outputs.end() && found->second.changesShape;
}

} // namespace shardcheck
