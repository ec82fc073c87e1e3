// The ops that make a tensor, read its shape, or give it another.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernel.h"

namespace shardcheck::formulas {
namespace {

SymbolicTensor fullOf(const SymbolicTensor &value, ShapeRef shape) {
  numElements(shape);
  return {value.dtype, Shape(shape), value.only()};
}

SymbolicTensors fill(FormulaCall &call) { return {fullOf(call[1], knownList(call, 0))}; }

SymbolicTensors zerosLike(FormulaCall &call) {
  if (call[0].dtype > DType::String)
    return formulaByTraits(call);
  return {{call[0].dtype, call[0].shape, numberOf(call.pool, call[0].dtype, 0)}};
}

SymbolicTensors onesLike(FormulaCall &call) {
  require(call[0].dtype <= DType::C128, "the op is not defined on {0}", nameOf(call[0].dtype));
  return {{call[0].dtype, call[0].shape, numberOf(call.pool, call[0].dtype, 1)}};
}

/// The kernel knows how its length is rounded.
SymbolicTensors range(FormulaCall &call) {
  Tensors bounds;
  for (const SymbolicTensor &operand : call.operands) {
    std::vector<Tensor> values = operand.evaluated(1);
    if (values.size() != 1)
      return formulaByTraits(call);
    bounds.push_back(values.front());
  }
  TensorSizeCap cap(limitsOf(call.op->getContext()).tensorBytes);
  Tensor numbers = findKernel(*opOf(call).info())->runAlone(call.op, bounds).front();
  return {SymbolicTensor::constant(call.pool,
                                   isFloating(numbers.dtype()) ? numbers : numbers.rounded())};
}

SymbolicTensors rankOf(FormulaCall &call) {
  return {{DType::I32, {}, call.pool.constant(call[0].rank())}};
}

SymbolicTensors sizeOfOperand(FormulaCall &call) {
  return {reshaped(listOfSizes(call.pool, call.resultDType(), call[0].size()), {})};
}

SymbolicTensors shapesOf(FormulaCall &call) {
  SymbolicTensors results;
  for (auto [number, operand] : llvm::enumerate(call.operands))
    results.push_back(listOfSizes(call.pool, call.resultDType(number), operand.shape));
  return results;
}

SymbolicTensors broadcast(FormulaCall &call) {
  Shape shape = knownList(call, 1);
  numElements(shape);
  return {broadcastTo(call[0], shape)};
}

SymbolicTensors expandDims(FormulaCall &call) {
  return {withNewAxis(call[0], knownScalar(call, 1))};
}

SymbolicTensors reshape(FormulaCall &call) {
  Shape shape = knownList(call, 1);
  if (int64_t *open = llvm::find(shape, -1); open != shape.end()) {
    // If both shapes are empty, their other axes still settle the open one.
    Shape from = call[0].shape;
    *open = 1;
    Shape to = shape;
    if (llvm::is_contained(to, 0)) {
      llvm::erase(from, 0);
      llvm::erase(to, 0);
    }
    *open = numElements(from) / numElements(to);
  }
  return {reshaped(call[0], shape)};
}

SymbolicTensors squeeze(FormulaCall &call) {
  Shape named;
  for (int64_t axis : opOf(call).intsAttr("squeeze_dims")) {
    require(call[0].dim(axis) == 1, "axis {0} does not have size 1", axis);
    named.push_back(normalizeAxis(axis, call[0].rank()));
  }
  Shape shape;
  for (auto [axis, size] : llvm::enumerate(call[0].shape))
    if (size != 1 || (!named.empty() && !llvm::is_contained(named, axis)))
      shape.push_back(size);
  return {reshaped(call[0], shape)};
}

SymbolicTensors transpose(FormulaCall &call) {
  Shape permutation = knownList(call, 1);
  for (int64_t &axis : permutation)
    axis = normalizeAxis(axis, call[0].rank());
  return {transposed(call[0], permutation)};
}

SymbolicTensors conjugateTranspose(FormulaCall &call) {
  return {conjugated(call, transpose(call).front())};
}

} // namespace

llvm::ArrayRef<FormulaRow> shapeFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.BroadcastTo", broadcast}, {"tf.ConjugateTranspose", conjugateTranspose},
      {"tf.ExpandDims", expandDims}, {"tf.Fill", fill},
      {"tf.OnesLike", onesLike},     {"tf.Range", range},
      {"tf.Rank", rankOf},           {"tf.Reshape", reshape},
      {"tf.Shape", shapesOf},        {"tf.ShapeN", shapesOf},
      {"tf.Size", sizeOfOperand},    {"tf.Squeeze", squeeze},
      {"tf.Transpose", transpose},   {"tf.ZerosLike", zerosLike},
  };
  return rows;
}

} // namespace shardcheck::formulas
