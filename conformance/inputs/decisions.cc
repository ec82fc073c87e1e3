#include "conformance/inputs/decisions.h"

#include "reference/math/pointwise.h"
#include "reference/tensor/real_parts.h"

namespace shardcheck {
namespace {

using Ways = llvm::SmallVector<Way, 4>;

/// A term shows if it is no more than so many bits below the rest of its sum.
constexpr double visibleBits = 20;

bool isOrdered(const Tensor &tensor) {
  return tensor.kind() == Kind::Real || tensor.kind() == Kind::Integer;
}

/// The extremes of some differences, and the one that is nearest to 0.
struct Margins {
  void add(double margin) {
    least = margin < least ? margin : least;
    most = margin > most ? margin : most;
    nearest = std::fabs(margin) < std::fabs(nearest) ? margin : nearest;
  }
  Way below() const { return {-1, least}; }
  Way above() const { return {1, most}; }
  Way equal() const { return {0, nearest}; }

  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  double nearest = HUGE_VAL;
};

Margins marginsOf(const Tensor &first, const Tensor &second) {
  Margins margins;
  if (first.dtype() != second.dtype() || !kernels::commonShape(first.shape(), second.shape()))
    return margins;
  kernels::Broadcast operands({first, second});
  const Tensor &a = operands.operands[0];
  const Tensor &b = operands.operands[1];
  int64_t count = a.size() == 1 ? b.size() : a.size();
  auto addAll = [&](auto x, auto y, auto subtract) {
    for (int64_t i = 0; i < count; ++i)
      margins.add(subtract(x[x.size() == 1 ? 0 : i], y[y.size() == 1 ? 0 : i]));
  };
  if (a.kind() == Kind::Real)
    addAll(a.reals(), b.reals(), std::minus());
  else
    addAll(a.ints(), b.ints(), [](long double x, long double y) -> double { return x - y; });
  return margins;
}

Ways waysOfClamp(llvm::ArrayRef<Tensor> operands) {
  Tensor zero = Tensor::zeros(operands[0].dtype(), {});
  Ways ways;
  for (const Tensor &bound : operands.size() == 1 ? zero : operands.drop_front()) {
    Margins margins = marginsOf(operands[0], bound);
    ways.append({margins.below(), margins.above()});
  }
  return ways;
}

/// Too early, too late, and inside, along the axes on which the window can move.
Ways waysOfWindow(ShapeRef whole, ShapeRef window, const Tensor &start) {
  Margins early;
  Margins late;
  if (start.kind() == Kind::Integer)
    for (auto [size, length, first] : llvm::zip(whole, window, start.ints()))
      if (length < size) {
        early.add(static_cast<double>(first));
        late.add(static_cast<double>(first) - static_cast<double>(size - length));
      }
  return {early.below(), late.above(), late.below()};
}

/// Taken if some line is all one value, which ties across any split of it.
Way wayOfTie(const Tensor &tensor, int64_t axis) {
  if (axis < -tensor.rank() || axis >= tensor.rank() || tensor.size() == 0)
    return {1, 1};
  kernels::AxisView view(tensor.shape(), axis);
  bool ties = false;
  auto find = [&](auto x) {
    view.forEachLine([&](int64_t start) {
      ties |= llvm::all_of(llvm::seq(view.length),
                           [&](int64_t i) { return x[start + (i * view.inner)] == x[start]; });
    });
  };
  tensor.kind() == Kind::Real ? find(tensor.reals()) : find(tensor.ints());
  return {1, ties ? 1.0 : -1.0};
}

/// The largest of some of the `count` sizes.
template <typename SizeAt> double sampledSize(size_t count, SizeAt sizeAt) {
  double largest = 0;
  for (size_t i = 0, step = (count / 32) | 1; i < count; i += step)
    largest = std::max(largest, std::fabs(sizeAt(i)));
  return largest;
}

/// A rest of 0 says nothing: the data that it comes from may make the results 0 too.
Way wayOfTerm(double term, double rest) {
  return {1, term == 0 || rest == 0 ? NAN : logb(term) - logb(rest) + visibleBits};
}

Ways waysOfTerms(llvm::ArrayRef<Tensor> operands) {
  auto sizes = llvm::map_to_vector<2>(operands, [](const Tensor &operand) {
    Tensor compact = operand.compacted();
    llvm::ArrayRef<double> x = realPartsOf(compact);
    return sampledSize(x.size(), [&](size_t i) { return x[i]; });
  });
  Ways ways;
  for (double &size : sizes) {
    double own = std::exchange(size, 0);
    ways.push_back(wayOfTerm(own, *llvm::max_element(sizes)));
    size = own;
  }
  return ways;
}

} // namespace

void DecisionRecorder::record(const Site &site, DecisionKind kind, llvm::ArrayRef<Way> ways) {
  if (!records)
    return;
  OpDecisions &known = decisions[site.op];
  if (known.ways.empty())
    known = {kind, site.mesh, llvm::SmallVector<Way, 3>(ways)};
  for (auto [best, way] : llvm::zip(known.ways, ways))
    best = way.shortfall() < best.shortfall() ? way : best;
}

void DecisionRecorder::select(const Site &site, Tensor &predicate) {
  if (predicate.kind() != Kind::Bool || predicate.size() == 0)
    return;
  if (auto forced = forcing.find(site.op); forced != forcing.end())
    predicate =
        kernels::filled(predicate.shape(), Tensor::integer(DType::Bool, forced->second == 0));
  double share =
      static_cast<double>(llvm::count(predicate.ints(), 1)) / static_cast<double>(predicate.size());
  record(site, DecisionKind::Selection, {{1, share}, {1, 1 - share}});
}

void DecisionRecorder::onDecision(const Site &site, llvm::MutableArrayRef<Tensor> operands) {
  using enum DecisionKind;
  Decision decision = site.semantics->decision;
  if (decision == Decision::Selection)
    return select(site, operands[0]);
  if (!records)
    return;
  Tensors rearranged;
  if (site.semantics->decisionOperands) {
    rearranged = site.semantics->decisionOperands(site.op, operands);
    operands = rearranged;
  }
  if (operands.empty() || operands[0].size() == 0)
    return;
  const Tensor &first = operands[0];
  if (decision == Decision::Addition && isFloating(first.dtype())) {
    record(site, Term, waysOfTerms(operands));
  } else if (decision == Decision::ReadWindow && operands[2].kind() == Kind::Integer) {
    record(site, Clamp, waysOfWindow(first.shape(), operands[2].ints(), operands[1]));
  } else if (decision == Decision::WrittenWindow) {
    record(site, Clamp, waysOfWindow(first.shape(), operands[1].shape(), operands[2]));
  } else if (!isOrdered(first)) {
    return;
  } else if (decision == Decision::Equality) {
    Margins margins = marginsOf(first, operands[1]);
    record(site, Equality,
           {margins.equal(), margins.most > 0 ? margins.above() : Way{1, -margins.least}});
  } else if (decision == Decision::Order) {
    Margins margins = marginsOf(first, operands[1]);
    record(site, Order, {margins.below(), margins.above(), margins.equal()});
  } else if (decision == Decision::Clamp) {
    record(site, Clamp, waysOfClamp(operands));
  } else if (decision == Decision::Finiteness) {
    record(site, Finiteness, Way{1, isAllFinite(first) ? -1.0 : 1.0});
  } else if (decision == Decision::BestAlongAxis) {
    record(site, Tie, wayOfTie(first, kernels::scalarOf(operands[1])));
  } else if (decision == Decision::BestAlongLastAxis) {
    record(site, Tie, wayOfTie(first, -1));
  }
}

void DecisionRecorder::onUpdate(const Site &site, const Tensor &before, const Tensor &after) {
  if (!records || !before || !isFloating(after.dtype()))
    return;
  llvm::ArrayRef<double> old = realPartsOf(before);
  llvm::ArrayRef<double> now = realPartsOf(after);
  if (old.size() != now.size())
    return;
  // An update that is lost altogether is far from showing, though nobody can say how far.
  double size = sampledSize(old.size(), [&](size_t i) { return old[i]; });
  double change = sampledSize(old.size(), [&](size_t i) { return now[i] - old[i]; });
  record(site, DecisionKind::Term, wayOfTerm(std::max(change, 0x1p-60 * size), size));
}

int64_t DecisionRecorder::choose(const Site &site, DecisionKind kind, int64_t chosen,
                                 int64_t count) {
  if (auto forced = forcing.find(site.op); forced != forcing.end())
    chosen = forced->second;
  Ways ways(count, {1, 0});
  ways[chosen].gap = 1;
  record(site, kind, ways);
  return chosen;
}

int64_t DecisionRecorder::onBranch(const Site &site, int64_t chosen, int64_t numBranches) {
  return choose(site, DecisionKind::Branch, chosen, numBranches);
}

bool DecisionRecorder::onLoop(const Site &site, bool enters) {
  return choose(site, DecisionKind::Loop, enters ? 0 : 1, 2) == 0;
}

} // namespace shardcheck
