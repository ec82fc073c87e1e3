// The ops with effects: those on variables, the optimisers, and those that turn out to have none.

#include "frontends/tensorflow/formulas/families.h"
#include "reference/symbolic/indexing.h"

namespace shardcheck::formulas {
namespace {

SymbolicTensors noEffect(FormulaCall &) { return {}; }

/// A proof does not show that the second program fails where the first does, as an assertion must.
SymbolicTensors assertion(FormulaCall &call) {
  requireKind(call[0], Kind::Bool);
  if (!call[0].only()->isConstant(1))
    throw Unsupported("there is no lemma for an assertion that may fail");
  return {};
}

SymbolicTensors handle(FormulaCall &call) {
  // The name with which eager TensorFlow asks for a variable that nobody shares.
  constexpr llvm::StringLiteral anonymous = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";
  llvm::StringRef name = opOf(call).stringAttr("shared_name");
  return {call.variableNamed(name.empty() || name == anonymous
                                 ? ""
                                 : (opOf(call).stringAttr("container") + "/" + name).str())};
}

SymbolicTensors readVariable(FormulaCall &call) { return {call.read(call[0])}; }

SymbolicTensors isInitialized(FormulaCall &call) {
  return {{DType::Bool, {}, call.pool.constant(call.isInitialized(call[0]))}};
}

SymbolicTensors variableShape(FormulaCall &call) {
  return {listOfSizes(call.pool, call.resultDType(), call.read(call[0]).shape)};
}

SymbolicTensors assign(FormulaCall &call) {
  if (opOf(call).boolAttr("validate_shape") && call.isInitialized(call[0]))
    requireShape(call[1], call.read(call[0]).shape);
  call.write(call[0], call[1]);
  return {};
}

template <bool adds> SymbolicTensors update(FormulaCall &call) {
  SymbolicTensor old = call.read(call[0]);
  requireNumbers(old);
  requireShape(call[1], old.shape);
  call.write(call[0],
             adds ? combined(call, Fold::Sum, old, call[1]) : subtracted(call, old, call[1]));
  return {};
}

SymbolicTensors destroy(FormulaCall &call) {
  require(opOf(call).boolAttr("ignore_lookup_error") || call.isInitialized(call[0]),
          "the variable does not exist");
  call.write(call[0], {});
  return {};
}

SymbolicTensors resourceGather(FormulaCall &call) {
  int64_t batchRank = opOf(call).intAttr("batch_dims");
  batchRank += batchRank < 0 ? call[1].rank() : 0;
  return {gatheredSlices(call, call.read(call[0]), call[1], batchRank, batchRank)};
}

template <Fold fold> SymbolicTensors resourceScatter(FormulaCall &call) {
  SymbolicTensor old = call.read(call[0]);
  require(old.rank() > 0, "a scalar has no rows");
  SymbolicTensor updates = call[2];
  if (updates.rank() == 0)
    updates.shape = joined({call[1].shape, ShapeRef(old.shape).drop_front()});
  call.write(call[0], scatteredRows(call, fold, old, withNewAxis(call[1], -1), updates,
                                    kernels::BadIndex::Faults));
  return {};
}

/// Each new element is a function of the old ones, the gradient's and the scalars.
template <size_t gradient> SymbolicTensors optimizer(FormulaCall &call) {
  SymbolicTensors values;
  size_t numVariables = 0;
  for (auto [number, declared] : llvm::enumerate(opOf(call).info()->operands)) {
    values.push_back(declared.resource ? call.read(call[number]) : call[number]);
    requireShape(values.back(),
                 declared.resource || number == gradient ? call[gradient].shape : Shape());
    numVariables += declared.resource;
  }
  requireSameDType(values);
  if (!isFloating(values.front().dtype))
    throw Unsupported("there is no lemma for these dtypes");
  for (size_t number = 0; number < numVariables; ++number)
    call.write(call[number], elementByElement(call, number, values[number].dtype, values));
  return {};
}

/// Gives the generator's counter and key, and moves it on.
SymbolicTensors readAndSkip(FormulaCall &call) {
  SymbolicTensor state = call.read(call[0]);
  LaneOperand operands[] = {{state, {}}, {call[1], {}}, {call[2], {}}};
  SymbolicTensor before = laneByLane(call, 0, state.dtype, 3, {}, operands);
  call.write(call[0], laneByLane(call, 1, state.dtype, state.shape, {}, operands));
  return {before};
}

} // namespace

llvm::ArrayRef<FormulaRow> variableFormulas() {
  static constexpr FormulaRow rows[] = {
      {"tf.Assert", assertion},
      {"tf.AssignAddVariableOp", update<true>},
      {"tf.AssignSubVariableOp", update<false>},
      {"tf.AssignVariableOp", assign},
      {"tf.DestroyResourceOp", destroy},
      {"tf.DisableCopyOnRead", noEffect},
      {"tf.NoOp", noEffect},
      {"tf.ReadVariableOp", readVariable},
      {"tf.ResourceApplyAdagradV2", optimizer<4>},
      {"tf.ResourceApplyAdam", optimizer<9>},
      {"tf.ResourceApplyCenteredRMSProp", optimizer<8>},
      {"tf.ResourceApplyGradientDescent", optimizer<2>},
      {"tf.ResourceApplyKerasMomentum", optimizer<3>},
      {"tf.ResourceApplyMomentum", optimizer<3>},
      {"tf.ResourceGather", resourceGather},
      {"tf.ResourceScatterAdd", resourceScatter<Fold::Sum>},
      {"tf.ResourceScatterUpdate", resourceScatter<Fold::Replace>},
      {"tf.RngReadAndSkip", readAndSkip},
      {"tf.VarHandleOp", handle},
      {"tf.VarIsInitializedOp", isInitialized},
      {"tf.VariableShape", variableShape},
  };
  return rows;
}

} // namespace shardcheck::formulas
