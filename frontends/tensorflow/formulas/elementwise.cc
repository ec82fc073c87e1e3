// The elementwise ops whose meaning a proof needs: arithmetic, and all that indices are made with.

#include "frontends/tensorflow/formulas/families.h"
#include "frontends/tensorflow/kernel.h"
#include "frontends/tensorflow/kernels/formats.h"
#include "reference/math/movement.h"

namespace shardcheck::formulas {
namespace {

/// Faults on dtypes and shapes that the kernel refuses. An elementwise kernel asks only which sizes
/// are equal or 1, so a run on small operands of that pattern tells.
void requireKernelAccepts(FormulaCall &call) {
  TensorSizeCap cap(limitsOf(call.op->getContext()).tensorBytes);
  Shape sizesSeen{0, 1};
  Tensors miniatures;
  for (const SymbolicTensor &operand : call.operands) {
    Shape shape;
    for (int64_t size : operand.shape) {
      if (!llvm::is_contained(sizesSeen, size))
        sizesSeen.push_back(size);
      shape.push_back(llvm::find(sizesSeen, size) - sizesSeen.begin());
    }
    miniatures.push_back(operand.dtype <= DType::C128
                             ? kernels::filled(shape, kernels::number(operand.dtype, 1))
                             : Tensor::zeros(operand.dtype, shape));
  }
  DType dtype = findKernel(*opOf(call).info())->runAlone(call.op, miniatures).front().dtype();
  require(dtype == call.resultDType(), "it gives {0}, but is declared {1}", nameOf(dtype),
          nameOf(call.resultDType()));
}

/// Gives no tensor where the op is to count as an unknown function.
using PartialFormula = SymbolicTensor (*)(FormulaCall &);

template <PartialFormula formula> SymbolicTensors checked(FormulaCall &call) {
  requireKernelAccepts(call);
  SymbolicTensor result = formula(call);
  return {result ? result : elementByElement(call, 0, call.resultDType(), call.operands)};
}

SymbolicTensor noneKnown(FormulaCall &) { return {}; }

SymbolicTensors sameOperands(FormulaCall &call) { return SymbolicTensors(call.operands); }

SymbolicTensor ofElements(FormulaCall &call, ElementAt elementOf) {
  return mapped(call, call.resultDType(), call.operands, elementOf);
}

template <Fold fold> SymbolicTensor combination(FormulaCall &call) {
  // Strings are joined, which depends on their order.
  if (call[0].dtype == DType::String)
    return {};
  SymbolicTensor total = call[0];
  for (const SymbolicTensor &operand : call.operands.drop_front())
    total = combined(call, fold, total, operand);
  return total;
}

SymbolicTensor withBias(FormulaCall &call) {
  int64_t axis = kernels::channelAxis(call.op, call[0].rank());
  requireNumbers(call[0]);
  return combined(call, Fold::Sum, call[0], spreadOver(call[1], call[0].shape, axis));
}

SymbolicTensor difference(FormulaCall &call) { return subtracted(call, call[0], call[1]); }

SymbolicTensor negative(FormulaCall &call) {
  return ofElements(call, [&](Index x) { return negate(call[0].dtype, x[0]); });
}

SymbolicTensor square(FormulaCall &call) { return combined(call, Fold::Product, call[0], call[0]); }

SymbolicTensor complement(FormulaCall &call) {
  return ofElements(call, [](Index x) { return negation(x[0]); });
}

SymbolicTensor clipped(FormulaCall &call) {
  if (kindOf(call[0].dtype) == Kind::Complex)
    return {};
  if (call[1].element == call[2].element)
    return broadcastTo(call[1], call[0].shape);
  return combined(call, Fold::Max, combined(call, Fold::Min, call[0], call[2]), call[1]);
}

Term truncatedRemainder(Term a, Integer divisor) {
  return minus(a, times(truncatedQuotient(a, divisor), divisor));
}

/// Covers only integers, and a divisor that is one positive number.
template <Term (*operation)(Term, Integer)> SymbolicTensor byPlainDivisor(FormulaCall &call) {
  Term divisor = call[1].element;
  if (!divisor->is(TermKind::Constant) || divisor->number <= 0)
    return {};
  return ofElements(call, [&](Index x) { return operation(x[0], divisor->number); });
}

SymbolicTensor division(FormulaCall &call) {
  return isFloating(call[0].dtype) ? divided(call, call[0], call[1])
                                   : byPlainDivisor<truncatedQuotient>(call);
}

template <Term (*function)(Term)> SymbolicTensor ofReals(FormulaCall &call) {
  if (kindOf(call[0].dtype) != Kind::Real)
    return {};
  return ofElements(call, [](Index x) { return function(x[0]); });
}

SymbolicTensor conjugation(FormulaCall &call) { return conjugated(call, call[0]); }

Term isAbove(Term a, Term b) { return isLess(b, a); }
Term isAtLeast(Term a, Term b) { return isAtMost(b, a); }
Term isUnequal(Term a, Term b) { return negation(isEqual(a, b)); }

template <Term (*holds)(Term, Term)> SymbolicTensor comparison(FormulaCall &call) {
  if (isIntegral(call[0].dtype))
    return ofElements(call, [](Index x) { return holds(x[0], x[1]); });
  // A mask of floats is turned back into bools by comparing it with a number.
  if (kindOf(call[0].dtype) != Kind::Real || !signOfDifference(call[0].element, call[1].element))
    return {};
  return ofElements(
      call, [&](Index x) { return holds(signOfDifference(x[0], x[1]), call.pool.constant(0)); });
}

/// The kernel lets shapes that do not fit pass only if the op says so.
template <bool wantsEqual> SymbolicTensor equality(FormulaCall &call) {
  if (!kernels::commonShape(call[0].shape, call[1].shape))
    return {DType::Bool, {}, call.pool.constant(!wantsEqual)};
  return wantsEqual ? comparison<isEqual>(call) : comparison<isUnequal>(call);
}

SymbolicTensor selection(FormulaCall &call) { return selected(call[0], call[1], call[2]); }

/// A vector has a condition for each row.
SymbolicTensor selectionOfRows(FormulaCall &call) {
  return selected(spreadOver(call[0], call[1].shape, axesFrom(0, call[0].rank())), call[1],
                  call[2]);
}

SymbolicTensor conversion(FormulaCall &call) {
  DType from = call[0].dtype;
  DType to = call.resultDType();
  bool cutsBits = opOf(call).boolAttr("Truncate") && isFloating(from) &&
                  byteWidth(realPartOf(to)) < byteWidth(realPartOf(from));
  if (cutsBits || !converted(call[0].element, from, to))
    return {};
  return convertedTo(call, call[0], to);
}

SymbolicTensor checkedForNumbers(FormulaCall &call) {
  call.failsUnless(call[0].shape, [&](Index index) { return isFinite(call[0].at(index)); });
  return call[0];
}

} // namespace

SymbolicTensors unknownFunctionOfElements(FormulaCall &call) { return checked<noneKnown>(call); }

llvm::ArrayRef<FormulaRow> elementwiseFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.Add", checked<combination<Fold::Sum>>},
      {"tf.AddN", checked<combination<Fold::Sum>>},
      {"tf.AddV2", checked<combination<Fold::Sum>>},
      {"tf.BiasAdd", checked<withBias>},
      {"tf.Cast", checked<conversion>},
      {"tf.CheckNumerics", checked<checkedForNumbers>},
      {"tf.ClipByValue", checked<clipped>},
      {"tf.Conj", checked<conjugation>},
      {"tf.Div", checked<division>},
      {"tf.EnsureShape", sameOperands},
      {"tf.Equal", checked<equality<true>>},
      {"tf.Exp", checked<ofReals<exponential>>},
      {"tf.FloorDiv", checked<byPlainDivisor<quotient>>},
      {"tf.FloorMod", checked<byPlainDivisor<remainder>>},
      {"tf.Greater", checked<comparison<isAbove>>},
      {"tf.GreaterEqual", checked<comparison<isAtLeast>>},
      {"tf.Identity", sameOperands},
      {"tf.IdentityN", sameOperands},
      {"tf.Less", checked<comparison<isLess>>},
      {"tf.LessEqual", checked<comparison<isAtMost>>},
      {"tf.Log", checked<ofReals<logarithm>>},
      {"tf.LogicalAnd", checked<combination<Fold::Min>>},
      {"tf.LogicalNot", checked<complement>},
      {"tf.LogicalOr", checked<combination<Fold::Max>>},
      {"tf.Maximum", checked<combination<Fold::Max>>},
      {"tf.Minimum", checked<combination<Fold::Min>>},
      {"tf.Mod", checked<byPlainDivisor<truncatedRemainder>>},
      {"tf.Mul", checked<combination<Fold::Product>>},
      {"tf.Neg", checked<negative>},
      {"tf.NotEqual", checked<equality<false>>},
      {"tf.PreventGradient", sameOperands},
      {"tf.RealDiv", checked<division>},
      {"tf.Select", checked<selectionOfRows>},
      {"tf.SelectV2", checked<selection>},
      {"tf.Snapshot", sameOperands},
      {"tf.Square", checked<square>},
      {"tf.StopGradient", sameOperands},
      {"tf.StringJoin", unknownFunctionOfElements},
      {"tf.StringToHashBucketFast", unknownFunctionOfElements},
      {"tf.Sub", checked<difference>},
      {"tf.TruncateDiv", checked<byPlainDivisor<truncatedQuotient>>},
      {"tf.TruncateMod", checked<byPlainDivisor<truncatedRemainder>>},
  };
  return rows;
}

} // namespace shardcheck::formulas
