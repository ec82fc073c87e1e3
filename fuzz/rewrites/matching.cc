#include "fuzz/rewrites/matching.h"

#include "ir/annotations.h"
#include "passes/lowering/collective_op.h"
#include "reference/tensor/tensor_attr.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace shardcheck::rewrites {

bool holdsFloats(Value value) {
  std::optional<DType> dtype = dtypeOf(value.getType());
  return dtype && isFloating(*dtype);
}

bool holdsNumbers(Value value) {
  std::optional<DType> dtype = dtypeOf(value.getType());
  return dtype && (isFloating(*dtype) || kindOf(*dtype) == Kind::Integer);
}

static bool hasStaticNumbers(TfOp op) {
  return holdsNumbers(op->getResult(0)) &&
         llvm::all_of(op->getOperandTypes(), passes::hasStaticShape);
}

bool isSum(TfOp op) {
  return (op.is("tf.AddV2") || op.is("tf.Add") || op.is("tf.Sub")) && hasStaticNumbers(op);
}

bool isProduct(TfOp op) { return op.is("tf.Mul") && hasStaticNumbers(op); }

bool isAllReduce(TfOp op) {
  return op.is("tf.DTensorAllReduce") && passes::groupAssignmentOf(op) &&
         !op->hasAttr(annotation::barrier);
}

Tensor constantNumbers(Value value) {
  DenseIntOrFPElementsAttr elements;
  bool fits = holdsNumbers(value) && !isa<ComplexType>(passes::elementTypeOf(value)) &&
              matchPattern(value, m_Constant(&elements));
  return fits ? tensorFromAttr(elements) : Tensor();
}

Value foldedConstant(passes::Emitter &emit, const Tensor &exact) {
  auto survivesRounding = [&](double number) {
    double error = std::abs(roundTo(exact.dtype(), number) - number);
    return error <= std::abs(number) * epsilonOf(exact.dtype()) / 2;
  };
  if (exact.kind() == Kind::Real && !llvm::all_of(exact.reals(), survivesRounding))
    return {};
  return createConst(emit.builder(), emit.loc(),
                     tensorToAttr(exact.rounded(), emit.builder().getContext()));
}

Value reciprocalOfCount(passes::Emitter &emit, Value like, int64_t count) {
  if (!isa<FloatType>(passes::elementTypeOf(like)))
    return {};
  return foldedConstant(emit,
                        Tensor::scalar(*dtypeOf(like.getType()), 1 / static_cast<double>(count)));
}

} // namespace shardcheck::rewrites
