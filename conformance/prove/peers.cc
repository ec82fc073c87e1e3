#include "conformance/prove/peers.h"

#include "reference/symbolic/rewriting.h"

namespace shardcheck::proving {
namespace {

using namespace symbolic;

/// A function of a place in a group, as a sum of multiples of its digits. Null if it is none. The
/// first value must be 0.
Term asDigits(llvm::ArrayRef<int64_t> values, Term place) {
  auto count = std::ssize(values);
  if (count == 1)
    return place->pool->constant(0);
  for (int64_t run = count; run > 1; --run) {
    if (count % run != 0 || llvm::any_of(llvm::seq(count), [&](int64_t at) {
          return values[at] - values[at - (at % run)] != Integer{at % run} * values[1];
        }))
      continue;
    auto firsts =
        llvm::map_to_vector(llvm::seq(count / run), [&](int64_t at) { return values[at * run]; });
    Term outer = asDigits(firsts, quotient(place, run));
    return outer ? plus(outer, times(remainder(place, run), values[1])) : nullptr;
  }
  return nullptr;
}

} // namespace

Term optionAt(Index options, Term place, int64_t first) {
  if (llvm::all_equal(options))
    return options.front();
  auto half = std::ssize(options) / 2;
  Term early = optionAt(options.take_front(half), place, first);
  return choice(isLess(place, first + half), early,
                optionAt(options.drop_front(half), place, first + half));
}

Peers::Peers(TermPool &pool, Groups division) : pool(pool), groups(std::move(division)) {
  require(std::ssize(groups.placeOf) == pool.numDevices(), "the op is for another mesh");
  if (llvm::any_of(groups.members, [&](const auto &group) { return std::ssize(group) != size(); }))
    throw Unsupported("its groups differ in size");
  pool.spend(pool.numDevices());
}

Term Peers::ownPlace() const {
  return pool.perDevice([&](int64_t device) { return groups.placeOf[device].second; });
}

Peers Peers::sortedBy(llvm::function_ref<Shape(int64_t)> keyOf) const {
  std::vector<std::vector<int64_t>> lists = groups.members;
  auto keys = llvm::map_to_vector<0>(llvm::seq(pool.numDevices()), keyOf);
  for (std::vector<int64_t> &list : lists)
    llvm::sort(list,
               [&](int64_t a, int64_t b) { return std::tie(keys[a], a) < std::tie(keys[b], b); });
  return {pool, Groups::fromLists(std::move(lists), pool.numDevices())};
}

SymbolicTensor Peers::stacked(const SymbolicTensor &tensor) const {
  Shape shape = tensor.shape;
  shape.push_back(size());
  Term place = pool.axes(shape).back();
  return {tensor.dtype, shape,
          withTables(tensor.element, [&](Term table) { return entryOfMember(table, place); })};
}

Term Peers::entryOfMember(Term table, Term place) const {
  auto entryAt = [&](int64_t at) {
    return pool.perDevice([&](int64_t device) { return table->table[memberOf(device, at)]; });
  };
  auto stepsIn = [&](const std::vector<int64_t> &group) {
    return llvm::map_to_vector(
        group, [&](int64_t device) { return table->table[device] - table->table[group[0]]; });
  };
  auto steps = stepsIn(groups.members.front());
  if (llvm::all_of(groups.members, [&](const auto &group) { return stepsIn(group) == steps; }))
    if (Term step = asDigits(steps, place))
      return plus(entryAt(0), step);
  return optionAt(llvm::map_to_vector(llvm::seq(size()), entryAt), place);
}

} // namespace shardcheck::proving
