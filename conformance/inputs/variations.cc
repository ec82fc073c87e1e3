#include "conformance/inputs/variations.h"

namespace shardcheck {
namespace {

using enum InputStyle;
using enum Marking;
using Arguments = llvm::ArrayRef<size_t>;

class Variations {
public:
  Variations(const InputSpace &space, PlainDraws plain, Dice &dice)
      : space(space), plain(plain), dice(dice) {}

  /// Adds a draw in which some arguments are changed, unless there are none.
  void add(Arguments arguments, llvm::function_ref<void(ArgumentDraw &, size_t)> change) {
    if (arguments.empty())
      return;
    InputDraw &draw = draws.emplace_back(plain(FullPrecision));
    for (size_t argument : arguments)
      change(draw.arguments[argument], argument);
  }

  /// Only the arguments whose dtypes have room for it.
  void addScaled(Arguments arguments, int scale, bool isPositive) {
    auto hasRoom = [&](size_t argument) {
      DType dtype = *space.port(argument).dtype;
      return isFloating(dtype) ? std::abs(scale) < std::ilogb(largestOf(dtype))
                               : scale + 3 < 8 * byteWidth(dtype);
    };
    add(llvm::filter_to_vector(arguments, hasRoom), [&](ArgumentDraw &how, size_t) {
      how.scale = scale;
      how.isPositive = isPositive;
    });
  }

  /// Near the end of each dtype's range, where an identity that is merely large loses.
  void addExtreme(Arguments arguments, bool isPositive) {
    add(arguments, [&](ArgumentDraw &how, size_t argument) {
      DType dtype = *space.port(argument).dtype;
      how.style = isPositive ? FullPrecision : Negative;
      how.isPositive = isPositive;
      int bits = static_cast<int>(8 * byteWidth(dtype)) + isUnsigned(dtype);
      how.scale = isFloating(dtype) ? std::min(std::ilogb(largestOf(dtype)) - 1, 40) : bits - 6;
      if (!isFloating(dtype))
        how.offset = std::ldexp(isPositive ? 1 : -1, std::min(bits - 2, 62));
    });
  }

  /// Changes each time one argument, or two.
  void addMutations(Arguments arguments, int count) {
    for (; count > 0 && !arguments.empty(); --count) {
      InputDraw &draw = draws.emplace_back(plain(dice.among({FullPrecision, Dyadic})));
      space.mutate(draw, dice.among(arguments), dice);
      if (space.all.size() > 1 && dice.oneIn(2))
        space.mutate(draw, dice.among(space.all), dice);
    }
  }

  /// Hints are guesses, and a logarithm of `x + 1000` takes negative numbers well.
  void addOutsideDomains() {
    auto hinted = llvm::filter_to_vector(space.all, [&](size_t argument) {
      const InputHint &hint = space.hints[argument];
      return hint.positive || hint.small || hint.aboveOne;
    });
    for (InputStyle style : {FullPrecision, Negative, Edges})
      add(hinted, [&](ArgumentDraw &how, size_t argument) {
        how = {how.seed, style, 0, /*ignoresDomain=*/true};
        how.scale = space.isFloat(argument) && style != FullPrecision ? -2 : 0;
      });
  }

  /// As in a batch that is all padding: all arguments at once, and a few by themselves.
  void addZeros() {
    auto toZero = [](ArgumentDraw &how, size_t) { how.markWith(0, All); };
    add(space.all, toZero);
    InputSpace::Arguments some = space.all;
    llvm::erase_if(some, [&](size_t argument) { return space.hints[argument].fanIn > 0; });
    dice.shuffle(some);
    for (size_t argument : Arguments(some).take_front(space.all.size() > 1 ? 3 : 0))
      add(argument, toZero);
    // A divisor shows the sign of its zeros, which a sum with a mask of zeros loses.
    add(llvm::filter_to_vector(space.data,
                               [&](size_t argument) { return space.hints[argument].nonZero; }),
        [](ArgumentDraw &how, size_t) { how.markWith(-0.0, All); });
  }

  void addIndexEdges() {
    for (int count = 0; count < 5; ++count)
      add(space.indices, [](ArgumentDraw &how, size_t) { how.style = ShardEdges; });
    // Some ops drop an index that is out of range, and others fail. So one argument at a time.
    InputSpace::Arguments some = space.indices;
    dice.shuffle(some);
    for (size_t argument : Arguments(some).take_front(3)) {
      int64_t bound = *llvm::max_element(space.hints[argument].bounds);
      for (int64_t beyond : {int64_t{-1}, bound})
        add(argument, [&](ArgumentDraw &how, size_t) { how.markWith(beyond, Some); });
    }
  }

  const InputSpace &space;
  PlainDraws plain;
  Dice &dice;
  std::vector<InputDraw> draws;
};

/// The numbers that either program names, where they keep an argument inside its domain.
std::vector<double> landmarksFor(const InputSpace &space, size_t argument) {
  // A larger one is mostly a mask, and would drown all else.
  constexpr double largestFloat = 1024;
  std::vector<double> values;
  if (space.isFloat(argument)) {
    for (double x : space.floatLandmarks)
      if (std::fabs(x) <= largestFloat)
        values.insert(values.end(), {x, -x});
  } else {
    for (int64_t landmark : space.integerLandmarks)
      for (double step : {-1, 0, 1})
        values.push_back(static_cast<double>(landmark) + step);
  }
  const InputHint &hint = space.hints[argument];
  std::erase_if(values, [&](double x) { return hint.positive ? x <= 0 : hint.nonZero && x == 0; });
  return values;
}

} // namespace

Medleys medleys(const InputSpace &space, PlainDraws plain, Dice &dice) {
  Medleys draws;
  InputDraw draw = plain(FullPrecision);
  // Products mix the elements of weights anyway.
  for (size_t argument : space.all)
    if (space.hints[argument].fanIn == 0)
      draw.arguments[argument].style = Medley;
  for (size_t argument : llvm::concat<const size_t>(space.data, space.counts))
    draw.arguments[argument].sprinkled = landmarksFor(space, argument);
  draws.everTamer.push_back(draw);
  for (size_t argument : space.indices)
    draw.arguments[argument].sprinkled = {-1};
  // A plain count is small, as a step of the warm-up is.
  constexpr double lateStep = 1 << 11;
  for (size_t argument : space.counts)
    if (space.isScalar(argument))
      draw.arguments[argument].offset = lateStep + static_cast<double>(dice.below(lateStep));
  if (draw.key() != draws.everTamer.front().key())
    draws.everTamer.insert(draws.everTamer.begin(), draw);

  for (size_t argument : space.indices)
    for (int64_t bound : space.hints[argument].bounds)
      for (int64_t beyond : {bound, -bound - 1})
        draw.arguments[argument].sprinkled.push_back(static_cast<double>(beyond));
  for (size_t argument : space.counts)
    for (int bits = 7; bits < (8 * byteWidth(*space.port(argument).dtype)) - 1; bits += 4)
      for (double sign : {-1, 1})
        draw.arguments[argument].sprinkled.push_back(std::ldexp(sign, bits) + 1);
  if (!space.indices.empty() || !space.counts.empty())
    draws.outOfRange = draw;
  return draws;
}

std::vector<InputDraw> wideVariations(const InputSpace &space, PlainDraws plain, Dice &dice) {
  Variations list(space, plain, dice);
  list.addScaled(space.data, -12, false);
  list.addScaled(space.data, 6, false);
  list.addScaled(space.weights, 2, false);
  list.addIndexEdges();
  list.addOutsideDomains();
  list.addZeros();
  for (int scale : {3, 6, 14, 24, 40})
    list.addScaled(space.counts, scale, /*isPositive=*/scale % 4 != 0);
  for (bool isPositive : {false, true}) {
    list.addExtreme(space.counts, isPositive);
    list.addExtreme(space.data, isPositive);
  }
  for (int count = 0; count < 3; ++count)
    list.add(space.bools, [&](ArgumentDraw &how, size_t) { how.markWith(count % 2, Block); });
  for (uint64_t count = 0; count < 4 && space.hasDynamicAxes; ++count)
    list.draws.emplace_back(plain(Dyadic)).shapeSeed = (dice.bits() << 2) + 2 + (count / 3);
  list.addMutations(space.counts, 12);
  list.addMutations(space.indices, 3);
  list.addMutations(space.all, 4);
  return std::move(list.draws);
}

std::vector<InputDraw> declaredVariations(const InputSpace &space, PlainDraws plain, Dice &dice) {
  Variations list(space, plain, dice);
  Arguments data = space.data.empty() ? space.weights : space.data;
  list.addScaled(space.scalable, 0, true);
  for (int scale : {4, 6, 9, 13, 20})
    list.addScaled(data, scale, true);
  for (int scale : {-14, 5, 8, 12})
    list.addScaled(data, scale, false);
  for (int scale : {6, 9, 24, 54})
    list.addScaled(space.counts, scale, true);
  if (data.empty())
    return std::move(list.draws);
  // One element that stands out, and a mean that is far larger than the deviations from it.
  list.add(dice.among(data), [](ArgumentDraw &how, size_t) { how.markWith(1024, One); });
  list.add(dice.among(data), [](ArgumentDraw &how, size_t) { how.offset = -4096; });
  return std::move(list.draws);
}

} // namespace shardcheck
