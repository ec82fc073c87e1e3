#include "conformance/target/restatement.h"

#include "ir/tf_op.h"
#include "reference/shape.h"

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
  if (!isStatic(op->getResultTypes()) || typeOf(op->getResult(1)).getRank() < 2)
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

/// Cuts off the end of the input that no window reads. With `SAME`, TensorFlow's CPU kernel takes
/// that for negative padding, and shifts the windows by half of it.
bool cutUnreadInputOfConv3D(TfOp op) {
  if (op.stringAttr("padding") != "SAME" || op.stringAttr("data_format") != "NDHWC" ||
      !isStatic(op->getOperandTypes()))
    return false;
  ShapedType input = typeOf(op->getOperand(0));
  llvm::SmallVector<int64_t> strides = op.intsAttr("strides");
  llvm::SmallVector<int64_t> dilations = op.intsAttr("dilations");
  if (input.getRank() != 5 || typeOf(op->getOperand(1)).getRank() != 5 || strides.size() != 5 ||
      dilations.size() != 5 || *llvm::min_element(strides) < 1)
    return false;
  Shape read(input.getShape());
  for (int64_t axis = 1; axis <= 3; ++axis) {
    int64_t window = (typeOf(op->getOperand(1)).getDimSize(axis - 1) - 1) * dilations[axis] + 1;
    int64_t end = (read[axis] - 1) / strides[axis] * strides[axis] + window;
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

/// Whether it changed any op of that name.
bool changeEach(ModuleOp module, StringRef name, bool (*change)(TfOp)) {
  bool changed = false;
  module.walk([&](Operation *op) { changed |= TfOp(op).is(name) && change(op); });
  return changed;
}

} // namespace

std::optional<Restatement> restate(ModuleOp module) {
  Restatement result{.forReference = module.clone()};
  llvm::SmallVector<StringRef> reasons;
  if (changeEach(*result.forReference, "tf.Qr", settleSignsOfQr))
    reasons.push_back("the signs that it chooses in tf.Qr, which the definition leaves open");
  result.forTensorFlow = result.forReference->clone();
  if (changeEach(*result.forTensorFlow, "tf.Conv3D", cutUnreadInputOfConv3D))
    reasons.push_back("a fault of its tf.Conv3D kernel, which pads by a negative amount");
  if (reasons.empty())
    return std::nullopt;
  result.reason =
      "unsharded TensorFlow differs from the reference only by " + llvm::join(reasons, ", or ");
  return result;
}

} // namespace shardcheck
