#include "conformance/blame/blame.h"

#include "conformance/blame/trace.h"
#include "conformance/report/wrong_tensor.h"
#include "conformance/rounding/distance.h"
#include "frontends/front_end.h"
#include "reference/mesh/combine.h"
#include "reference/mesh/groups.h"
#include "reference/tensor/tensor_text.h"
#include "support/source.h"

#include <cmath>

namespace shardcheck {
namespace {

using Event = Trace::Event;
using Value = Trace::Value;

bool isPin(const Event &event) { return event.semantics->has(Trait::PinsPlacement); }
bool isSameKind(mlir::Operation *a, mlir::Operation *b) {
  return a->getName().getStringRef() == b->getName().getStringRef();
}

bool hasTrait(mlir::Operation *op, Trait trait) {
  const OpSemantics *semantics = frontEndOf(op).semanticsOf(op);
  return semantics && semantics->has(trait);
}

bool isLoop(mlir::Operation *op) {
  const OpSemantics *semantics = frontEndOf(op).semanticsOf(op);
  return semantics && semantics->action == Action::While;
}

/// `of tensor<4xi32> sharded (x) on mesh x=2`
std::string describeOperand(const Event &event, const Signature &program) {
  if (!event.firstOperand)
    return "";
  std::string text =
      "of " + program.spellType(event.firstOperand.dtype(), event.firstOperand.shape());
  for (mlir::Value operand : event.op->getOperands()) {
    if (dtypeOf(operand.getType()) == DType::Resource && event.op->getNumOperands() > 1)
      continue;
    Placement placement = frontEndOf(event.op).placementOf(operand);
    if (!event.mesh.isEmpty())
      text += " per device";
    if (placement.isSplit())
      text += " sharded (" + placement.describe() + ")";
    std::string mesh = placement.isEmpty() ? event.mesh.describe() : placement.describeMesh();
    return mesh.empty() ? text : text + " on mesh " + mesh;
  }
  return text;
}

class Blamer {
public:
  Blamer(const Trace &before, const Trace &after, double tolerance, bool signedZerosMatter)
      : before(before), after(after), tolerance(tolerance), signedZerosMatter(signedZerosMatter) {}

  /// The op to blame for a wrong value: one whose sources are all right, upstream of it.
  const Event *culpritOf(const Value &wrong) {
    std::vector<const Value *> pending{&wrong};
    llvm::DenseSet<const Value *> seen{&wrong};
    const Event *best = nullptr;
    auto rank = [&](const Event *event) {
      return std::tuple(!event->dependsOnArguments || isPin(*event), !isContradicted(*event),
                        event->order);
    };
    while (!pending.empty()) {
      const Event *event = pending.back()->event;
      pending.pop_back();
      bool isFirst = true;
      for (const Value *source : event->sources) {
        // Expansion rewrites constants such as shapes, and does no wrong by it.
        if (!source->event->dependsOnArguments || presenceOf(*source) != Presence::Missing)
          continue;
        isFirst = false;
        if (seen.insert(source).second)
          pending.push_back(source);
      }
      if (isFirst && (!best || rank(event) < rank(best)))
        best = event;
    }
    return best;
  }

  /// The loop around an op, if it has taken a sum that is no longer complete in that loop.
  mlir::Operation *loopWithPartialSum(const Event &event) {
    if (llvm::none_of(event.sources,
                      [&](auto *s) { return presenceOf(*s) == Presence::AsPartialSums; }))
      return {};
    mlir::Operation *outer = event.op->getParentOp();
    while (outer && !isLoop(outer))
      outer = outer->getParentOp();
    return outer;
  }

  /// The first collective that never ended in `after`.
  const Event *firstStuck() {
    for (const Event &event : before.events)
      if (event.semantics->action == Action::Collective && !event.values.empty() &&
          presenceOf(event.values.front()) != Presence::Whole)
        return &event;
    return nullptr;
  }

  /// The op that a failure in `after` stems from: the first whose value never came, preferring one
  /// from the same place or of the same name.
  const Event *originOf(mlir::Operation *failed) {
    const Event *best = nullptr;
    auto rank = [&](const Event *event) {
      std::string line = pythonLine(failed->getLoc());
      return std::tuple(!isSameKind(event->op, failed),
                        line.empty() || pythonLine(event->op->getLoc()) != line, event->order);
    };
    for (const Event &event : before.events) {
      bool isMissing =
          llvm::any_of(event.values, [&](auto &v) { return presenceOf(v) == Presence::Missing; });
      bool counts = isMissing ? event.dependsOnArguments && !isPin(event)
                              : event.values.empty() && isSameKind(event.op, failed);
      if (counts && (!best || rank(&event) < rank(best)))
        best = &event;
    }
    return best;
  }

private:
  enum class Presence : uint8_t { Missing, Whole, AsPartialSums };

  /// Unlike in results, -0 differs from +0 here: it may be what made an infinity change its sign.
  bool isClose(const Tensor &a, const Tensor &b) const {
    if (!a || !b || a.dtype() != b.dtype() || a.shape() != b.shape())
      return false;
    if (!isFloating(a.dtype()))
      return a.identicalTo(b);
    double scale = largestFinite(a);
    for (int64_t position = 0; position < a.size(); ++position) {
      if (distance(a, position, b, position) > tolerance * scale)
        return false;
      if (signedZerosMatter && a.kind() == Kind::Real && a.reals()[position] == 0 &&
          b.reals()[position] == 0 &&
          std::signbit(a.reals()[position]) != std::signbit(b.reals()[position]))
        return false;
    }
    return true;
  }

  /// Whether the shards are all the tiles of some even cut of the whole, in any order. Nothing says
  /// where a value lies in a program that was sharded by hand.
  bool areTilesOf(const Tensor &whole, llvm::ArrayRef<Tensor> shards) const {
    const Tensor &model = shards.front();
    if (!whole || !model || model.rank() != whole.rank() || model.size() == 0)
      return false;
    Shape grid;
    for (auto [size, part] : llvm::zip(whole.shape(), model.shape())) {
      if (size % part != 0)
        return false;
      grid.push_back(size / part);
    }
    int64_t count = numElements(grid);
    if (count < 2 || count > std::ssize(shards))
      return false;
    std::vector<bool> isTile(shards.size());
    for (int64_t number = 0; number < count; ++number) {
      Shape origin = unflatten(number, grid);
      for (auto [start, part] : llvm::zip(origin, model.shape()))
        start *= part;
      Tensor tile = whole.slice(origin, model.shape());
      bool isHeld = false;
      for (auto [device, shard] : llvm::enumerate(shards))
        if (isClose(tile, shard))
          isHeld = isTile[device] = true;
      if (!isHeld)
        return false;
    }
    return !llvm::is_contained(isTile, false);
  }

  /// Whether a value of `after` holds a value of `before`, on every device.
  bool holds(const Value &candidate, const Value &value) const {
    const std::vector<Tensor> &wanted = value.held.shards;
    bool isGlobal = value.event->mesh.isEmpty();
    if (!isGlobal && value.event->mesh != candidate.event->mesh)
      return false;
    auto holdsUnder = [&](const Placement &placement) {
      return llvm::all_of(llvm::enumerate(candidate.held.shards), [&](const auto &entry) {
        auto [device, shard] = entry;
        const Tensor &whole = wanted[isGlobal ? 0 : device];
        if (!shard || !whole || shard.dtype() != whole.dtype() || shard.rank() != whole.rank() ||
            shard.shape() != ShapeRef(placement.bufferShape(whole.shape())))
          return false;
        if (!placement.isSplit())
          return isClose(whole, shard);
        Box box = placement.boxOf(whole.shape(), device);
        return isClose(whole.slice(box.origin, box.sizes),
                       shard.slice(Shape(box.sizes.size(), 0), box.sizes));
      });
    };
    try {
      if (holdsUnder(isGlobal ? candidate.held.placement : Placement()))
        return true;
      if (!candidate.held.placement.isEmpty())
        return false;
      // A partitioner that records nothing has put each value where it was asked to.
      if (value.requested.isSplit())
        return value.requested.mesh() == candidate.event->mesh && holdsUnder(value.requested);
      return isGlobal && value.requested.isEmpty() &&
             areTilesOf(wanted.front(), candidate.held.shards);
    } catch (const Fault &) {
      return false;
    }
  }

  /// The same after adding up the candidate along some mesh dimensions.
  bool addsUpTo(const Value &candidate, const Value &value) const {
    DeviceMesh mesh = value.event->mesh;
    const Tensor &model = value.held.shards.front();
    auto fits = [&](const Tensor &t) {
      return t && t.dtype() == model.dtype() && t.shape() == model.shape();
    };
    if (mesh.isEmpty() || mesh != candidate.event->mesh || mesh.numDevices() == 1 || !model ||
        (model.kind() != Kind::Integer && !isFloating(model.dtype())) ||
        !llvm::all_of(candidate.held.shards, fits))
      return false;
    for (uint64_t subset = 1; subset < uint64_t{1} << std::min<int64_t>(std::ssize(mesh.axes()), 6);
         ++subset) {
      Shape axes;
      for (int64_t axis = 0; subset >> axis != 0; ++axis)
        if ((subset >> axis & 1) != 0)
          axes.push_back(axis);
      auto addsUp = [&](const std::vector<int64_t> &group) {
        Tensors terms =
            llvm::map_to_vector<1>(group, [&](int64_t d) { return candidate.held.shards[d]; });
        return isClose(value.held.shards[group.front()], combineAll(terms, Combiner::Sum));
      };
      if (llvm::all_of(Groups::alongAxes(mesh, axes).members, addsUp))
        return true;
    }
    return false;
  }

  template <typename Test> static bool anyValue(const Trace &trace, Test test) {
    return llvm::any_of(trace.events,
                        [&](const Event &event) { return llvm::any_of(event.values, test); });
  }

  bool repeatsEarlierValue(const Value &value) const {
    return anyValue(before, [&](const Value &other) {
      return other.event->order < value.event->order &&
             std::ranges::equal(other.held.shards, value.held.shards, &Tensor::identicalTo);
    });
  }

  /// A value that is not new, as that of a read or a relayout, is found in `after` whatever its op
  /// did there. So it must come from that op, where `after` still has it.
  bool isGivenRightly(const Value &value) const {
    const Event &event = *value.event;
    auto isSameOp = [&](const Event &other) {
      return isSameKind(other.op, event.op) && other.variableRead == event.variableRead;
    };
    bool isSameStage = event.mesh.isEmpty() != after.program.signature().isPerDevice;
    if (isSameStage && repeatsEarlierValue(value) &&
        llvm::count_if(after.events, isSameOp) >= llvm::count_if(before.events, isSameOp))
      return anyValue(after, [&](const Value &v) {
        return isSameOp(*v.event) && (holds(v, value) || addsUpTo(v, value));
      });
    if (!event.semantics->has(Trait::Reshards) || !event.mesh.isEmpty() ||
        !after.program.signature().isPerDevice || !event.op->hasOneUse())
      return true;
    mlir::Operation *user = *event.op->user_begin();
    Placement asked = hasTrait(user, Trait::PinsPlacement)
                          ? frontEndOf(user).placementOf(user->getResult(0))
                          : Placement();
    return asked.isEmpty() ||
           !anyValue(after, [&](const Value &v) { return v.held.placement == asked; }) ||
           anyValue(after,
                    [&](const Value &v) { return v.held.placement == asked && holds(v, value); });
  }

  Presence findPresence(const Value &value) {
    const Event &event = *value.event;
    if (event.semantics->has(Trait::Identity)) {
      if (event.sources.empty())
        return Presence::Whole;
      return presenceOf(*event.sources.front());
    }
    if (!isGivenRightly(value))
      return Presence::Missing;
    bool copiesArgument =
        event.sources.empty() && value.held.shards.front().identicalTo(event.firstOperand);
    if (copiesArgument || anyValue(after, [&](const Value &v) { return holds(v, value); }))
      return Presence::Whole;
    bool hasTerms = anyValue(after, [&](const Value &v) { return addsUpTo(v, value); });
    return hasTerms && !isRunAlike(event) ? Presence::AsPartialSums : Presence::Missing;
  }

  /// Whether `after` gave the same operand to an op of that name: a sum that was not put off.
  bool isRunAlike(const Event &event) const {
    return !event.sources.empty() && llvm::any_of(after.events, [&](const Event &other) {
      return isSameKind(other.op, event.op) && !other.sources.empty() &&
             holds(*other.sources.front(), *event.sources.front());
    });
  }

  Presence presenceOf(const Value &value) {
    if (auto known = presences.find(&value); known != presences.end())
      return known->second;
    Presence presence = findPresence(value);
    return presences[&value] = presence;
  }

  /// Whether `after` ran an op of the same name, and so did not merely replace it by others.
  bool isContradicted(const Event &event) const {
    return llvm::any_of(after.events, [&](const Event &e) { return isSameKind(e.op, event.op); });
  }

  const Trace &before;
  const Trace &after;
  double tolerance;
  bool signedZerosMatter;
  llvm::DenseMap<const Value *, Presence> presences;
};

/// The largest relative difference among the wrong elements; infinite if that says nothing.
double sizeOfError(const Finding &finding) {
  if (!finding.tensor || finding.tensor->expected.kind() != Kind::Real)
    return HUGE_VAL;
  const WrongTensor &wrong = *finding.tensor;
  double largest = 0;
  for (auto [device, shard] : llvm::enumerate(wrong.actual.shards))
    largest = std::max(
        largest,
        distance(wrong.expected.slice(wrong.actual.originOf(device), shard.shape()), shard));
  return largest / largestFinite(wrong.expected);
}

/// Ops of one name from one line of the user's count as one, as in a loop over layers.
std::vector<std::string> outputsDependingOn(mlir::Operation *op, const Trace &trace) {
  std::string line = pythonLine(op->getLoc());
  llvm::DenseSet<const Event *> dependent;
  for (const Event &event : trace.events)
    if (event.op == op ||
        llvm::any_of(event.sources,
                     [&](const Value *source) { return dependent.contains(source->event); }) ||
        (!line.empty() && isSameKind(event.op, op) && pythonLine(event.op->getLoc()) == line))
      dependent.insert(&event);
  std::vector<std::string> names;
  for (const Output &output : trace.run.outputs)
    if (const Value *value = trace.sourceOf(output.name); value && dependent.contains(value->event))
      names.push_back(output.name);
  return names;
}

} // namespace

mlir::Operation *blameOp(const Program &before, const Program &after, Comparison &mismatch) {
  Finding &finding = mismatch.finding;
  if (mismatch.isFaultOfReference)
    return nullptr;
  if (!finding.output.empty())
    mismatch.spoiledOutputs = {finding.output};
  // A trace keeps every value, those that are only moved too.
  if (3 * mismatch.work >
      before.limits().memoryBytes.value / static_cast<int64_t>(sizeof(double))) {
    finding.message += "\nfinding the op would take more memory than --max-memory-bytes allows";
    return nullptr;
  }
  Trial trial = mismatch.trial;
  Trace original(before, trial, 0);
  Trace changed(after, trial, trial.schedule);
  if (original.run.failure || changed.run.sampleBreach)
    return nullptr;
  // Loose enough for rounding and for folded constants, and well below the error to be explained.
  double loosest = trial.precision == Precision::Wide ? 1e-5 : 0.05;
  double tolerance = std::clamp(sizeOfError(finding) / 64, 1e-13, loosest);

  const Event *culprit = nullptr;
  mlir::Operation *op = nullptr;
  // Sums change the sign of a zero at will, so it is looked at only if the error is of that kind.
  bool involvesInfinity = llvm::StringRef(finding.expected + finding.actual).contains("inf");
  Blamer blamer(original, changed, tolerance, involvesInfinity);
  if (finding.kind == MismatchKind::Deadlock) {
    culprit = blamer.firstStuck();
  } else if (changed.run.failure && changed.run.failure->site.op) {
    culprit = blamer.originOf(changed.run.failure->site.op);
  } else if (const Value *wrong = original.sourceOf(finding.output)) {
    while (wrong->event->semantics->has(Trait::Identity) && !isPin(*wrong->event) &&
           !wrong->event->sources.empty())
      wrong = wrong->event->sources.front();
    culprit = blamer.culpritOf(*wrong);
    while (culprit && isPin(*culprit) && !culprit->sources.empty())
      culprit = culprit->sources.front()->event;
    op = culprit ? blamer.loopWithPartialSum(*culprit) : nullptr;
  }
  if (!culprit)
    return nullptr;
  finding.opDetail = op ? "around " + opName(culprit->op) + " " : "";
  finding.opDetail += describeOperand(*culprit, before.signature());
  op = op ? op : culprit->op;
  finding.op = opName(op);
  finding.source = sourceOf(op->getLoc());
  if (llvm::StringRef layer = frontEndOf(op).layerOf(op); !layer.empty())
    finding.opDetail += (finding.opDetail.empty() ? "in " : ", in ") + layer.str();
  if (!finding.output.empty())
    llvm::append_range(mismatch.spoiledOutputs, outputsDependingOn(culprit->op, original));
  return op;
}

} // namespace shardcheck
