#include "passes/preparation/constant_folding.h"

#include "passes/support/constants.h"
#include "passes/support/types.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Shapes and lists of axes are short, so only scalars and short vectors are folded.
constexpr int64_t maxLength = 32;

struct IntVector {
  SmallVector<int64_t> values;
  bool isScalar = false;
};
using Operands = ArrayRef<IntVector>;
using Folded = SmallVector<IntVector, 1>;
using Folder = Folded (*)(TfOp, Operands);

Folded scalar(int64_t value) { return {{{value}, true}}; }
Folded vector(ArrayRef<int64_t> values) { return {{llvm::to_vector(values), false}}; }

using Arithmetic = std::optional<int64_t> (*)(int64_t, int64_t);
std::optional<int64_t> add(int64_t a, int64_t b) { return llvm::checkedAdd(a, b); }
std::optional<int64_t> subtract(int64_t a, int64_t b) { return llvm::checkedSub(a, b); }
std::optional<int64_t> multiply(int64_t a, int64_t b) { return llvm::checkedMul(a, b); }
std::optional<int64_t> maximum(int64_t a, int64_t b) { return std::max(a, b); }
std::optional<int64_t> minimum(int64_t a, int64_t b) { return std::min(a, b); }
std::optional<int64_t> floorDivide(int64_t a, int64_t b) {
  return b > 0 ? std::optional(llvm::divideFloorSigned(a, b)) : std::nullopt;
}
std::optional<int64_t> floorModulo(int64_t a, int64_t b) {
  return b > 0 ? std::optional(llvm::mod(a, b)) : std::nullopt;
}

template <Arithmetic Apply> Folded foldElementwise(TfOp, Operands operands) {
  ArrayRef<int64_t> a = operands[0].values;
  ArrayRef<int64_t> b = operands[1].values;
  if (a.size() != b.size() && a.size() != 1 && b.size() != 1)
    return {};
  IntVector result{.isScalar = operands[0].isScalar && operands[1].isScalar};
  for (size_t i = 0; i < (a.size() == 1 ? b : a).size(); ++i) {
    std::optional<int64_t> value = Apply(a[i % a.size()], b[i % b.size()]);
    if (!value)
      return {};
    result.values.push_back(*value);
  }
  return {result};
}

Folded foldCast(TfOp, Operands operands) { return {operands[0]}; }

Folded foldReshape(TfOp, Operands operands) {
  const auto &[values, isScalar] = operands[0];
  ArrayRef<int64_t> shape = operands[1].values;
  if (shape.empty() && values.size() == 1)
    return scalar(values[0]);
  return shape.equals(-1) || shape.equals(std::ssize(values)) ? vector(values) : Folded();
}

Folded join(Operands pieces, bool areScalars) {
  IntVector joined;
  for (const IntVector &piece : pieces) {
    if (piece.isScalar != areScalars)
      return {};
    llvm::append_range(joined.values, piece.values);
  }
  return {joined};
}

Folded foldPack(TfOp, Operands operands) { return join(operands, true); }
Folded foldConcat(TfOp, Operands operands) { return join(operands.drop_back(), false); }

Folded foldProd(TfOp op, Operands operands) {
  std::optional<int64_t> product = 1;
  for (int64_t value : operands[0].values)
    product = product ? multiply(*product, value) : std::nullopt;
  if (!product || operands[0].isScalar || operands[1].values.size() != 1)
    return {};
  return op.boolAttr("keep_dims") ? vector(*product) : scalar(*product);
}

bool areSingle(Operands operands) {
  return llvm::all_of(operands, [](const IntVector &v) { return v.values.size() == 1; });
}

Folded foldRange(TfOp, Operands operands) {
  if (!areSingle(operands) || operands[2].values[0] != 1)
    return {};
  int64_t start = operands[0].values[0];
  std::optional<int64_t> length = subtract(operands[1].values[0], start);
  if (!length || *length < 0 || *length > maxLength)
    return {};
  return vector(llvm::to_vector(llvm::seq(start, start + *length)));
}

Folded foldStridedSlice(TfOp op, Operands operands) {
  ArrayRef<int64_t> values = operands[0].values;
  int64_t size = std::ssize(values);
  if (operands[0].isScalar || !areSingle(operands.drop_front()) || operands[3].values[0] != 1 ||
      op.intAttr("ellipsis_mask") != 0 || op.intAttr("new_axis_mask") != 0)
    return {};
  auto position = [&](int operand) {
    int64_t index = operands[operand].values[0];
    return index < 0 ? index + size : index;
  };
  bool fromStart = (op.intAttr("begin_mask") & 1) != 0;
  if ((op.intAttr("shrink_axis_mask") & 1) != 0)
    return !fromStart && position(1) >= 0 && position(1) < size ? scalar(values[position(1)])
                                                                : Folded();
  int64_t begin = fromStart ? 0 : std::clamp<int64_t>(position(1), 0, size);
  int64_t end = (op.intAttr("end_mask") & 1) != 0 ? size : std::clamp(position(2), begin, size);
  return vector(values.slice(begin, end - begin));
}

Folded foldInvertPermutation(TfOp, Operands operands) {
  ArrayRef<int64_t> permutation = operands[0].values;
  SmallVector<int64_t> inverse;
  for (int64_t axis = 0; axis < std::ssize(permutation); ++axis) {
    if (!llvm::is_contained(permutation, axis))
      return {};
    inverse.push_back(llvm::find(permutation, axis) - permutation.begin());
  }
  return vector(inverse);
}

Folded foldBroadcastGradientArgs(TfOp, Operands operands) {
  Folded axes(2);
  if (operands[0].values == operands[1].values)
    return axes;
  int64_t rank = std::max(std::ssize(operands[0].values), std::ssize(operands[1].values));
  for (int64_t axis = 0; axis < rank; ++axis) {
    auto sizeIn = [&](const IntVector &shape) {
      int64_t own = axis - rank + std::ssize(shape.values);
      return own < 0 ? 1 : shape.values[own];
    };
    std::array sizes = {sizeIn(operands[0]), sizeIn(operands[1])};
    if (sizes[0] != sizes[1] && !llvm::is_contained(sizes, 1))
      return {};
    for (auto [size, reduced] : llvm::zip(sizes, axes))
      if (size == 1)
        reduced.values.push_back(axis);
  }
  return axes;
}

Folded foldFromConstants(TfOp op) {
  static const llvm::StringMap<Folder> folders = {
      {"tf.Add", foldElementwise<add>},
      {"tf.AddV2", foldElementwise<add>},
      {"tf.BroadcastGradientArgs", foldBroadcastGradientArgs},
      {"tf.Cast", foldCast},
      {"tf.ConcatV2", foldConcat},
      {"tf.FloorDiv", foldElementwise<floorDivide>},
      {"tf.FloorMod", foldElementwise<floorModulo>},
      {"tf.InvertPermutation", foldInvertPermutation},
      {"tf.Maximum", foldElementwise<maximum>},
      {"tf.Minimum", foldElementwise<minimum>},
      {"tf.Mul", foldElementwise<multiply>},
      {"tf.Pack", foldPack},
      {"tf.Prod", foldProd},
      {"tf.Range", foldRange},
      {"tf.Reshape", foldReshape},
      {"tf.StridedSlice", foldStridedSlice},
      {"tf.Sub", foldElementwise<subtract>},
  };
  Folder folder = folders.lookup(op.name());
  if (!folder)
    return {};
  SmallVector<IntVector> operands;
  for (Value operand : op->getOperands()) {
    auto values = constantInts(operand);
    if (!values || std::ssize(*values) > maxLength || constantOf(operand).getType().getRank() > 1 ||
        !elementTypeOf(operand).isSignlessInteger())
      return {};
    operands.push_back({*values, constantOf(operand).getType().getRank() == 0});
  }
  return folder(op, operands);
}

Folded foldFromTypes(TfOp op) {
  if (op.is("tf.Rank"))
    return hasRank(op->getOperand(0).getType()) ? scalar(rankOf(op->getOperand(0))) : Folded();
  Folded results;
  for (Type type : op->getOperandTypes()) {
    if (!hasStaticShape(type))
      return {};
    results.append(op.is("tf.Size") ? scalar(ShapedType::getNumElements(shapeOf(type)))
                                    : vector(shapeOf(type)));
  }
  return results;
}

/// A filled tensor is a constant of any type, at no cost.
DenseElementsAttr foldFill(TfOp op) {
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  auto value = dyn_cast_or_null<DenseIntOrFPElementsAttr>(constantOf(op->getOperand(1)));
  if (!type || !type.hasStaticShape() || !constantOf(op->getOperand(0)) || !value ||
      !value.isSplat() || value.getElementType() != type.getElementType() ||
      type.getNumElements() == 0)
    return {};
  return value.resizeSplat(type);
}

} // namespace

SmallVector<DenseElementsAttr, 1> foldShapeArithmetic(TfOp op) {
  SmallVector<DenseElementsAttr, 1> results;
  if (op.is("tf.Fill")) {
    if (DenseElementsAttr filled = foldFill(op))
      results.push_back(filled);
    return results;
  }
  auto holdsIndices = [](Value result) {
    return elementTypeOf(result).isSignlessInteger(32) ||
           elementTypeOf(result).isSignlessInteger(64);
  };
  if (!op.info() || !llvm::all_of(op->getResults(), holdsIndices))
    return results;
  bool readsTypes = op.is("tf.Shape") || op.is("tf.ShapeN") || op.is("tf.Size") ||
                    op.is("tf.Rank") || op.is("tf.VariableShape");
  Folded folded = readsTypes ? foldFromTypes(op) : foldFromConstants(op);
  if (folded.size() != op->getNumResults())
    return results;
  for (auto [result, numbers] : llvm::zip(op->getResults(), folded)) {
    Shape shape(numbers.isScalar ? 0 : 1, std::ssize(numbers.values));
    auto type = RankedTensorType::get(shape, elementTypeOf(result));
    // Wrapping is what the op would do at run time.
    auto elements = llvm::map_to_vector(numbers.values, [&](int64_t number) {
      return APInt(64, number, /*isSigned=*/true).trunc(type.getElementTypeBitWidth());
    });
    results.push_back(DenseElementsAttr::get(type, elements));
  }
  return results;
}

} // namespace shardcheck::passes
