#include "conformance/prove/collectives.h"

#include "conformance/prove/peers.h"
#include "reference/symbolic/movement.h"

namespace shardcheck::proving {
namespace {

class Exchange {
public:
  Exchange(const Collective &collective, TermPool &pool, RelateIn relate, Solver &solver)
      : collective(collective), pool(pool), peers(pool, collective.groups), relate(relate),
        solver(solver) {}

  SymbolicTensor of(const SymbolicTensor &value) const {
    switch (collective.kind) {
    case Collective::Kind::AllReduce:
      return reduced(value);
    case Collective::Kind::ReduceScatter:
      return ownPiece(reduced(value), collective.splitAxis);
    case Collective::Kind::AllGather:
      return joined(peers.stacked(value));
    case Collective::Kind::AllToAll:
      return joined(
          ownPiece(peers.stacked(value), normalizeAxis(collective.splitAxis, value.rank())));
    case Collective::Kind::Permute:
      return permuted(value);
    default:
      return cut(assembled(value));
    }
  }

  /// Operand `j` goes to member `j`, and result `i` comes from member `i`.
  SymbolicTensors ofOperands(llvm::ArrayRef<SymbolicTensor> values) const {
    require(std::ssize(values) == peers.size(), "has {0} operands for a group of {1}",
            values.size(), peers.size());
    requireSameDType(values);
    Terms sent;
    for (const SymbolicTensor &value : values) {
      requireShape(value, values.front().shape);
      sent.push_back(peers.stacked(value).element);
    }
    SymbolicTensor received = peers.stacked(values.front());
    received.element = optionAt(sent, peers.ownPlace());
    return llvm::map_to_vector<1>(llvm::seq(peers.size()), [&](int64_t sender) {
      return atPlace(received, values.front().shape,
                     [&](Terms &) { return pool.constant(sender); });
    });
  }

private:
  /// `placeOf` gives the member that an index is for, and changes it to the index there.
  SymbolicTensor atPlace(const SymbolicTensor &stack, ShapeRef shape,
                         llvm::function_ref<Term(Terms &)> placeOf) const {
    return SymbolicTensor::of(pool, stack.dtype, shape, [&](Index index) {
      Terms source(index);
      Term place = placeOf(source);
      source.push_back(place);
      return stack.at(source);
    });
  }

  SymbolicTensor joined(const SymbolicTensor &stack) const {
    Shape shape(ShapeRef(stack.shape).drop_back());
    int64_t axis = normalizeAxis(collective.concatAxis, std::ssize(shape));
    int64_t length = std::max<int64_t>(shape[axis], 1);
    shape[axis] = numElements({shape[axis], peers.size()});
    return atPlace(stack, shape, [&](Terms &index) {
      return quotient(std::exchange(index[axis], remainder(index[axis], length)), length);
    });
  }

  SymbolicTensor ownPiece(const SymbolicTensor &value, int64_t axis) const {
    axis = normalizeAxis(axis, value.rank());
    require(value.shape[axis] % peers.size() == 0, "cannot split {0} elements into {1} pieces",
            value.shape[axis], peers.size());
    Shape sizes = value.shape;
    sizes[axis] /= peers.size();
    Terms start(value.rank(), pool.constant(0));
    start[axis] = times(peers.ownPlace(), sizes[axis]);
    return blockAt(value, start, sizes);
  }

  Fold foldOfCombiner(DType dtype) const {
    bool isLogical = collective.combiner == Combiner::All || collective.combiner == Combiner::Any;
    bool isOrdered = collective.combiner == Combiner::Max || collective.combiner == Combiner::Min;
    if (collective.combineTwo || (collective.averages && !isFloating(dtype)) ||
        dtype > DType::C128 || (isOrdered && kindOf(dtype) == Kind::Complex) ||
        (dtype == DType::Bool ? !isLogical && !isOrdered : isLogical))
      throw Unsupported("there is no lemma for this way to combine values");
    if (isLogical || isOrdered)
      return collective.combiner == Combiner::Any || collective.combiner == Combiner::Max
                 ? Fold::Max
                 : Fold::Min;
    return collective.combiner == Combiner::Sum ? Fold::Sum : Fold::Product;
  }

  SymbolicTensor reduced(const SymbolicTensor &value) const {
    // In the order of their shards, the members' offsets grow evenly.
    Terms tables = tablesOf(value.element);
    std::ranges::sort(tables, {}, [](Term table) { return std::pair(-table->high, table->id); });
    Peers sorted = peers.sortedBy([&](int64_t device) {
      return Shape(llvm::map_range(tables, [&](Term table) { return table->table[device]; }));
    });
    OpenVariables member(pool, peers.size());
    SymbolicTensor total =
        atPlace(sorted.stacked(value), value.shape, [&](Terms &) { return member.index()[0]; });
    auto relateHere = [&](Term term) { return relate(term, value.shape); };
    total.element = foldAcross(foldOfCombiner(value.dtype), value.dtype, member.index()[0],
                               total.element, relateHere, solver);
    if (collective.averages)
      total.element =
          relateHere(divide(total.element, pool.real(static_cast<double>(peers.size()))));
    return total;
  }

  SymbolicTensor permuted(const SymbolicTensor &value) const {
    Shape sourceAt(peers.size(), -1);
    for (auto [source, target] : collective.pairs) {
      require(std::min(source, target) >= 0 && std::max(source, target) < peers.size(),
              "a pair is out of range");
      require(std::exchange(sourceAt[target], source) < 0, "id {0} is the target of two pairs",
              target);
    }
    auto sources = llvm::map_to_vector<0>(llvm::seq(pool.numDevices()), [&](int64_t device) {
      int64_t place = sourceAt[collective.groups.placeOf[device].second];
      return place < 0 ? -1 : peers.memberOf(device, place);
    });
    int64_t receiver = llvm::find_if(sources, [](int64_t id) { return id >= 0; }) - sources.begin();
    SymbolicTensor result = value;
    result.element = numberOf(pool, value.dtype, 0);
    if (receiver == pool.numDevices())
      return result;
    // Where nothing arrives, an entry does not matter. Shifting it like the others gives a halo the
    // same index as the shard beside it.
    Term received = withTables(value.element, [&](Term table) {
      Integer shift = table->valueOn(sources[receiver]) - table->valueOn(receiver);
      return pool.perDevice([&](int64_t device) {
        return sources[device] >= 0 ? table->valueOn(sources[device])
                                    : table->valueOn(device) + shift;
      });
    });
    result.element = choice(pool.perDevice([&](int64_t device) { return sources[device] >= 0; }),
                            received, result.element);
    return result;
  }

  /// The whole tensor, from the tiles of the members.
  SymbolicTensor assembled(const SymbolicTensor &value) const {
    const Placement &from = collective.from;
    for (const Placement *placement : {&from, &collective.to})
      require(placement->isEmpty() || placement->rank() == value.rank(),
              "a layout does not have the operand's rank");
    Shape tiles(llvm::map_range(llvm::seq(value.rank()),
                                [&](int64_t axis) { return from.numTiles(axis); }));
    if (!from.isSplit() && peers.size() == 1)
      return value;
    Shape whole = from.wholeShape(value.shape);
    auto tileOf = [&](int64_t device) {
      return from.isSplit() && from.holdsTile(device) ? flatten(from.tileIndexOf(device), tiles)
                                                      : -1;
    };
    Peers sorted = peers.sortedBy([&](int64_t device) { return Shape{tileOf(device)}; });
    Shape eachOnce(llvm::to_vector(llvm::seq(numElements(tiles))));
    if (!indexInWhole(pool, from, whole, value.shape) ||
        llvm::any_of(sorted.members(), [&](const std::vector<int64_t> &group) {
          return !llvm::equal(llvm::map_range(group, tileOf), eachOnce);
        }))
      throw Unsupported("there is no lemma for a group that does not hold each tile once");
    return atPlace(sorted.stacked(value), whole, [&](Terms &index) {
      Terms tile;
      for (auto [component, size] : llvm::zip(index, value.shape)) {
        int64_t length = std::max<int64_t>(size, 1);
        tile.push_back(quotient(std::exchange(component, remainder(component, length)), length));
      }
      return positionOf(pool, tile, tiles);
    });
  }

  SymbolicTensor cut(const SymbolicTensor &whole) const {
    const Placement &to = collective.to;
    if (to.isEmpty())
      return whole;
    Shape buffer = to.bufferShape(whole.shape);
    std::optional<Terms> index = indexInWhole(pool, to, whole.shape, buffer);
    if (!index)
      throw Unsupported("there is no lemma for this way to cut a value");
    Term isFirstTerm = pool.perDevice([&](int64_t device) { return to.termOf(device) == 0; });
    return {whole.dtype, buffer,
            choice(holdsElement(pool, to, *index, whole.shape),
                   choice(isFirstTerm, whole.at(*index), numberOf(pool, whole.dtype, 0)),
                   pool.unknown(whole.dtype, pool.axes(buffer)))};
  }

  const Collective &collective;
  TermPool &pool;
  Peers peers;
  RelateIn relate;
  Solver &solver;
};

} // namespace

SymbolicTensors exchange(const Collective &collective, llvm::ArrayRef<SymbolicTensor> values,
                         RelateIn relate, Solver &solver) {
  Exchange exchange(collective, values.front().pool(), relate, solver);
  if (collective.kind == Collective::Kind::AllToAllOfOperands)
    return exchange.ofOperands(values);
  return llvm::map_to_vector<1>(values,
                                [&](const SymbolicTensor &value) { return exchange.of(value); });
}

} // namespace shardcheck::proving
