#include "conformance/inputs/draw.h"

#include "reference/tensor/real_parts.h"
#include "support/dice.h"

#include <cmath>

namespace shardcheck {
namespace {

using enum InputStyle;

class InputMaker {
public:
  InputMaker(DType dtype, const InputHint &hint, const ArgumentDraw &draw)
      : dtype(dtype), hint(hint), draw(draw), style(draw.style), tameness(draw.tameness),
        dice(draw.seed) {}

  Tensor make(ShapeRef shape) {
    int64_t count = numElements(shape);
    auto fill = [&](auto element) {
      Buffer<decltype(element(0))> elements(count);
      for (int64_t position = 0; position < count;)
        for (int64_t end = beginPart(position, shape); position < end; ++position)
          elements[position] = element(position);
      using Element = decltype(element(0));
      if constexpr (!std::is_same_v<Element, std::string>) {
        if (hint.wellConditioned)
          makeWellConditioned(elements, shape);
        forEachMarked(
            shape, [&](int64_t position) { elements[position] = asElement<Element>(draw.mark); });
        for (int64_t left = numSprinkled(count); left > 0; --left)
          elements[dice.below(count)] = asElement<Element>(dice.among(draw.sprinkled));
      }
      Tensor input(dtype, shape, std::move(elements));
      input.round();
      return input;
    };
    switch (kindOf(dtype)) {
    case Kind::Bool:
      return fill([&](int64_t) -> int64_t { return boolean(count); });
    case Kind::Integer:
      return fill([&](int64_t position) { return integer(position, shape); });
    case Kind::Real:
      // Indices are sometimes kept as floats, and cast.
      if (!hint.bounds.empty())
        return fill([&](int64_t at) { return static_cast<double>(integer(at, shape)); });
      return fill([&](int64_t) { return real(); });
    case Kind::Complex:
      return fill([&](int64_t) { return Complex{real(), real()}; });
    case Kind::String:
      return fill(
          [&](int64_t) { return "s" + std::to_string(dice.below(style == Ties ? 3 : 1000000)); });
    default:
      return {};
    }
  }

private:
  /// Sets the style of the elements from a position on, and gives where it ends.
  int64_t beginPart(int64_t position, ShapeRef shape) {
    constexpr int64_t numStyles = static_cast<int64_t>(Medley);
    int64_t count = numElements(shape);
    if (draw.style != Medley)
      return count;
    // Whole rows, if there are enough of them.
    int64_t row = shape.size() > 1 && count / shape.back() >= numStyles ? shape.back() : 1;
    int64_t length = std::max<int64_t>(count / row / (4 * numStyles), 1) * row;
    style = static_cast<InputStyle>(((draw.seed % numStyles) + (position / length)) % numStyles);
    return std::min(position + length, count);
  }

  int64_t numSprinkled(int64_t count) const {
    constexpr int64_t copies = 16;
    return std::min(count / 8, copies * std::ssize(draw.sprinkled));
  }

  template <typename Element> Element asElement(long double number) const {
    if constexpr (std::is_integral_v<Element>)
      return static_cast<int64_t>(
          std::clamp(std::isnan(number) ? 0 : std::ceil(number), -0x1p63L, 0x1p63L - 1));
    else
      return std::isfinite(number) ? inRange(static_cast<double>(number))
                                   : static_cast<double>(number);
  }

  double inRange(double x) const { return std::clamp(x, -largest, largest); }

  void forEachMarked(ShapeRef shape, llvm::function_ref<void(int64_t)> visit) {
    int64_t count = numElements(shape);
    if (draw.marking == Marking::None || count == 0)
      return;
    int64_t one = dice.below(count);
    int64_t length = shape.empty() || dice.oneIn(2) ? count : shape.back();
    int64_t cut = length * dice.among({2, 3, 4, 4, 5, 6}) / 8;
    bool isBeforeCut = dice.oneIn(2);
    for (int64_t position = 0; position < count; ++position)
      if (draw.marking == Marking::Block && count > 1
              ? (position % length < cut) == isBeforeCut
              : position == one || draw.marking == Marking::All ||
                    (draw.marking == Marking::Some && dice.oneIn(3)))
        visit(position);
  }

  /// Mostly one value in some styles, or else "all" and "any" would never vary.
  bool boolean(int64_t count) {
    if (style == Positive || style == Negative)
      return (dice.below(count + 1) != 0) == (style == Positive);
    return dice.below(2) != 0;
  }

  int64_t index(int64_t bound) {
    if (tameness >= 2)
      return dice.below(std::min<int64_t>(bound, tameness == 2 ? 2 : 1));
    if (style == Ties)
      return static_cast<int64_t>(mixBits(draw.seed, dice.below(2)) % bound);
    if (style != Edges && style != ShardEdges)
      return dice.below(bound);
    int64_t pieces = style == Edges || hint.shardCounts.empty() ? dice.between(2, 4)
                                                                : dice.among(hint.shardCounts);
    return std::clamp<int64_t>(bound * dice.between(0, pieces) / pieces - dice.below(2), 0,
                               bound - 1);
  }

  int64_t integer(int64_t position, ShapeRef shape) {
    if (!hint.bounds.empty()) {
      bool byColumn = !shape.empty() && shape.back() == std::ssize(hint.bounds);
      return index(byColumn ? hint.bounds[position % shape.back()]
                            : *llvm::min_element(hint.bounds));
    }
    auto value = static_cast<uint64_t>(plainInteger(shape));
    if (draw.isPositive && static_cast<int64_t>(value) < 0)
      value = -value;
    if (draw.scale > 0 && draw.scale < 64)
      value = (value << draw.scale) - (dice.bits() >> (64 - draw.scale)) * (value != 0);
    return static_cast<int64_t>(value +
                                static_cast<int64_t>(std::clamp(draw.offset, -0x1p62, 0x1p62)));
  }

  int64_t plainInteger(ShapeRef shape) {
    if (tameness >= 2)
      return tameness == 3 || hint.nonZero || hint.positive ? 1 : dice.below(2);
    // A scalar is most often a count: of steps, or of a loop's turns.
    if (tameness == 1 || (shape.empty() && style != Negative))
      return dice.between(hint.nonZero || hint.positive || style != Edges ? 1 : 0, 4);
    int64_t reach = style == Large ? 100 : style == Ties ? 1 : 9;
    int64_t value = dice.between(-reach, reach);
    if (style == Negative || style == Positive || hint.positive || isUnsigned(dtype))
      value = std::abs(value) + (style != Ties);
    if (value == 0 && (hint.nonZero || hint.positive))
      value = 1;
    return style == Negative && !hint.positive && !isUnsigned(dtype) ? -value : value;
  }

  /// Of magnitude at most 2, and not 0.
  [[gnu::always_inline]] double baseReal() {
    auto sign = static_cast<double>((2 * dice.below(2)) - 1);
    if (style == FullPrecision)
      return sign * (2 - 1.96875 * unitInterval(dice.bits()));
    return sign *
           static_cast<double>(style == Ties ? 4 * dice.between(1, 2) : dice.between(1, 16)) / 8;
  }

  [[gnu::always_inline]] double real() {
    double value = plainReal();
    value = (draw.isPositive ? std::fabs(value) : value) * factor;
    // Adding 0 would lose the sign of a zero.
    return draw.offset == 0 && draw.scale <= 0
               ? value
               : inRange(draw.offset == 0 ? value : value + draw.offset);
  }

  [[gnu::always_inline]] double plainReal() {
    double value = baseReal();
    if (hint.aboveOne)
      return 1.25 + std::fabs(value);
    if (hint.small || tameness > 0)
      value *= 0.4375;
    if (hint.positive || tameness % 2 == 1)
      return std::fabs(value) * weightScale;
    if (tameness == 0 && (style == Edges || (style == Ties && !hint.nonZero)) && dice.below(4) == 0)
      return std::copysign(0.0, value);
    if (hint.fanIn > 0)
      return value * weightScale;
    if (style == Negative || style == Positive)
      return std::copysign(value, style == Negative ? -1 : 1);
    return style == Large && !hint.small && tameness == 0 ? 8 * value : value;
  }

  /// The power of two that keeps the size of a sum near that of its other factors.
  double findWeightScale() const {
    auto terms = static_cast<double>(std::max<int64_t>(hint.fanIn, 1));
    return std::exp2(-std::round(std::log2(terms) / 2));
  }

  template <typename T> static void makeWellConditioned(Buffer<T> &elements, ShapeRef shape) {
    if (shape.size() < 2 || shape.back() != shape[shape.size() - 2])
      return;
    int64_t side = shape.back();
    for (int64_t position = 0; position < std::ssize(elements); ++position) {
      int64_t row = position / side % side;
      int64_t column = position % side;
      T mirrored = elements[position + (column - row) * (side - 1)];
      if constexpr (std::is_same_v<T, Complex>)
        mirrored = std::conj(mirrored);
      if (row >= column)
        elements[position] =
            row == column ? static_cast<T>(32 * static_cast<double>(side)) : mirrored;
    }
  }

  DType dtype;
  const InputHint &hint;
  const ArgumentDraw &draw;
  InputStyle style;
  int tameness;
  Dice dice;
  double largest = isFloating(dtype) ? largestOf(dtype) : 0;
  double factor = std::exp2(draw.scale);
  double weightScale = findWeightScale();
};

} // namespace

InputDraw InputDraw::plain(const Signature &signature, uint64_t seed, InputStyle style,
                           int tameness) {
  InputDraw draw{.sampleSeed = seed};
  for (const Port &port : signature.arguments)
    draw.arguments.push_back({mixBits(seed, port.position), style, tameness});
  return draw;
}

InputDraw InputDraw::reseeded(uint64_t seed) const {
  InputDraw draw = *this;
  draw.sampleSeed = seed;
  for (ArgumentDraw &argument : draw.arguments)
    argument.seed = mixBits(argument.seed, seed);
  return draw;
}

uint64_t InputDraw::key() const {
  uint64_t key = mixBits(shapeSeed, sampleSeed);
  for (const ArgumentDraw &how : arguments) {
    auto mark = static_cast<double>(how.mark);
    for (double part :
         {static_cast<double>(how.style), static_cast<double>(how.tameness),
          static_cast<double>(how.isPositive), static_cast<double>(how.ignoresDomain),
          static_cast<double>(how.scale), how.offset, static_cast<double>(how.marking), mark,
          static_cast<double>(how.mark - mark)})
      key = mixBits(key, std::bit_cast<uint64_t>(part));
    for (double value : how.sprinkled)
      key = mixBits(key, std::bit_cast<uint64_t>(value));
    key = mixBits(key, how.seed);
  }
  return key;
}

Tensor makeInput(const Port &port, const InputHint &hint, const ArgumentDraw &draw,
                 uint64_t shapeSeed) {
  if (!port.dtype || (!port.shape && port.placement.isEmpty()))
    return {};
  Shape shape = port.shape.value_or(Shape(port.placement.rank(), -1));
  // Any layout on the mesh divides these sizes. Equal axes of all arguments stay equal, as a batch
  // must, unless the seed is odd.
  uint64_t stream = mixBits(shapeSeed, shapeSeed % 2 * port.position);
  for (auto [axis, size] : llvm::enumerate(shape))
    if (size < 0)
      size = (2 + (shapeSeed == 0 ? 0 : ((stream >> 1) + axis) % 3)) *
             port.placement.mesh().numDevices();
  InputHint obeyed = hint;
  if (draw.ignoresDomain)
    obeyed.positive = obeyed.small = obeyed.aboveOne = false;
  return InputMaker(*port.dtype, obeyed, draw).make(shape);
}

} // namespace shardcheck
