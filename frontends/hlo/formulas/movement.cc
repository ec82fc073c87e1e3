// The ops that make, copy or rearrange elements.

#include "reference/symbolic/movement.h"
#include "frontends/hlo/formulas/formulas.h"
#include "frontends/hlo/kernels/declared.h"
#include "reference/math/operands.h"
#include "reference/symbolic/indexed_blocks.h"
#include "reference/symbolic/reduction.h"

namespace shardcheck::hlo {
namespace {

using namespace symbolic;

ShapeRef listIn(FormulaCall &call, llvm::StringRef key) { return Op(call.op).integers(key); }

SymbolicTensors copies(FormulaCall &call) {
  return SymbolicTensors(call.operands.take_front(call.op->getNumResults()));
}

SymbolicTensors token(FormulaCall &call) { return {{DType::Bool, {0}, call.pool.constant(0)}}; }

SymbolicTensors iota(FormulaCall &call) {
  Shape length = kernels::sizesAlong(call.resultShape(), Op(call.op).integer("iota_dimension"));
  SymbolicTensor counting{DType::I64, length, call.pool.axes(length).front()};
  return {spreadOver(convertedTo(call, counting, call.resultDType()), call.resultShape(),
                     Op(call.op).integer("iota_dimension"))};
}

SymbolicTensors reshape(FormulaCall &call) { return {reshaped(call[0], call.resultShape())}; }

SymbolicTensors broadcast(FormulaCall &call) {
  return {spreadOver(call[0], call.resultShape(), listIn(call, "dimensions"))};
}

SymbolicTensors transpose(FormulaCall &call) {
  return {transposed(call[0], listIn(call, "dimensions"))};
}

SymbolicTensors reverse(FormulaCall &call) {
  return {reversedAlong(call[0], listIn(call, "dimensions"))};
}

SymbolicTensors bitcast(FormulaCall &call) {
  if (call[0].dtype != call.resultDType() || Op(call.op).flag("tiled_layout"))
    return formulaByTraits(call);
  Shape order(llvm::reverse(listIn(call, "result_layout")));
  SymbolicTensor memory = transposed(call[0], Shape(llvm::reverse(listIn(call, "operand_layout"))));
  return {untransposed(reshaped(memory, kernels::sizesAlong(call.resultShape(), order)), order)};
}

/// A cast to another width splits or joins elements along the last axis.
SymbolicTensors bitcastConvert(FormulaCall &call) {
  if (byteWidth(call[0].dtype) == byteWidth(call.resultDType()))
    return call[0].dtype == call.resultDType() ? copies(call) : formulaByTraits(call);
  return laneByLane(call,
                    kernels::axesFrom(0, std::min(call[0].rank(), std::ssize(call.resultShape()))));
}

SymbolicTensors slice(FormulaCall &call) {
  ShapeRef starts = listIn(call, "slice_starts");
  ShapeRef steps = listIn(call, "slice_strides");
  Shape shape;
  for (auto [start, limit, step, size] :
       llvm::zip(starts, listIn(call, "slice_limits"), steps, call[0].shape)) {
    require(0 <= start && start <= limit && limit <= size && step > 0, "the slice is out of range");
    shape.push_back(start == limit ? 0 : ((limit - start - 1) / step) + 1);
  }
  return {strided(call[0], shape, starts, steps)};
}

SymbolicTensors concatenate(FormulaCall &call) {
  return {concatenated(call.operands, kernels::onlyDimension(call.op, call[0].rank()))};
}

SymbolicTensors pad(FormulaCall &call) {
  requireSameDType(call.operands);
  return {paddedWith(call[0], call[1].at({}), listIn(call, "padding_low"),
                     listIn(call, "padding_high"), listIn(call, "padding_interior"))};
}

/// From a scalar for each axis, or from one vector.
Terms startIn(llvm::ArrayRef<SymbolicTensor> operands) {
  Terms start;
  for (const SymbolicTensor &operand : operands)
    start.append(componentsOf(operand));
  return start;
}

SymbolicTensors dynamicSlice(FormulaCall &call) {
  ShapeRef sizes = listIn(call, "dynamic_slice_sizes");
  return {blockAt(call[0], clampedStart(startIn(call.operands.drop_front()), sizes, call[0].shape),
                  sizes)};
}

SymbolicTensors dynamicUpdateSlice(FormulaCall &call) {
  Terms start = clampedStart(startIn(call.operands.drop_front(2)), call[1].shape, call[0].shape);
  return {withBlock(call[0], start, call[1])};
}

SymbolicTensors gather(FormulaCall &call) {
  return {gatheredBlocks(call[0], call[1], kernels::gatherIndexing(call.op),
                         listIn(call, "slice_sizes"))};
}

} // namespace

llvm::ArrayRef<FormulaRow> movementFormulas() {
  static constexpr FormulaRow rows[] = {
      {"add-dependency", copies},
      {"after-all", token},
      {"bitcast", bitcast},
      {"bitcast-convert", bitcastConvert},
      {"broadcast", broadcast},
      {"concatenate", concatenate},
      {"copy-done", copies},
      {"dynamic-slice", dynamicSlice},
      {"dynamic-update-slice", dynamicUpdateSlice},
      {"gather", gather},
      {"iota", iota},
      {"pad", pad},
      {"reshape", reshape},
      {"reverse", reverse},
      {"slice", slice},
      {"transpose", transpose},
  };
  return rows;
}

} // namespace shardcheck::hlo
