#pragma once

#include "reference/interpreter/dialect_semantics.h"
#include "reference/symbolic/symbolic_tensor.h"

// An op's formula says what each element of its results is, in terms of its operands' elements. It
// is to a proof what the kernel is to a trial. Like a kernel it faults on operands that are unfit,
// and it throws `Unsupported` for a case that it does not cover.
namespace shardcheck::symbolic {

/// One use of an op, on all devices at once.
class FormulaCall {
public:
  FormulaCall(const DialectSemantics &dialect, mlir::Operation *op,
              llvm::ArrayRef<SymbolicTensor> operands, TermPool &pool)
      : dialect(dialect), op(op), operands(operands), pool(pool) {}
  virtual ~FormulaCall() = default;

  const SymbolicTensor &operator[](size_t operand) const { return operands[operand]; }
  DType resultDType(unsigned result = 0) const;
  /// As it is declared. Throws `Unsupported` unless all its sizes are.
  ShapeRef resultShape(unsigned result = 0) const;
  /// An operand such as an axis or a shape, which must be the same for all inputs and devices.
  Tensor known(size_t operand) const;

  /// A result, or a step on the way to one. Two programs are related step by step, so a formula
  /// should take the steps that a partitioner would spell out.
  SymbolicTensor tensor(DType dtype, ShapeRef shape, ElementAt elementAt) {
    return finished(SymbolicTensor::of(pool, dtype, shape, elementAt));
  }
  /// The op fails unless the condition holds at each index. A proof covers the inputs on which the
  /// first program does not fail, and must show that the second does not either.
  virtual void failsUnless(ShapeRef shape, ElementAt condition) = 0;

  /// As in `KernelHost`.
  virtual SymbolicTensor variableNamed(llvm::StringRef name) = 0;
  virtual bool isInitialized(const SymbolicTensor &handle) = 0;
  virtual SymbolicTensor read(const SymbolicTensor &handle) = 0;
  virtual void write(const SymbolicTensor &handle, SymbolicTensor value) = 0;

  const DialectSemantics &dialect;
  mlir::Operation *op;
  llvm::ArrayRef<SymbolicTensor> operands;
  TermPool &pool;

private:
  virtual SymbolicTensor finished(SymbolicTensor tensor) = 0;
};

/// An operand of an op that works on each lane by itself, as a sort does on each row.
struct LaneOperand {
  SymbolicTensor tensor;
  /// For each axis of the result that counts lanes, its own such axis. -1 if it has none, and all
  /// those lanes share it.
  Shape axes;
};

/// A result of which a proof knows only that each lane is the same function of the operands' lanes.
/// That function depends on the op's `keyOf`, the result's number, and the dtypes and shapes of a
/// lane.
SymbolicTensor laneByLane(FormulaCall &call, unsigned result, DType dtype, ShapeRef shape,
                          ShapeRef laneAxes, llvm::ArrayRef<LaneOperand> operands);
/// The same for all results, in their declared types, where the same axes count lanes in each
/// operand and result.
SymbolicTensors laneByLane(FormulaCall &call, ShapeRef laneAxes);
/// The same where each element is a lane, and the operands are broadcast as in NumPy.
SymbolicTensor elementByElement(FormulaCall &call, unsigned result, DType dtype,
                                llvm::ArrayRef<SymbolicTensor> operands);

/// The op's own formula, or else the one that follows from its traits. Throws `Unsupported` if
/// there is neither.
SymbolicTensors runFormula(FormulaCall &call);
/// What follows from the traits: an identity gives its operands, an elementwise op works element by
/// element and broadcasts only scalars, and any other pure op is a function of its whole operands.
SymbolicTensors formulaByTraits(FormulaCall &call);

} // namespace shardcheck::symbolic
