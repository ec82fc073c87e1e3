#include "ir/annotations.h"
#include "passes/expansion/relayout_plan.h"
#include "passes/support/clusters.h"
#include "support/source.h"
#include "tools/dtensor/explanation_parts.h"

using namespace mlir;

namespace shardcheck::explain {
namespace {

void describeMove(TfOp op, double operandBytes, ExplainedCollective &collective) {
  Layout from = llvm::cantFail(layoutFromAttr(op.attr("input_layout")));
  Layout to = llvm::cantFail(layoutFromAttr(op.attr("output_layout")));
  double group = 1;
  for (int64_t axis = 0; axis < from.rank(); ++axis)
    if (from.spec(axis) != to.spec(axis))
      group *= static_cast<double>(from.numShards(axis));
  bool gathers = op.is("tf.DTensorAllGather");
  collective.kind = gathers ? "all-gather" : "all-to-all";
  collective.detail = "(" + from.describe() + ") to (" + to.describe() + ")";
  collective.bytes = operandBytes * (group - 1) / (gathers ? 1 : group);
  collective.gathersWhole = gathers && to.isReplicated();
}

void describeReduction(TfOp op, double operandBytes, ExplainedCollective &collective) {
  ArrayRef<int64_t> groups = passes::shapeOf(op->getOperand(1));
  int64_t size = groups.empty() ? 1 : std::max<int64_t>(groups.back(), 1);
  auto group = static_cast<double>(size);
  bool scatters = op.is("tf.DTensorReduceScatter");
  collective.kind = scatters ? "reduce-scatter" : "all-reduce";
  collective.detail = llvm::formatv("{0} in groups of {1}", op.stringAttr("reduce_op"), size);
  collective.bytes = (scatters ? 1 : 2) * operandBytes * (group - 1) / group;
}

std::optional<ExplainedCollective> describeCollective(TfOp op) {
  if (!isCollective(op) || op.is("tf.DTensorAllScatter") || op->hasAttr(annotation::barrier))
    return std::nullopt;
  Type operand = op->getOperand(0).getType();
  double operandBytes = passes::shardBytes(operand, Layout());
  ExplainedCollective collective{.kind = "permute",
                                 .op = op.stringAttr(annotation::causeOp).str(),
                                 .source = sourceOf(op->getLoc()),
                                 .purpose = op.stringAttr(annotation::cause).str(),
                                 .caller = callerIn(op->getLoc()),
                                 .detail = "between neighbours",
                                 .localType = describeType(operand),
                                 .bytes = operandBytes,
                                 .hasKnownSize = passes::hasStaticShape(operand)};
  if (op->hasAttr("reduce_op"))
    describeReduction(op, operandBytes, collective);
  else if (!op.is("tf.CollectivePermute"))
    describeMove(op, operandBytes, collective);
  if (collective.op.empty())
    guessCause(op, collective);
  collective.bytes *=
      static_cast<double>(std::max<int64_t>(passes::enclosingMesh(op).numDevices(), 1));
  for (Operation *outer = op; outer; outer = outer->getParentOp())
    collective.isInLoop |= TfOp(outer).is("tf.WhileRegion");
  return collective;
}

} // namespace

std::vector<ExplainedCollective> collectivesOf(ModuleOp module) {
  std::vector<ExplainedCollective> collectives;
  module.walk([&](Operation *op) {
    if (std::optional<ExplainedCollective> collective = describeCollective(op))
      collectives.push_back(std::move(*collective));
  });
  rankCollectives(collectives);
  return collectives;
}

} // namespace shardcheck::explain
