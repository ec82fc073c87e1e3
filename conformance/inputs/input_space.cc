#include "conformance/inputs/input_space.h"

#include "reference/tensor/real_parts.h"
#include "reference/tensor/tensor_attr.h"

namespace shardcheck {
namespace {

/// A longer constant is data, or a table of devices, and no threshold.
constexpr int64_t longestLandmark = 4;

template <typename T> void sortDistinct(std::vector<T> &values) {
  llvm::sort(values);
  values.erase(llvm::unique(values), values.end());
}

void addConstants(const Program &program, InputSpace &space) {
  program.module().walk([&](mlir::Operation *op) {
    auto type = op->getNumResults() == 1 && op->getNumOperands() == 0
                    ? mlir::dyn_cast<mlir::RankedTensorType>(op->getResult(0).getType())
                    : nullptr;
    if (!type || !type.hasStaticShape() || type.getNumElements() > longestLandmark)
      return;
    Tensor value = distinctElementsOf(op);
    if (value.kind() == Kind::Integer)
      llvm::append_range(space.integerLandmarks, value.ints());
    for (double x : realPartsOf(value))
      if (std::isfinite(x))
        space.floatLandmarks.push_back(x);
  });
}

} // namespace

InputSpace::InputSpace(const Program &reference, const Program &subject,
                       llvm::ArrayRef<InputHint> hints, const NamedTensors &given)
    : signature(reference.signature()), hints(hints), integerLandmarks{0}, floatLandmarks{0, 1} {
  for (auto [index, port, hint] : llvm::enumerate(signature.arguments, hints)) {
    if (given.contains(port.name) || !port.dtype || !reference.signature().uses(port) ||
        kindOf(*port.dtype) > Kind::Complex)
      continue;
    all.push_back(index);
    if (*port.dtype == DType::Bool) {
      bools.push_back(index);
    } else if (!hint.bounds.empty()) {
      indices.push_back(index);
    } else if (!isFloating(*port.dtype)) {
      counts.push_back(index);
    } else if (!hint.small && !hint.aboveOne && !hint.wellConditioned) {
      scalable.push_back(index);
      (hint.fanIn > 0 ? weights : data).push_back(index);
    }
    llvm::append_range(integerLandmarks, hint.bounds);
    hasDynamicAxes |= !port.shape;
    for (auto [axis, size] : llvm::enumerate(port.shape.value_or(Shape()))) {
      hasDynamicAxes |= size < 0;
      integerLandmarks.push_back(size);
      if (std::cmp_less(axis, port.placement.rank()))
        integerLandmarks.push_back(size / port.placement.numTiles(axis));
    }
  }
  addConstants(reference, *this);
  addConstants(subject, *this);
  sortDistinct(integerLandmarks);
  sortDistinct(floatLandmarks);
}

bool InputSpace::isScalar(size_t argument) const {
  const std::optional<Shape> &shape = port(argument).shape;
  return shape && llvm::count(*shape, 1) == std::ssize(*shape);
}

long double InputSpace::landmarkFor(size_t argument, Dice &dice) const {
  if (*port(argument).dtype == DType::Bool)
    return dice.below(2);
  if (isFloat(argument) && hints[argument].bounds.empty())
    return dice.among(floatLandmarks) * (dice.oneIn(4) ? -1 : 1);
  // The small ones are mostly axes, and plain inputs hit them anyway.
  int64_t landmark = dice.among(integerLandmarks);
  if (landmark > 0 && landmark < 5)
    landmark = dice.among(integerLandmarks);
  return (static_cast<long double>(landmark) * dice.among({1, 1, 1, 1, 2, 3, -1})) +
         dice.among({0, 0, -1, 1});
}

void InputSpace::mutate(InputDraw &draw, size_t argument, Dice &dice) const {
  using enum Marking;
  ArgumentDraw &how = draw.arguments[argument];
  how.seed = dice.bits();
  bool scales = llvm::is_contained(scalable, argument) || llvm::is_contained(counts, argument);
  switch (dice.below(scales ? 6 : 3)) {
  case 0:
    how.style = static_cast<InputStyle>(dice.below(numInputStyles + 1));
    break;
  case 1:
  case 2:
    how.markWith(landmarkFor(argument, dice), dice.among({One, Some, Some, Block, Block, All}));
    break;
  case 3:
    how.offset = static_cast<double>(landmarkFor(argument, dice));
    how.isPositive = dice.oneIn(2);
    break;
  default:
    how.scale = isFloat(argument) ? dice.among({-24, -12, -6, -3, 2, 4, 7, 12})
                                  : dice.among({1, 2, 3, 4, 5, 7, 10, 14});
    how.isPositive = dice.oneIn(2);
  }
}

InputSpace::Arguments onlyAmong(llvm::ArrayRef<size_t> arguments, llvm::ArrayRef<size_t> wanted) {
  InputSpace::Arguments both;
  std::ranges::set_intersection(arguments, wanted, std::back_inserter(both));
  return both;
}

} // namespace shardcheck
