#include "conformance/prove/diagnosis.h"

#include "frontends/front_end.h"
#include "support/source.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::proving {
namespace {

std::string opAndPlace(mlir::Operation *op) {
  std::string place = sourceOf(op->getLoc());
  return opName(op) + (place.empty() ? "" : " (" + place + ")");
}

/// The innermost function or fold that could not be related.
Term firstUnrelatedIn(Term term) {
  Term found = nullptr;
  visitParts(term, [&](Term part) {
    if ((part->is(TermKind::Apply) || part->is(TermKind::Fold)) &&
        (part->variables & boundVariables) == 0 &&
        (!found || part->computations < found->computations))
      found = part;
    return part->computations > 0;
  });
  return found;
}

/// The mesh axes along which devices hold other terms of a fold, as the ports' placements name
/// them.
std::string axesOfOtherTerms(Term fold, llvm::ArrayRef<const Program *> programs) {
  Terms tables;
  visitParts(fold, [&](Term part) {
    if (part->is(TermKind::Sum) && (part->variables & boundVariables) != 0 &&
        part->operands.back()->is(TermKind::Table))
      tables.push_back(part->operands.back());
    return part->readsDevice;
  });
  // An axis is among them if two devices that agree in all tables never differ along it.
  llvm::SmallSetVector<llvm::StringRef, 2> names;
  for (const Program *program : programs)
    for (const Port &port : program->signature().arguments)
      for (auto [axis, name] : llvm::enumerate(port.placement.axisNames())) {
        if (name.empty() || port.placement.mesh().numDevices() != fold->pool->numDevices() ||
            llvm::isDigit(name.front()) || names.contains(name))
          continue;
        std::map<Shape, int64_t> tileAt;
        if (llvm::all_of(llvm::seq(fold->pool->numDevices()), [&, axis = axis](int64_t device) {
              int64_t tile =
                  port.placement.holdsTile(device) ? port.placement.tileIndexOf(device)[axis] : -1;
              Shape row(llvm::map_range(tables, [&](Term table) { return table->table[device]; }));
              return tileAt.try_emplace(row, tile).first->second == tile;
            }))
          names.insert(name);
      }
  // `data+fsdp` says all that `fsdp` does.
  std::vector<llvm::StringRef> widest;
  for (llvm::StringRef name : names)
    if (llvm::none_of(names,
                      [&](llvm::StringRef other) { return other != name && other.contains(name); }))
      widest.push_back(name);
  return widest.empty() ? "" : " over `" + llvm::join(widest, "` and `") + "`";
}

class Diagnosis {
public:
  Diagnosis(ProofState &state, llvm::ArrayRef<const Program *> programs)
      : state(state), programs(programs) {}

  Proof of(const Stuck &stuck) {
    mlir::Operation *op = stuck.doubt ? stuck.doubt->op : stuck.op;
    std::string detail = detailOf(stuck);
    std::string reason = stuck.reason.empty() ? detail : stuck.reason;
    proof.stuckAt = {op ? opName(op) : "", op ? sourceOf(op->getLoc()) : "",
                     reason.empty() ? "its result could not be related to the first program"
                                    : reason};
    return std::move(proof);
  }

private:
  static constexpr int64_t stepsToExplain = 10'000'000;

  /// Empty if it cannot tell within its budget. On the way it notes the suspects.
  std::string detailOf(const Stuck &stuck) {
    state.pool.grant(stepsToExplain);
    try {
      std::string difference = stuck.claim ? differenceIn(*stuck.claim) : "";
      return stuck.doubt ? describe(*stuck.doubt) : difference;
    } catch (const Fault &) {
      return "";
    }
  }

  std::string differenceIn(const Claim &claim) {
    std::optional<Counterexample> found = state.solver.refute(claim);
    if (!found)
      return "";
    for (const Counterexample::Element &element : found->inputs)
      proof.suspects.push_back({element.argument->name, element.index, element.value});
    auto there = [&](Term term) {
      return termText(found->variables(onDevice(term, found->device)));
    };
    return llvm::formatv("on device {0}, expected {1}, but found {2}", found->device,
                         there(claim.expected), there(claim.actual));
  }

  std::string describe(const Doubt &doubt) {
    Term computation = firstUnrelatedIn(doubt.tensor.element);
    if (!computation)
      return "";
    for (const KnownStep *step : state.catalog.stepsLike(computation)) {
      std::string expected = "expected a part of the result of " + opAndPlace(step->op);
      if (Integer all = numTermsOf(step->computation); all > numTermsOf(computation))
        return llvm::formatv("{0}, but it is still a partial {1}{2}{3}: it has {4} of {5} terms",
                             expected, computation->fold() == Fold::Sum ? "sum" : "result",
                             axesOfOtherTerms(computation, programs),
                             doubt.user ? " when " + opAndPlace(doubt.user) + " uses it" : "",
                             static_cast<int64_t>(numTermsOf(computation)),
                             static_cast<int64_t>(all));
      std::string difference;
      tryMatches(
          *step, computation, doubt.tensor.shape, [] { return std::nullopt; },
          [&](const Match &match) {
            Term isThere = isInside(state.pool, match.index, step->shape);
            for (auto [position, claim] : llvm::enumerate(match.claims))
              if (Claim inside{both(isThere, claim.given), claim.actual, claim.expected};
                  difference.empty() && !state.solver.proves(inside)) {
                difference = differenceIn(inside);
                if (position > 0)
                  difference = "some of its terms are missing, repeated, or none of that op's";
              }
            return true;
          });
      if (!difference.empty())
        return expected + ", but it differs: " + difference;
    }
    return "found " + termText(computation) + ", which the first program does not compute";
  }

  ProofState &state;
  llvm::ArrayRef<const Program *> programs;
  Proof proof;
};

} // namespace

Proof diagnose(const Stuck &stuck, ProofState &state, llvm::ArrayRef<const Program *> programs) {
  return Diagnosis(state, programs).of(stuck);
}

} // namespace shardcheck::proving
