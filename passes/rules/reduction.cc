#include "passes/rules/extremes.h"
#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// Passes through the axes of operand 0 that are not in `reduced`.
void passKeptAxes(RuleBuilder &rule, ArrayRef<int64_t> reduced, bool keepDims) {
  int64_t resultAxis = 0;
  for (int64_t axis = 0; axis < rule.operandRank(0); ++axis) {
    if (!llvm::is_contained(reduced, axis))
      rule.pass({in(0, axis), out(resultAxis++)});
    else if (keepDims)
      ++resultAxis;
  }
}

/// Reduces locally, then across the mesh dimensions that shard a reduced axis. Gives the number of
/// elements behind each result, if that is known.
std::optional<int64_t> reduceAxes(RuleBuilder &rule, Combiner combiner) {
  std::optional<Shape> axes = rule.constantAxes(1, rule.operandRank(0));
  if (!axes)
    return std::nullopt;
  passKeptAxes(rule, *axes, rule.op().boolAttr("keep_dims"));
  Shape sizes;
  for (int64_t axis = 0; axis < rule.operandRank(0); ++axis) {
    if (!llvm::is_contained(*axes, axis))
      continue;
    rule.reduce(in(0, axis), combiner);
    sizes.push_back(rule.size(in(0, axis)));
  }
  return ShapedType::isStaticShape(sizes) ? std::optional(ShapedType::getNumElements(sizes))
                                          : std::nullopt;
}

template <Combiner With> void reductionRule(RuleBuilder &rule) { reduceAxes(rule, With); }

/// Shards are of one size, so a mean of reals is the mean of theirs. Integers round at each
/// division: they are summed in 64 bits, as TensorFlow does, and divided once.
void meanRule(RuleBuilder &rule) {
  auto integer = dyn_cast<IntegerType>(elementTypeOf(rule.operand(0)));
  std::optional<int64_t> count = reduceAxes(rule, integer ? Combiner::Add : Combiner::Mean);
  if (!integer)
    return;
  if (count.value_or(0) == 0) {
    for (Factor &factor : rule.factors())
      if (factor.kind == Factor::Kind::Reduced)
        factor.maxShards = 1;
    return;
  }
  Type wide = IntegerType::get(integer.getContext(), 64, integer.getSignedness());
  rule.expandWith([wide](LocalOp &local) {
    local.operands[0] = local.emit.cast(local.operands[0], wide);
    local.resultTypes[0] = cast<ShapedType>(local.resultTypes[0]).clone(wide);
    return local.build("tf.Sum");
  });
  rule.finishWith([=](Emitter &emit, Value sum) {
    return emit.cast(emit.binary("tf.TruncateDiv", sum, emit.intScalar(*count, wide)), integer);
  });
}

void biasAddGradRule(RuleBuilder &rule) {
  int64_t rank = rule.operandRank(0);
  int64_t channels = rule.op().stringAttr("data_format") == "NCHW" ? 1 : rank - 1;
  rule.pass({in(0, channels), out(0)});
  for (int64_t axis = 0; axis < rank; ++axis)
    if (axis != channels)
      rule.reduce(in(0, axis));
  nameMatrixFormatNhwc(rule);
}

void l2LossRule(RuleBuilder &rule) {
  for (int64_t axis = 0; axis < rule.operandRank(0); ++axis)
    rule.reduce(in(0, axis));
}

void cumulativeRule(RuleBuilder &rule) {
  if (std::optional<int64_t> axis = rule.constantAxis(1, rule.operandRank(0)))
    passKeptAxes(rule, *axis, /*keepDims=*/true);
}

Values expandArgExtreme(LocalOp &local, int64_t axis) {
  Emitter &emit = local.emit;
  int64_t last = rankOf(local.operands[0]) - 1;
  auto order = llvm::to_vector(llvm::seq(last + 1));
  std::rotate(order.begin() + axis, order.begin() + axis + 1, order.end());
  Value input = emit.transpose(local.operands[0], order);
  Specs specs;
  for (int64_t source : order)
    specs.push_back(local.operandLayouts[0].spec(source));

  Shape column(shapeOf(input));
  column.back() = 1;
  auto findBest = [&](Value among) {
    Type type = RankedTensorType::get(ArrayRef(column).drop_back(), emit.builder().getI32Type());
    return emit.reshape(emit.value(local.op.name(), type, {among, emit.intScalar(last)}), column);
  };
  Value own = findBest(input);
  Candidates all = gatherCandidates(local, {takeAlongLastAxis(emit, input, own), own},
                                    Layout(local.mesh, specs), shapeOf(input).back());
  Value best = takeAlongLastAxis(emit, all.positions, findBest(all.values));
  return {
      emit.cast(emit.reshape(best, local.resultShape()), elementTypeOf(local.op->getResult(0)))};
}

void argExtremeRule(RuleBuilder &rule) {
  std::optional<int64_t> axis = rule.constantAxis(1, rule.operandRank(0));
  if (!axis)
    return;
  passKeptAxes(rule, *axis, /*keepDims=*/false);
  FactorId searched = addSearchedAxis(rule, *axis, 1);
  rule.expandWith([=](LocalOp &local) {
    return local.isSharded(searched) ? expandArgExtreme(local, *axis) : local.build();
  });
}

} // namespace

void addReductionRules(RuleTable &table) {
  table.add({"Sum"}, reductionRule<Combiner::Add>);
  table.add({"Prod"}, reductionRule<Combiner::Mul>);
  table.add({"Max"}, reductionRule<Combiner::Max>);
  table.add({"Min"}, reductionRule<Combiner::Min>);
  table.add({"All"}, reductionRule<Combiner::All>);
  table.add({"Any"}, reductionRule<Combiner::Any>);
  table.add({"Mean"}, meanRule);
  table.add({"BiasAddGrad"}, biasAddGradRule);
  table.add({"L2Loss"}, l2LossRule);
  table.add({"Cumsum", "Cumprod"}, cumulativeRule);
  table.add({"ArgMax", "ArgMin"}, argExtremeRule);
}

} // namespace shardcheck::passes
