#include "reference/symbolic/formula.h"

#include "reference/math/movement.h"
#include "reference/math/operands.h"
#include "reference/symbolic/movement.h"

namespace shardcheck::symbolic {
namespace {

/// Gives the result, and says that the op fails unless another function of the same operands holds.
SymbolicTensor opaqueResult(FormulaCall &call, const std::string &key, DType dtype, ShapeRef shape,
                            llvm::function_ref<Terms(Index)> operandsAt,
                            llvm::function_ref<Terms(Index)> positionInLane, ShapeRef lanes) {
  llvm::StringRef name = call.dialect.nameOf(call.op);
  std::string whole = call.dialect.keyOf(call.op) + key;
  if (call.dialect.mayFailOnValues(call.op))
    call.failsUnless(lanes, [&](Index index) {
      return apply(call.pool.opaqueFunction("runs " + whole, name, DType::Bool), operandsAt(index));
    });
  return call.tensor(dtype, shape, [&](Index index) {
    Terms operands = operandsAt(index);
    llvm::append_range(operands, positionInLane(index));
    return apply(call.pool.opaqueFunction(whole, name, dtype), operands);
  });
}

Terms componentsAlong(Index index, ShapeRef axes) {
  return llvm::map_to_vector<6>(axes, [&](int64_t axis) { return index[axis]; });
}

Shape axesWithinLane(const LaneOperand &operand) {
  return kernels::otherAxes(
      operand.tensor.rank(),
      Shape(llvm::make_filter_range(operand.axes, [](int64_t axis) { return axis >= 0; })));
}

Term laneOf(const LaneOperand &operand, Index lane) {
  const SymbolicTensor &tensor = operand.tensor;
  Shape within = axesWithinLane(operand);
  return arrayOf(tensor.pool(), kernels::sizesAlong(tensor.shape, within), [&](Index inner) {
    Terms index(tensor.rank());
    for (auto [axis, component] : llvm::zip(within, inner))
      index[axis] = component;
    for (auto [axis, component] : llvm::zip(operand.axes, lane))
      if (axis >= 0)
        index[axis] = component;
    return tensor.at(index);
  });
}

std::string laneText(DType dtype, ShapeRef shape, ShapeRef within) {
  return llvm::formatv(" {0}{1}{2}", nameOf(dtype), shapeText(within),
                       shapeText(kernels::sizesAlong(shape, within)));
}

} // namespace

DType FormulaCall::resultDType(unsigned result) const {
  require(result < op->getNumResults(), "the op must have {0} results or more", result + 1);
  DetachedHost host;
  return OpCall{op, {}, host}.resultDType(result);
}

ShapeRef FormulaCall::resultShape(unsigned result) const {
  require(result < op->getNumResults(), "the op must have {0} results or more", result + 1);
  auto type = mlir::dyn_cast<mlir::RankedTensorType>(op->getResult(result).getType());
  if (!type || !type.hasStaticShape())
    throw Unsupported("the shape of its result is not declared");
  return type.getShape();
}

Tensor FormulaCall::known(size_t operand) const {
  constexpr int64_t mostElements = 1 << 16;
  std::vector<Tensor> values = operands[operand].evaluated(mostElements);
  if (values.size() != 1)
    throw Unsupported(llvm::formatv("operand {0} is not a constant", operand).str());
  return values.front();
}

SymbolicTensor laneByLane(FormulaCall &call, unsigned result, DType dtype, ShapeRef shape,
                          ShapeRef laneAxes, llvm::ArrayRef<LaneOperand> operands) {
  Shape within = kernels::otherAxes(std::ssize(shape), laneAxes);
  std::string key = " #" + std::to_string(result) + laneText(dtype, shape, within);
  for (const LaneOperand &operand : operands) {
    key += laneText(operand.tensor.dtype, operand.tensor.shape, axesWithinLane(operand));
    for (auto [own, ofResult] : llvm::zip_equal(operand.axes, laneAxes))
      require(own < 0 || operand.tensor.shape[own] == shape[ofResult],
              "the shapes {0} and {1} do not fit", shapeText(operand.tensor.shape),
              shapeText(shape));
  }
  Shape lanes(shape);
  for (int64_t axis : within)
    lanes[axis] = 1;
  auto operandsAt = [&](Index index) {
    Terms terms{call.pool.constant(0)};
    for (const LaneOperand &operand : operands)
      terms.push_back(laneOf(operand, componentsAlong(index, laneAxes)));
    return terms;
  };
  return opaqueResult(
      call, key, dtype, shape, operandsAt,
      [&](Index index) { return componentsAlong(index, within); }, lanes);
}

SymbolicTensors laneByLane(FormulaCall &call, ShapeRef laneAxes) {
  llvm::SmallVector<LaneOperand, 2> operands;
  for (const SymbolicTensor &operand : call.operands)
    operands.push_back({operand, Shape(laneAxes)});
  SymbolicTensors results;
  for (auto [number, type] : llvm::enumerate(call.op->getResultTypes()))
    if (!call.dialect.isOrderToken(type))
      results.push_back(laneByLane(call, number, call.resultDType(number), call.resultShape(number),
                                   laneAxes, operands));
  return results;
}

SymbolicTensor elementByElement(FormulaCall &call, unsigned result, DType dtype,
                                llvm::ArrayRef<SymbolicTensor> operands) {
  require(!operands.empty(), "the op has no operand");
  Shape shape;
  std::string key = " #" + std::to_string(result);
  for (const SymbolicTensor &operand : operands) {
    shape = kernels::broadcastShapes(shape, operand.shape);
    (key += ' ') += nameOf(operand.dtype);
  }
  auto operandsAt = [&](Index index) {
    return llvm::map_to_vector<6>(
        operands, [&](const SymbolicTensor &operand) { return operand.broadcastAt(index); });
  };
  return opaqueResult(call, key, dtype, shape, operandsAt, [](Index) { return Terms(); }, shape);
}

SymbolicTensors formulaByTraits(FormulaCall &call) {
  const OpSemantics &semantics = *call.dialect.semanticsOf(call.op);
  if (semantics.has(Trait::Identity | Trait::Reshards))
    return SymbolicTensors(call.operands.take_front(call.op->getNumResults()));
  if (!semantics.isPure() || call.op->getNumResults() == 0)
    throw Unsupported("there is no lemma for this op");
  if (!semantics.has(Trait::Elementwise))
    return laneByLane(call, {});
  for (const SymbolicTensor &operand : call.operands)
    if (operand.rank() > 0)
      requireShape(operand, call.resultShape());
  SymbolicTensors results;
  for (unsigned result = 0; result < call.op->getNumResults(); ++result)
    results.push_back(elementByElement(call, result, call.resultDType(result), call.operands));
  return results;
}

SymbolicTensors runFormula(FormulaCall &call) {
  Formula formula = call.dialect.formulaOf(call.op);
  return (formula ? formula : formulaByTraits)(call);
}

} // namespace shardcheck::symbolic
