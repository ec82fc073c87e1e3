#include "frontends/tensorflow/live/restatement.h"

#include "frontends/tensorflow/kernel.h"
#include "reference/tensor/shape.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;

namespace shardcheck {
namespace {

bool isStatic(TypeRange types) {
  return llvm::all_of(types, [](Type type) {
    return isa<RankedTensorType>(type) && cast<ShapedType>(type).hasStaticShape();
  });
}

ShapedType typeOf(Value value) { return cast<ShapedType>(value.getType()); }

/// Builds ops of one result beside another op.
class Inserter : public OpBuilder {
public:
  explicit Inserter(Operation *op) : OpBuilder(op), loc(op->getLoc()) {}

  Value add(StringRef name, Type type, ValueRange operands, ArrayRef<NamedAttribute> attrs = {}) {
    return createOp(*this, loc, name, type, operands, attrs)->getResult(0);
  }
  Value constant(ElementsAttr value) { return createConst(*this, loc, value); }
  Value vector(ArrayRef<int64_t> values) {
    return constant(
        DenseElementsAttr::get(RankedTensorType::get({std::ssize(values)}, getI64Type()), values));
  }

private:
  Location loc;
};

/// Makes the diagonal of R not negative, by negating rows of R and the same columns of Q.
bool settleSignsOfQr(TfOp op) {
  if (!op.is("tf.Qr") || !isStatic(op->getResultTypes()) || typeOf(op->getResult(1)).getRank() < 2)
    return false;
  Inserter after(op);
  after.setInsertionPointAfter(op);
  Value q = op->getResult(0);
  Value r = op->getResult(1);
  auto usesOfQ = llvm::to_vector(llvm::make_pointer_range(q.getUses()));
  auto usesOfR = llvm::to_vector(llvm::make_pointer_range(r.getUses()));

  Shape shape(typeOf(r).getShape());
  int64_t columns = shape.pop_back_val();
  int64_t rows = shape.pop_back_val();
  auto matrices = [&](int64_t height, int64_t width, Type element) {
    Shape sizes = shape;
    sizes.append({height, width});
    return RankedTensorType::get(sizes, element);
  };
  Type flag = after.getI1Type();
  Type real = typeOf(r).getElementType();
  Value realR = r;
  if (auto complex = dyn_cast<ComplexType>(real)) {
    real = complex.getElementType();
    realR = after.add("tf.Real", matrices(rows, columns, real), r);
  }
  llvm::SmallVector<bool> diagonal(rows * columns);
  for (int64_t i = 0; i < std::min(rows, columns); ++i)
    diagonal[i * columns + i] = true;
  Value zero =
      after.constant(cast<ElementsAttr>(after.getZeroAttr(RankedTensorType::get({}, real))));
  Value isNegative = after.add("tf.LogicalAnd", matrices(rows, columns, flag),
                               {after.add("tf.Less", matrices(rows, columns, flag), {realR, zero}),
                                after.constant(DenseElementsAttr::get(
                                    RankedTensorType::get({rows, columns}, flag), diagonal))});
  Value byRow = after.add("tf.Any", matrices(rows, 1, flag), {isNegative, after.vector({-1})},
                          after.getNamedAttr("keep_dims", after.getBoolAttr(true)));
  RankedTensorType row = matrices(1, rows, flag);
  Value byColumn = after.add("tf.Reshape", row, {byRow, after.vector(row.getShape())});

  auto negateWhere = [&](Value condition, Value value, ArrayRef<OpOperand *> uses) {
    Value settled = after.add("tf.SelectV2", value.getType(),
                              {condition, after.add("tf.Neg", value.getType(), value), value});
    for (OpOperand *use : uses)
      use->set(settled);
  };
  negateWhere(byColumn, q, usesOfQ);
  negateWhere(byRow, r, usesOfR);
  return true;
}

/// How far a window of a 3-D convolution or pooling reaches along each axis; empty for other ops.
Shape windowOf(TfOp op) {
  if (op.is("tf.MaxPool3D") || op.is("tf.AvgPool3D"))
    return Shape(op.intsAttr("ksize"));
  if (!op.is("tf.Conv3D") || !isStatic(op->getOperandTypes()))
    return {};
  ShapedType filter = typeOf(op->getOperand(1));
  Shape window(op.intsAttr("dilations"));
  if (filter.getRank() != 5 || window.size() != 5)
    return {};
  for (int64_t axis = 1; axis <= 3; ++axis)
    window[axis] = (filter.getDimSize(axis - 1) - 1) * window[axis] + 1;
  return window;
}

/// Cuts off the end of the input that no window reads. With `SAME`, TensorFlow's 3-D CPU kernels
/// take that for negative padding, and shift the windows by half of it.
bool cutUnreadInput(TfOp op) {
  Shape window = windowOf(op);
  if (window.size() != 5 || op.stringAttr("padding") != "SAME" ||
      op.stringAttr("data_format") != "NDHWC" || !isStatic(op->getOperandTypes()))
    return false;
  ShapedType input = typeOf(op->getOperand(0));
  llvm::SmallVector<int64_t> strides = op.intsAttr("strides");
  if (input.getRank() != 5 || strides.size() != 5 || *llvm::min_element(strides) < 1)
    return false;
  Shape read(input.getShape());
  for (int64_t axis = 1; axis <= 3; ++axis) {
    int64_t end = (read[axis] - 1) / strides[axis] * strides[axis] + window[axis];
    if (end + 2 <= read[axis])
      read[axis] = end;
  }
  if (input.getShape() == ArrayRef(read))
    return false;
  Inserter before(op);
  op->setOperand(0, before.add("tf.Slice", input.clone(read),
                               {op->getOperand(0), before.vector(Shape(5)), before.vector(read)}));
  return true;
}

bool isHalf(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor && isa<Float16Type, BFloat16Type>(tensor.getElementType());
}

/// Computes an op on 16-bit floats in float32, and rounds only its results. TensorFlow's 16-bit
/// kernels can overflow on the way to a small result, and its `Unique` tells -0 from +0 in them.
bool widenHalves(TfOp op) {
  const Kernel *kernel = op.info() ? findKernel(*op.info()) : nullptr;
  bool computes = kernel && kernel->rounding != Rounding::Exact && !kernel->random;
  if ((!computes && !op.is("tf.Unique")) || op.is("tf.Cast") ||
      llvm::any_of(op->getOperandTypes(), isResource) ||
      llvm::none_of(op->getOperandTypes(), isHalf))
    return false;
  Inserter beside(op);
  auto wide = [&](Value value) { return typeOf(value).clone(beside.getF32Type()); };
  for (OpOperand &operand : op->getOpOperands())
    if (isHalf(operand.get().getType()))
      operand.set(beside.add("tf.Cast", wide(operand.get()), operand.get()));
  beside.setInsertionPointAfter(op);
  for (Value result : op->getResults())
    if (isHalf(result.getType())) {
      Value rounded = beside.add("tf.Cast", result.getType(), result);
      result.replaceAllUsesExcept(rounded, rounded.getDefiningOp());
      result.setType(wide(result));
    }
  return true;
}

Type elementOfFirst(TfOp op) { return getElementTypeOrSelf(op->getOperand(0)); }

/// The kernel only approximates, and its last bit matters where a jump follows.
bool divideForReciprocal(TfOp op) {
  if ((!op.is("tf.Reciprocal") && !op.is("tf.Inv")) || !isa<FloatType>(elementOfFirst(op)))
    return false;
  Inserter before(op);
  Value x = op->getOperand(0);
  Value result = op->getResult(0);
  result.replaceAllUsesWith(
      before.add("tf.RealDiv", result.getType(), {before.add("tf.OnesLike", x.getType(), x), x}));
  return true;
}

/// A kernel may give either zero for the `Relu` of -0, and may take a complex root on either side
/// of its branch cut. Adding +0 to the operand leaves no -0 to choose by.
bool dropNegativeZeros(TfOp op) {
  bool isRelu = (op.is("tf.Relu") || op.is("tf.Relu6")) && isa<FloatType>(elementOfFirst(op));
  bool isRoot = (op.is("tf.Sqrt") || op.is("tf.Rsqrt")) && isa<ComplexType>(elementOfFirst(op));
  if (!isRelu && !isRoot)
    return false;
  Inserter before(op);
  Value x = op->getOperand(0);
  op->setOperand(
      0, before.add("tf.AddV2", x.getType(), {x, before.add("tf.ZerosLike", x.getType(), x)}));
  return true;
}

/// What a cast gives for a number that the integer dtype cannot hold is undefined, so those become
/// 0.
bool keepCastInRange(TfOp op) {
  auto integer =
      op.is("tf.Cast") ? dyn_cast<IntegerType>(getElementTypeOrSelf(op->getResult(0))) : nullptr;
  if (!integer || integer.getWidth() == 1 || !isa<FloatType, ComplexType>(elementOfFirst(op)))
    return false;
  Inserter before(op);
  auto like = [&](Type element) { return typeOf(op->getOperand(0)).clone(element); };
  auto number = [&](double value) {
    return before.constant(
        DenseElementsAttr::get(RankedTensorType::get({}, before.getF64Type()), value));
  };
  double end = std::ldexp(1, static_cast<int>(integer.getWidth()) - (integer.isUnsigned() ? 0 : 1));
  Type flags = like(before.getI1Type());
  Value x = before.add("tf.Cast", like(before.getF64Type()), op->getOperand(0));
  Value fits = before.add(
      "tf.LogicalAnd", flags,
      {before.add("tf.GreaterEqual", flags, {x, number(integer.isUnsigned() ? 0 : -end)}),
       before.add("tf.Less", flags, {x, number(end)})});
  op->setOperand(0, before.add("tf.SelectV2", x.getType(), {fits, x, number(0)}));
  return true;
}

/// Whether it changed any op.
bool changeEach(ModuleOp module, bool (*change)(TfOp)) {
  bool changed = false;
  module.walk([&](Operation *op) { changed |= change(op); });
  return changed;
}

} // namespace

std::optional<Restatement> restateForTensorFlow(ModuleOp module) {
  Restatement result{.forReference = module.clone()};
  llvm::SmallVector<StringRef> reasons;
  if (changeEach(*result.forReference, settleSignsOfQr))
    reasons.push_back("the signs that it chooses in tf.Qr, which the definition leaves open");
  if (changeEach(*result.forReference, dropNegativeZeros))
    reasons.push_back("what it makes of -0 in tf.Relu or a complex root, which is left open");
  if (changeEach(*result.forReference, keepCastInRange))
    reasons.push_back("a cast of a number that the integer dtype cannot hold, which is undefined");
  result.forFramework = result.forReference->clone();
  if (changeEach(*result.forFramework, divideForReciprocal))
    reasons.push_back("the last bit of its approximate tf.Reciprocal");
  if (changeEach(*result.forFramework, cutUnreadInput))
    reasons.push_back("a fault of its 3-D kernels, which pad by a negative amount");
  if (changeEach(*result.forFramework, widenHalves))
    reasons.push_back("what its 16-bit kernels do otherwise than its float32 ones");
  if (reasons.empty())
    return std::nullopt;
  result.reason =
      "unsharded TensorFlow differs from the reference only by " + llvm::join(reasons, ", or ");
  return result;
}

} // namespace shardcheck
