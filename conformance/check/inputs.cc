#include "conformance/check/inputs.h"

#include "reference/random_bits.h"

#include <cmath>

namespace shardcheck {
namespace {

using enum InputStyle;

class InputMaker {
public:
  InputMaker(DType dtype, const InputHint &hint, const InputDraw &draw, unsigned position)
      : dtype(dtype), hint(hint), style(draw.style), caution(draw.caution),
        stream(mixBits(draw.seed, position)) {}

  Tensor make(ShapeRef shape) {
    int64_t count = numElements(shape);
    auto fill = [&](auto element) {
      std::vector<decltype(element(0))> elements(count);
      for (int64_t position = 0; position < count; ++position)
        elements[position] = element(position);
      if constexpr (!std::is_same_v<decltype(element(0)), std::string>)
        if (hint.wellConditioned)
          makeWellConditioned(elements, shape);
      return Tensor(dtype, shape, std::move(elements)).rounded();
    };
    switch (kindOf(dtype)) {
    case Kind::Bool:
      return fill([&](int64_t) -> int64_t { return boolean(count); });
    case Kind::Integer:
      return fill([&](int64_t position) { return integer(position, shape); });
    case Kind::Real:
      return fill([&](int64_t position) {
        // Indices are sometimes kept as floats, and cast.
        return hint.bounds.empty() ? real() : static_cast<double>(integer(position, shape));
      });
    case Kind::Complex:
      return fill([&](int64_t) { return Complex{real(), real()}; });
    case Kind::String:
      return fill(
          [&](int64_t) { return "s" + std::to_string(below(style == Ties ? 3 : 1000000)); });
    default:
      return {};
    }
  }

private:
  uint64_t bits() { return mixBits(stream, drawn++); }
  int64_t below(int64_t bound) { return static_cast<int64_t>(bits() % bound); }
  int64_t between(int64_t low, int64_t high) { return low + below(high - low + 1); }

  /// Mostly one value in some styles, or else "all" and "any" would never vary.
  bool boolean(int64_t count) {
    if (style == Positive || style == Negative)
      return (below(count + 1) != 0) == (style == Positive);
    return below(2) != 0;
  }

  int64_t index(int64_t bound) {
    if (caution >= 2)
      return below(std::min<int64_t>(bound, caution == 2 ? 2 : 1));
    if (style == Ties)
      return static_cast<int64_t>(mixBits(stream, below(2)) % bound);
    if (style != Edges)
      return below(bound);
    int64_t pieces = between(2, 4);
    return std::clamp<int64_t>(bound * between(0, pieces) / pieces - below(2), 0, bound - 1);
  }

  int64_t integer(int64_t position, ShapeRef shape) {
    if (!hint.bounds.empty()) {
      bool byColumn = !shape.empty() && shape.back() == std::ssize(hint.bounds);
      return index(byColumn ? hint.bounds[position % shape.back()]
                            : *llvm::min_element(hint.bounds));
    }
    if (caution >= 2)
      return caution == 3 || hint.nonZero || hint.positive ? 1 : below(2);
    // A scalar is most often a count: of steps, or of a loop's turns.
    if (caution == 1 || (shape.empty() && style != Negative))
      return between(hint.nonZero || hint.positive || style != Edges ? 1 : 0, 4);
    int64_t reach = style == Large ? 100 : style == Ties ? 1 : 9;
    int64_t value = between(-reach, reach);
    if (style == Negative || style == Positive || hint.positive || isUnsigned(dtype))
      value = std::abs(value) + (style != Ties);
    if (value == 0 && (hint.nonZero || hint.positive))
      value = 1;
    return style == Negative && !hint.positive && !isUnsigned(dtype) ? -value : value;
  }

  /// Of magnitude at most 2, and not 0.
  double baseReal() {
    double sign = below(2) != 0 ? 1 : -1;
    if (style == FullPrecision)
      return sign * (2 - 1.96875 * unitInterval(bits()));
    return sign * static_cast<double>(style == Ties ? 4 * between(1, 2) : between(1, 16)) / 8;
  }

  double real() {
    double value = baseReal();
    if (hint.aboveOne)
      return 1.25 + std::fabs(value);
    if (hint.small || caution > 0)
      value *= 0.4375;
    if (hint.positive || caution % 2 == 1)
      return std::fabs(value) * weightScale();
    if (caution == 0 && (style == Edges || (style == Ties && !hint.nonZero)) && below(4) == 0)
      return std::copysign(0.0, value);
    if (hint.fanIn > 0)
      return value * weightScale();
    if (style == Negative || style == Positive)
      return std::copysign(value, style == Negative ? -1 : 1);
    return style == Large && !hint.small && caution == 0 ? 8 * value : value;
  }

  /// The power of two that keeps the size of a sum near that of its other factors.
  double weightScale() const {
    auto terms = static_cast<double>(std::max<int64_t>(hint.fanIn, 1));
    return std::exp2(-std::round(std::log2(terms) / 2));
  }

  template <typename T> static void makeWellConditioned(std::vector<T> &elements, ShapeRef shape) {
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
  InputStyle style;
  int caution;
  uint64_t stream;
  uint64_t drawn = 0;
};

} // namespace

Tensor makeInput(const Port &port, const InputHint &hint, const InputDraw &draw) {
  if (!port.dtype || (!port.shape && port.layout.isEmpty()))
    return {};
  Shape shape = port.shape.value_or(Shape(port.layout.rank(), -1));
  // One size for all unknown dimensions, which any layout on the mesh divides.
  for (int64_t &size : shape)
    if (size < 0)
      size = 2 * simulatedDevices(port.layout.mesh());
  return InputMaker(*port.dtype, hint, draw, port.position).make(shape);
}

} // namespace shardcheck
