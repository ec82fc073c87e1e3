#include "ir/annotations.h"
#include "passes/expansion/relayout.h"
#include "passes/rules/rule_table.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

/// The last `Transformed` axes are needed whole.
template <int64_t Transformed> void fftRule(RuleBuilder &rule) {
  rule.passLeading(0, rule.operandRank(0) - Transformed);
}

/// Transforms along the axis `first` and along those after it in turn, each while it is whole. In
/// between, an all-to-all makes the sharding of `first` and that of the last axis change places.
Values transformInTwoSteps(LocalOp &local, int64_t first) {
  Emitter &emit = local.emit;
  Shard shard{local.operands[0], local.operandLayouts[0]};
  int64_t last = shard.layout.rank() - 1;
  std::string name = local.op.name().drop_back(StringRef("2D").size()).str();
  auto transform = [&](int64_t axis, const Layout &sharding) {
    Layout layout = sharding.withSpec(axis, Spec::unsharded());
    auto order = llvm::to_vector(llvm::seq(last + 1));
    std::swap(order[axis], order[last]);
    Value value = emitRelayout(emit, shard, layout);
    // Half of a transform stands for no value of the global program.
    for (Value step = value; step != shard.value; step = step.getDefiningOp()->getOperand(0))
      step.getDefiningOp()->removeDiscardableAttr(annotation::layout);
    value = emit.transpose(value, order);
    value = emit.unary(axis == last && last - first == 2 ? name + "2D" : name, value);
    shard = {emit.transpose(value, order), layout};
  };
  bool startsWithLast = shard.layout.spec(first).isSharded();
  transform(startsWithLast ? last : first, local.operandLayouts[0]);
  transform(startsWithLast ? first : last, local.resultLayouts[0]);
  return {emitRelayout(emit, shard, local.resultLayouts[0])};
}

template <int64_t Transformed> void complexFftRule(RuleBuilder &rule) {
  fftRule<Transformed>(rule);
  if (!rule.isStatic())
    return;
  FactorId rows = rule.exchange({in(0, -Transformed), out(-1)});
  FactorId columns = rule.exchange({in(0, -1), out(-Transformed)});
  rule.expandWith([=](LocalOp &local) {
    return local.isSharded(rows) || local.isSharded(columns)
               ? transformInTwoSteps(local, rankOf(local.operands[0]) - Transformed)
               : local.build();
  });
}

} // namespace

void addFftRules(RuleTable &table) {
  table.add({"FFT", "IFFT", "RFFT", "IRFFT"}, fftRule<1>);
  table.add({"FFT2D", "IFFT2D"}, complexFftRule<2>);
  table.add({"FFT3D", "IFFT3D"}, complexFftRule<3>);
  table.add({"RFFT2D", "IRFFT2D"}, fftRule<2>);
  table.add({"RFFT3D", "IRFFT3D"}, fftRule<3>);
}

} // namespace shardcheck::passes
