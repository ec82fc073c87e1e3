#include "conformance/prove/proof.h"

#include "conformance/prove/collectives.h"
#include "conformance/prove/diagnosis.h"
#include "frontends/front_end.h"

namespace shardcheck {
namespace proving {
namespace {

int64_t numDevicesOf(const Program &program) {
  const std::vector<DeviceMesh> &meshes = program.signature().meshes;
  return meshes.empty() ? 1 : meshes.front().numDevices();
}

void requireProvable(const Program &first, const Program &second) {
  for (const Program *program : {&first, &second}) {
    const Signature &signature = program->signature();
    if (!signature.missing.empty())
      throw Unsupported(signature.missing);
    if (signature.meshes.size() > 1 || signature.hasReplicas)
      throw Unsupported("there is no lemma for a program on several meshes, or with replicas");
  }
  if (first.signature().isPerDevice)
    throw Unsupported("the first program is per-device; a proof starts from a global one");
  if (numDevicesOf(first) > 1 && numDevicesOf(first) != numDevicesOf(second))
    throw Unsupported("the programs are for different numbers of devices");
  if (first.signature().arguments.size() != second.signature().arguments.size() ||
      first.signature().results.size() != second.signature().results.size())
    throw Unsupported("the programs differ in their arguments or results");
}

/// The groups of devices that hold one of each partial sum of a tile.
Groups holdersOfTerms(const Placement &placement) {
  int64_t count = placement.mesh().numDevices();
  std::map<std::pair<int64_t, int64_t>, int64_t> copiesSeen;
  std::map<std::pair<int64_t, int64_t>, std::vector<int64_t>> groups;
  for (int64_t device = 0; device < count; ++device) {
    int64_t tile = placement.firstHolderOf(device);
    groups[{tile, copiesSeen[{tile, placement.termOf(device)}]++}].push_back(device);
  }
  auto lists = llvm::make_second_range(groups);
  return Groups::fromLists({lists.begin(), lists.end()}, count);
}

/// Hands both programs the same inputs, and holds their outputs against each other.
class Prover {
public:
  Prover(ProofState &state, const Program &first, const Program &second)
      : state(state), pool(state.pool), first(state, first, Walker::Side::First),
        second(state, second, Walker::Side::Second) {}

  void run() {
    NamedTensors folded = frontEndOf(second.program).foldedArguments(second.signature);
    folded.merge(frontEndOf(first.program).foldedArguments(first.signature));
    for (auto [whole, part] : llvm::zip(first.signature.arguments, second.signature.arguments)) {
      auto value = folded.find(whole.name);
      addArgument(whole, part, value == folded.end() ? Tensor() : value->second);
    }
    first.walker.run(first.values);
    second.walker.run(second.values);
    for (auto [whole, part] : llvm::zip(first.signature.results, second.signature.results))
      requireSame(part.name, first.resultAt(whole), second.resultAt(part), part.placement);
    for (auto [port, own, theirs] : llvm::zip(second.variablePorts, first.handles, second.handles))
      requireSame("the final value of " + port->name, first.walker.variableOf(own),
                  second.walker.variableOf(theirs), port->finalPlacement);
  }

private:
  struct Run {
    Run(ProofState &state, const Program &program, Walker::Side side)
        : program(program), signature(program.signature()), walker(state, program, side) {
      mlir::func::FuncOp entry = signature.entry;
      walker.setOp(entry);
      if (signature.takesDeviceId)
        values.push_back(
            {{DType::I32,
              Shape(mlir::cast<mlir::ShapedType>(entry.getArgument(0).getType()).getShape()),
              signature.meshes.empty() ? state.pool.constant(0)
                                       : state.pool.perDevice([&](int64_t position) {
                                           return signature.meshes.front().firstId() + position;
                                         })}});
    }
    void add(const Port &port, const SymbolicTensor &value) {
      values.push_back({port.isVariable ? walker.newVariable({value}) : value});
      if (port.isVariable) {
        variablePorts.push_back(&port);
        handles.push_back(values.back().tensor);
      }
    }
    Fact resultAt(const Port &port) {
      const Fact &result = values[port.position];
      return port.isVariable ? walker.variableOf(result.tensor) : result;
    }

    const Program &program;
    const Signature &signature;
    Walker walker;
    Facts values;
    std::vector<const Port *> variablePorts;
    SymbolicTensors handles;
  };

  /// Where the elements of each device's buffer lie in the whole tensor, and which of them count.
  struct Part {
    Shape buffer;
    Terms index;
    Term isHeld;
  };
  Part partOf(const Placement &placement, ShapeRef whole) {
    if (!second.signature.isPerDevice || placement.isEmpty())
      return {Shape(whole), pool.axes(whole), pool.constant(1)};
    Shape buffer = placement.bufferShape(whole);
    std::optional<Terms> index = indexInWhole(pool, placement, whole, buffer);
    if (!index || placement.mesh() != second.signature.meshes.front())
      throw Unsupported("there is no lemma for the placement " + placement.describe());
    return {buffer, *index, holdsElement(pool, placement, *index, whole)};
  }
  int64_t numTermsIn(const Placement &placement) const {
    return second.signature.isPerDevice ? placement.numTerms() : 1;
  }

  void addArgument(const Port &port, const Port &local, const Tensor &folded) {
    mlir::func::FuncOp entry = first.signature.entry;
    if (!port.dtype || !port.shape ||
        llvm::any_of(*port.shape, [](int64_t size) { return size < 0; })) {
      if (!entry.getArgument(port.position).use_empty() || port.isVariable != local.isVariable)
        throw Unsupported(port.name + " has no fixed dtype and shape");
      first.add(port, {});
      return second.add(local, {});
    }
    const Shape &shape = *port.shape;
    if (local.dtype.value_or(*port.dtype) != port.dtype || !local.admits(shape) ||
        port.isVariable != local.isVariable || *port.dtype > DType::String)
      throw Unsupported(port.name + " is not the same plain tensor in both programs");
    const Symbol *symbol = pool.symbol(Symbol::Role::Argument, port.name, *port.dtype);
    Part part = partOf(local.placement, shape);
    SymbolicTensor whole =
        folded ? SymbolicTensor::constant(pool, folded)
               : SymbolicTensor{*port.dtype, shape, pool.read(symbol, pool.axes(shape))};
    Term held = whole.at(part.index);
    if (int64_t count = numTermsIn(local.placement); count > 1) {
      // The devices' partial sums are the inputs, and the first program takes their total.
      auto termAt = [&](Terms index, Term number) {
        index.push_back(number);
        return pool.read(symbol, index);
      };
      whole.element = first.walker.relate(
          foldOver(pool, Fold::Sum, whole.dtype, count,
                   [&](Index number) { return termAt(pool.axes(shape), number[0]); }),
          shape);
      held = termAt(part.index,
                    pool.perDevice([&](int64_t at) { return local.placement.termOf(at); }));
    }
    first.add(port, whole);
    second.add(local,
               {whole.dtype, part.buffer,
                choice(part.isHeld, held, pool.unknown(whole.dtype, pool.axes(part.buffer)))});
  }

  void requireSame(const std::string &name, const Fact &expected, Fact actual,
                   const Placement &placement) {
    const SymbolicTensor &whole = expected.tensor;
    if (!whole || !actual.tensor) {
      if (whole || actual.tensor)
        throw Stuck{actual.origin, "only one of the programs has " + name};
      return;
    }
    Part part = partOf(placement, whole.shape);
    if (actual.tensor.dtype != whole.dtype || actual.tensor.shape != part.buffer)
      throw Stuck{
          actual.origin,
          llvm::formatv("expected {0} on each device for {1}, but found {2}",
                        second.signature.spellType(whole.dtype, part.buffer), name,
                        second.signature.spellType(actual.tensor.dtype, actual.tensor.shape))};
    if (whole.isEmpty())
      return;
    if (whole.element->readsDevice)
      throw Stuck{expected.origin, "in the first program, replicas of " + name + " may differ"};
    if (numTermsIn(placement) > 1)
      actual.tensor =
          exchange(
              {.groups = holdersOfTerms(placement)}, actual.tensor,
              [&](Term term, ShapeRef shape) { return second.walker.relate(term, shape); },
              state.solver)
              .front();
    if (Claim same{part.isHeld, actual.tensor.element, whole.at(part.index)};
        !state.solver.proves(same))
      throw Stuck{actual.origin, "", actual.doubt, same};
  }

  ProofState &state;
  TermPool &pool;
  Run first;
  Run second;
};

} // namespace
} // namespace proving

Proof prove(const Program &first, const Program &second, int64_t mostSteps) {
  using namespace proving;
  ProofState state(numDevicesOf(second), mostSteps);
  try {
    requireProvable(first, second);
    Prover(state, first, second).run();
    return {};
  } catch (const Stuck &stuck) {
    return diagnose(stuck, state, {&first, &second});
  } catch (const Fault &fault) {
    return {StuckAt{.reason = fault.what()}};
  }
}

} // namespace shardcheck
