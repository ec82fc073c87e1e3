// Each tuned kernel against its definition, written as plain loops. Elements are small whole
// numbers wherever terms are summed, so that no order of terms rounds and results must be equal.

#include "reference/math/convolution.h"
#include "reference/math/elementary.h"
#include "reference/math/matrix_product.h"
#include "reference/math/pointwise.h"
#include "reference/math/scalar_math.h"
#include "reference/math/window_reduction.h"
#include "support/dice.h"

#include "llvm/ADT/APFloat.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::kernels {
namespace {

/// A size for a case. RapidCheck's own would stay below those at which the tuned paths start.
int64_t anySize(int64_t least, int64_t most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Tensor wholeNumbers(ShapeRef shape) {
  Dice dice(*rc::gen::arbitrary<uint64_t>());
  std::vector<double> elements(numElements(shape));
  for (double &element : elements)
    element = static_cast<double>(dice.below(17) - 8);
  return {DType::F64, shape, std::move(elements)};
}

/// Numbers of all magnitudes, with zeros, infinities and NaN among them.
Tensor awkwardNumbers(int64_t count) {
  Dice dice(*rc::gen::arbitrary<uint64_t>());
  constexpr std::array special{0.0, -0.0, HUGE_VAL, -HUGE_VAL, double{NAN}, 1.0, -745.0, 709.7};
  std::vector<double> elements(count);
  for (double &element : elements) {
    double unit = (static_cast<double>(dice.bits() >> 11) * 0x1p-52) - 1;
    int64_t kind = dice.below(16);
    if (kind == 0)
      element = special[dice.below(special.size())];
    else
      element = std::ldexp(unit, static_cast<int>(kind == 1 ? dice.below(2090) - 1070 : kind - 5));
  }
  return {DType::F64, {count}, std::move(elements)};
}

bool holds(const Tensor &tensor, std::vector<double> elements) {
  return tensor.identicalTo({DType::F64, tensor.shape(), std::move(elements)});
}

Windows::Axis anyWindowAxis(int64_t mostInput) {
  Windows::Axis axis{anySize(1, mostInput), anySize(1, 3), anySize(1, 2), anySize(1, 2),
                     anySize(-1, 2)};
  axis.inputDilation = anySize(1, 2);
  axis.output = anySize(1, axis.input + 1);
  return axis;
}

RC_GTEST_PROP(FastKernels, AMatrixProductIsASumOfProducts, ()) {
  // One long side makes blocks for several threads.
  Shape sizes{anySize(1, 70), anySize(1, 70), anySize(1, 70)};
  if (anySize(0, 19) == 0)
    sizes = {anySize(800, 900), 200, 200};
  if (*rc::gen::arbitrary<bool>())
    std::swap(sizes[0], sizes[2]);
  auto [rows, depth, columns] = std::tuple(sizes[0], sizes[1], sizes[2]);
  Tensor a = wholeNumbers({rows, depth});
  Tensor b = wholeNumbers({depth, columns});
  std::vector<double> sums(rows * columns);
  for (int64_t i = 0; i < rows; ++i)
    for (int64_t k = 0; k < depth; ++k)
      for (auto [j, factor] : llvm::enumerate(b.reals().slice(k * columns, columns)))
        sums[(i * columns) + j] += a.reals()[(i * depth) + k] * factor;
  bool flipsA = *rc::gen::arbitrary<bool>();
  bool flipsB = *rc::gen::arbitrary<bool>();
  Tensor product = matrixProduct(flipsA ? transposed(a, {1, 0}) : a,
                                 flipsB ? transposed(b, {1, 0}) : b, flipsA, flipsB);
  RC_ASSERT(product.reals() == llvm::ArrayRef(sums));
}

RC_GTEST_PROP(FastKernels, AConvolutionAndItsGradientsSumOverTheSameTaps, ()) {
  std::array axes{anyWindowAxis(8), anyWindowAxis(8)};
  auto [down, across] = axes;
  int64_t batch = anySize(1, 3);
  Convolution::Groups groups{anySize(1, 2), anySize(1, 9), anySize(1, 9)};
  Tensor input = wholeNumbers({batch, down.input, across.input, groups.count * groups.channels});
  Tensor filter =
      wholeNumbers({down.window, across.window, groups.channels, groups.count * groups.features});
  Tensor gradient = wholeNumbers({batch, down.output, across.output, filter.dim(-1)});
  std::vector<double> output(gradient.size());
  std::vector<double> ofInput(input.size());
  std::vector<double> ofFilter(filter.size());
  forEachIndex(gradient.shape(), [&](ShapeRef at) {
    forEachIndex(filter.shape().drop_back(), [&](ShapeRef tap) {
      int64_t y = axes[0].indexAt(at[1], tap[0]);
      int64_t x = axes[1].indexAt(at[2], tap[1]);
      if (y < 0 || x < 0)
        return;
      int64_t channel = (at[3] / groups.features * groups.channels) + tap[2];
      int64_t from = flatten({at[0], y, x, channel}, input.shape());
      int64_t weight = flatten({tap[0], tap[1], tap[2], at[3]}, filter.shape());
      int64_t to = flatten(at, gradient.shape());
      output[to] += input.reals()[from] * filter.reals()[weight];
      ofInput[from] += gradient.reals()[to] * filter.reals()[weight];
      ofFilter[weight] += gradient.reals()[to] * input.reals()[from];
    });
  });
  Convolution convolution(batch, Windows(axes), groups);
  RC_ASSERT(convolution.output(input, filter).reals() == llvm::ArrayRef(output));
  RC_ASSERT(convolution.inputGradient(filter, gradient).reals() == llvm::ArrayRef(ofInput));
  RC_ASSERT(convolution.filterGradient(input, gradient).reals() == llvm::ArrayRef(ofFilter));
}

RC_GTEST_PROP(FastKernels, WindowsListTheElementsUnderThem, ()) {
  int64_t channels = anySize(1, 4);
  std::array axes{anyWindowAxis(6), anyWindowAxis(6),
                  Windows::Axis{channels, 1, 1, 1, 0, channels}};
  Windows windows(axes);
  Tensor input = wholeNumbers(windows.inputShape());
  std::vector<int64_t> positions;
  std::vector<double> sums;
  forEachIndex(windows.outputShape(), [&](ShapeRef window) {
    sums.push_back(0);
    forEachIndex(windows.windowShape(), [&](ShapeRef tap) {
      Shape index;
      for (auto [axis, which, within] : llvm::zip(axes, window, tap))
        index.push_back(axis.indexAt(which, within));
      positions.push_back(llvm::is_contained(index, -1) ? -1 : flatten(index, input.shape()));
      sums.back() += positions.back() < 0 ? 0 : input.reals()[positions.back()];
    });
  });
  std::vector<int64_t> listed;
  windows.forEach([&](int64_t, ShapeRef taps) { llvm::append_range(listed, taps); });
  RC_ASSERT(listed == positions);
  Tensors pooled = combineWindows(input, number(DType::F64, 0), {{}, Fold::Sum}, windows);
  RC_ASSERT(pooled.front().reals() == llvm::ArrayRef(sums));
}

Windows::Axis longWindowAxis(int64_t most) {
  Windows::Axis axis{anySize(1, most), anySize(1, most),  anySize(1, 3),
                     anySize(1, 4),    anySize(-2, most), anySize(1, most)};
  axis.inputDilation = anySize(1, 4);
  return axis;
}

RC_GTEST_PROP(FastKernels, LongWindowsAreCombinedInOrder, ()) {
  Windows windows({longWindowAxis(4), longWindowAxis(80), longWindowAxis(6)});
  // Composing the maps `x -> scale * x + shift` is associative, but does not commute.
  auto compose = [](llvm::ArrayRef<Tensor> maps) -> Tensors {
    return {maps[0] * maps[2], (maps[1] * maps[2]) + maps[3]};
  };
  Tensor shifts = wholeNumbers(windows.inputShape());
  Tensor scales = mapElements<Reals>([](double x) { return x < 0 ? -1.0 : 1.0; },
                                     wholeNumbers(windows.inputShape()));
  std::vector<double> composed;
  std::vector<double> sums;
  windows.forEach([&](int64_t, ShapeRef taps) {
    composed.push_back(3);
    sums.push_back(3);
    for (int64_t position : llvm::make_filter_range(taps, [](int64_t tap) { return tap >= 0; })) {
      composed.back() = (composed.back() * scales.reals()[position]) + shifts.reals()[position];
      sums.back() += shifts.reals()[position];
    }
  });
  Tensor one = number(DType::F64, 1);
  Tensor three = number(DType::F64, 3);
  RC_ASSERT(combineWindows({scales, shifts}, {one, three}, {compose}, windows)[1].reals() ==
            llvm::ArrayRef(composed));
  RC_ASSERT(combineWindows(shifts, three, {{}, Fold::Sum}, windows)[0].reals() ==
            llvm::ArrayRef(sums));
}

// XLA makes such windows of a cumulative sum along a sharded axis.
TEST(FastKernels, SlidingWindowsCostLittleMoreThanTheirInput) {
  auto effortFor = [](int64_t length) {
    Windows windows({{(2 * length) - 1, length, 1, 1, 0, length}, {64, 1, 1, 1, 0, 64}});
    Tensor input = Tensor::zeros(DType::F64, windows.inputShape());
    int64_t before = effortOfKernels;
    combineWindows(input, number(DType::F64, 0), {{}, Fold::Sum}, windows);
    return effortOfKernels - before;
  };
  EXPECT_GT(effortFor(2000), 10 * effortFor(200));
  EXPECT_LT(effortFor(2000), 20 * effortFor(200));
}

RC_GTEST_PROP(FastKernels, AFoldInLanesIsAFoldInOrder, ()) {
  Shape shape{anySize(1, 3), anySize(1, 4), anySize(1, 400)};
  Shape folded = shape;
  for (int64_t &size : folded)
    size = *rc::gen::arbitrary<bool>() ? 1 : size;
  Tensor whole = wholeNumbers(shape);
  Tensor awkward = awkwardNumbers(whole.size()).reshaped(shape);
  std::vector<double> sums(numElements(folded));
  std::vector<double> peaks(sums.size(), -HUGE_VAL);
  for (auto [from, to] : llvm::enumerate(positionsOf(shape, broadcastStrides(folded, shape)))) {
    sums[to] += whole.reals()[from];
    peaks[to] = maximum(peaks[to], awkward.reals()[from]);
  }
  RC_ASSERT(foldToShape(whole, Fold::Sum, folded).reals() == llvm::ArrayRef(sums));
  // Which of two zeros is the larger is left open.
  Tensor zero = number(DType::F64, 0);
  RC_ASSERT((foldToShape(awkward, Fold::Max, folded) + zero)
                .identicalTo(Tensor(DType::F64, folded, peaks) + zero));
}

RC_GTEST_PROP(FastKernels, AnElementwiseOpIsTheSameOnViewsAndSplats, ()) {
  int64_t count = anySize(0, 9) == 0 ? anySize(1, 3 * elementsOfBlock) : anySize(1, 9000);
  auto anyOperand = [&] {
    int64_t kind = anySize(0, 2);
    return kind == 0 ? filled({count}, awkwardNumbers(1))
                     : awkwardNumbers(2 * count).slice({kind == 1 ? 0 : count}, {count});
  };
  Tensor a = anyOperand();
  Tensor b = anyOperand();
  Tensor difference = a - b;
  Tensor smaller = selectElements(isBelow(a, b), a, b);
  std::vector<double> differences;
  std::vector<double> smallers;
  for (auto [x, y] : llvm::zip_equal(a.reals(), b.reals())) {
    differences.push_back(x - y);
    smallers.push_back(x < y ? x : y);
  }
  RC_ASSERT(holds(difference, differences));
  RC_ASSERT(holds(smaller, smallers));
}

RC_GTEST_PROP(FastKernels, AStridedCopyTakesEachElementFromItsPosition, ()) {
  Shape shape{anySize(1, 5), anySize(1, 70), anySize(1, 70)};
  Tensor tensor = wholeNumbers(shape);
  Shape order{0, 1, 2};
  std::swap(order[anySize(0, 2)], order[anySize(0, 2)]);
  Tensor moved = transposed(tensor, order);
  std::vector<double> elements;
  forEachIndex(moved.shape(), [&](ShapeRef index) {
    Shape source(3);
    for (auto [axis, at] : llvm::zip(order, index))
      source[axis] = at;
    elements.push_back(tensor.reals()[flatten(source, shape)]);
  });
  RC_ASSERT(holds(moved, elements));
}

RC_GTEST_PROP(FastKernels, RoundingIsThatOfIeee754, ()) {
  DType dtype = *rc::gen::element(DType::F16, DType::BF16, DType::F32, DType::C64);
  const llvm::fltSemantics *format = &llvm::APFloat::IEEEsingle();
  if (byteWidth(dtype) == 2)
    format = dtype == DType::F16 ? &llvm::APFloat::IEEEhalf() : &llvm::APFloat::BFloat();
  std::vector<double> numbers = awkwardNumbers(600).reals().vec();
  // Ties and their neighbours: among the subnormals, the others, and past the largest.
  double lastStep = std::ldexp(epsilonOf(dtype), std::ilogb(largestOf(dtype)));
  for (double steps : {-4.0, -2.5, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.5, 4.0})
    for (double tie : {steps * smallestOf(dtype), 1 + (steps * epsilonOf(dtype)),
                       largestOf(dtype) + (steps * lastStep)})
      numbers.insert(numbers.end(),
                     {tie, -tie, std::nextafter(tie, 0), std::nextafter(tie, HUGE_VAL)});
  auto tensorOf = [&](const std::vector<double> &parts) {
    if (dtype != DType::C64)
      return Tensor(dtype, std::ssize(parts), parts);
    return Tensor(dtype, std::ssize(parts), std::vector<Complex>(parts.begin(), parts.end()));
  };
  Tensor given = tensorOf(numbers);
  for (double &number : numbers) {
    llvm::APFloat near(number);
    bool isInexact = false;
    near.convert(*format, llvm::APFloat::rmNearestTiesToEven, &isInexact);
    number = near.convertToDouble();
  }
  RC_ASSERT(given.rounded().identicalTo(tensorOf(numbers)));
  given.round();
  RC_ASSERT(given.identicalTo(tensorOf(numbers)));
  RC_ASSERT(given.rounded().sharesElementsWith(given));
}

RC_GTEST_PROP(FastKernels, WrappingKeepsTheLowBits, (const std::vector<int64_t> &numbers)) {
  auto check = [&]<typename T>(DType dtype, T) {
    std::vector<int64_t> wanted = numbers;
    for (int64_t &number : wanted)
      number = static_cast<T>(number);
    Tensor given = Tensor::integers(dtype, numbers);
    RC_ASSERT(given.rounded().ints().vec() == wanted);
    RC_ASSERT(given.ints().vec() == numbers);
    given.round();
    RC_ASSERT(given.ints().vec() == wanted);
  };
  check(DType::Bool, bool{});
  check(DType::U8, uint8_t{});
  check(DType::I16, int16_t{});
  check(DType::I32, int32_t{});
  check(DType::U32, uint32_t{});
  check(DType::I64, int64_t{});
}

RC_GTEST_PROP(FastKernels, ASortByKeysIsASortByComparisons, (bool descends)) {
  Tensor keys = wholeNumbers({anySize(0, 4), anySize(1, 60), anySize(1, 4)});
  int64_t axis = anySize(0, 2);
  std::vector<int64_t> wanted = sortedPositions(keys.shape(), axis, [&](ShapeRef a, ShapeRef b) {
    return (descends ? isAbove : isBelow)(keys.take(a, std::ssize(a)), keys.take(b, std::ssize(b)));
  });
  RC_ASSERT(positionsByKey(keys, axis, descends).value_or(std::vector<int64_t>{-1}) == wanted);
  RC_ASSERT(!positionsByKey(filled(3, number(DType::F64, NAN)), 0, descends).has_value());
}

RC_GTEST_PROP(FastKernels, AVectorisedFunctionIsWithinItsErrorWhereverAnElementStands, ()) {
  using Pair = std::pair<Tensor (*)(const Tensor &), double (*)(double)>;
  auto [fast, plain] =
      *rc::gen::element(Pair{expOf, std::exp}, Pair{logOf, std::log}, Pair{expm1Of, std::expm1},
                        Pair{sinOf, std::sin}, Pair{cosOf, std::cos}, Pair{tanhOf, std::tanh},
                        Pair{sigmoidOf, sigmoid<double>});
  Tensor x = awkwardNumbers(anySize(4096, 6000));
  Tensor y = fast(x);
  for (auto [argument, got] : llvm::zip_equal(x.reals(), y.reals())) {
    double wanted = plain(argument);
    double error = std::fabs(got - wanted);
    bool isRight = std::isnan(wanted)
                       ? std::isnan(got)
                       : std::signbit(got) == std::signbit(wanted) &&
                             (got == wanted || error <= (0x1p-50 * std::fabs(wanted)) + 0x1p-1073);
    if (!isRight)
      RC_FAIL(llvm::formatv("at {0:e}: {1:e} is not {2:e}", argument, got, wanted).str());
  }
  RC_ASSERT(fast(reversedAlong(x, 0)).identicalTo(reversedAlong(y, 0)));
}

} // namespace
} // namespace shardcheck::kernels
