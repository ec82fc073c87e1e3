#include "conformance/explain/stage.h"
#include "support/source.h"

namespace shardcheck::explain {
namespace {

using Exchange = Collective::Kind;

bool combinesValues(const Collective &collective) {
  return collective.kind == Exchange::AllReduce || collective.kind == Exchange::ReduceScatter;
}

std::string describeExchange(const Collective &collective) {
  std::string groups = "in groups of " + llvm::utostr(collective.groups.members.front().size());
  if (collective.kind == Exchange::Permute)
    return "between " + llvm::utostr(collective.pairs.size()) + " pairs of devices";
  if (collective.kind == Exchange::AllReduce || collective.kind == Exchange::AllToAllOfOperands)
    return groups;
  return "along axis " + llvm::itostr(collective.splitAxis) + " " + groups;
}

/// The nearest op before or after a collective that computes something; null if there is none.
mlir::Operation *computingNeighbour(mlir::Operation *op, bool before, const FrontEnd &frontEnd) {
  constexpr int farthest = 16;
  for (int step = 0; step < farthest; ++step) {
    if (before)
      op = op->getNumOperands() == 0 ? nullptr : op->getOperand(0).getDefiningOp();
    else
      op = op->use_empty() ? nullptr : *op->user_begin();
    if (!op || op->hasTrait<mlir::OpTrait::IsTerminator>())
      break;
    const OpSemantics *semantics = frontEnd.semanticsOf(op);
    bool onlyMoves =
        semantics && (semantics->action == Action::Collective || semantics->has(Trait::Copies) ||
                      (semantics->has(Trait::MovesElements) && op->getNumOperands() == 1));
    if (!onlyMoves)
      return op;
  }
  return nullptr;
}

/// A reduction is put down to the op before it, and a move to the op after it.
void inferCause(mlir::Operation *op, bool combines, const FrontEnd &frontEnd,
                ExplainedCollective &collective) {
  mlir::Operation *cause = computingNeighbour(op, /*before=*/combines, frontEnd);
  if (!cause)
    return;
  collective.op = frontEnd.nameOf(cause);
  collective.purpose = combines ? "leaves partial results" : "uses its result";
  if (pythonLine(op->getLoc()).empty() && !pythonLine(cause->getLoc()).empty()) {
    collective.source = pythonLine(cause->getLoc());
    collective.caller = callerIn(cause->getLoc());
  }
}

ExplainedCollective describeReached(const ReachedOp &reached, const Collective &collective,
                                    const Stage &stage) {
  mlir::Operation *op = reached.op;
  mlir::ValueRange operands = op->getOperands().take_front(collective.numValues);
  ExplainedCollective explained{
      .kind = stage.frontEnd.nameOf(op).str(),
      .source = sourceOf(op->getLoc()),
      .caller = callerIn(op->getLoc()),
      .detail = describeExchange(collective),
      .localType = stage.spellType(operands.front(), declaredShape(operands.front())),
      .gathersWhole =
          collective.kind == Exchange::AllGather && collective.groups.members.size() == 1,
      .isInLoop = reached.isInLoop};
  if (operands.size() > 1)
    explained.localType += " and " + llvm::utostr(operands.size() - 1) + " more";
  for (mlir::Value operand : operands) {
    explained.bytes += bytesOf(operand, declaredShape(operand));
    explained.hasKnownSize &= mlir::ShapedType::isStaticShape(declaredShape(operand));
  }
  explained.bytes *= timesReceived(collective) * reached.runs;
  if (!reached.isInUncountedLoop)
    explained.runs = reached.runs;
  inferCause(op, combinesValues(collective), stage.frontEnd, explained);
  return explained;
}

} // namespace

llvm::Error addCollectives(Explanation &explanation, const Stage &stage) {
  for (const ReachedOp &reached : stage.ops) {
    // The border of a manual region moves nothing until the partitioner says so.
    if (!reached.semantics || reached.semantics->action != Action::Collective ||
        reached.semantics->has(Trait::Reshards))
      continue;
    llvm::Expected<Collective> collective =
        stage.explainer.collectiveOf(reached.op, stage.devices.numDevices());
    if (!collective)
      return collective.takeError();
    explanation.collectives.push_back(describeReached(reached, *collective, stage));
    explanation.hasDynamicSizes |= !explanation.collectives.back().hasKnownSize;
  }
  rankCollectives(explanation.collectives);
  return llvm::Error::success();
}

} // namespace shardcheck::explain
