#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORMESHPROPAGATION
#include "passes/passes.h.inc"

namespace {

/// How a mesh passes between two places. An earlier kind is used up before a later one is tried.
enum Pull : uint8_t { FromInput, FromUser, FromNeighbour, NumPulls };

/// Finds the mesh of each cluster. A *place* is a set of clusters and values that must be on one
/// mesh: a cluster with the results of its ops, and a value with whatever only forwards it.
class MeshSolver {
public:
  explicit MeshSolver(ModuleOp module) : module(module), symbols(module) {}

  LogicalResult run(func::FuncOp main) {
    if (module.walk([&](Operation *op) -> WalkResult { return visit(op); }).wasInterrupted())
      return failure();
    FailureOr<Mesh> fallback = defaultMesh(main);
    if (failed(fallback))
      return failure();

    places.compress();
    meshes.resize(places.getNumClasses());
    for (auto &targets : edgesFrom)
      targets.resize(places.getNumClasses());
    for (auto [pull, from, to] : edges)
      edgesFrom[pull][places[from]].push_back(places[to]);
    for (auto [item, mesh] : given)
      assign(places[item], mesh);
    spread(FromInput);
    for (auto [item, mesh] : askedOfResults)
      assign(places[item], mesh);
    spread(FromUser);
    // Only a host can save, so a neighbour on another device must not draw a save to itself.
    if (!fallback->isEmpty() && fallback->deviceType() == "CPU")
      for (unsigned save : saves)
        assign(places[save], *fallback);
    spread(FromNeighbour);

    for (auto &[cluster, inputs] : inputsOfOpenCluster) {
      Mesh mesh = meshes[places[itemOf(cluster)]];
      if (mesh.isEmpty())
        mesh = *fallback;
      if (mesh.isEmpty())
        return cluster->emitError("no mesh can be found for this op: give an argument a "
                                  "'tf._layout', or the module a 'tf._default_mesh'");
      if (failed(requireOneMesh(cluster, inputs)))
        return failure();
      setMesh(cast<ClusterOp>(cluster), mesh);
    }
    return success();
  }

private:
  unsigned itemOf(const void *key) {
    unsigned item = items.try_emplace(key, items.size()).first->second;
    places.grow(items.size());
    return item;
  }
  unsigned itemOf(Value value) { return itemOf(value.getAsOpaquePointer()); }
  void join(Value a, Value b) { places.join(itemOf(a), itemOf(b)); }
  void joinPairs(ValueRange as, ValueRange bs) {
    for (auto [a, b] : llvm::zip(as, bs))
      join(a, b);
  }

  static bool isPlainConstant(Value value) {
    auto cluster = value.getDefiningOp<ClusterOp>();
    return cluster && !cluster->hasAttr(annotation::mesh) &&
           isConstantOp(&cluster.getBody()->front()) && llvm::hasNItems(*cluster.getBody(), 2);
  }

  /// The device id is on every mesh, and a constant can be copied to any.
  static bool isEverywhere(Value value) {
    func::FuncOp function = functionTaking(value);
    if (!function)
      return isPlainConstant(value);
    return value == function.getArgument(0) && function.getName() == "main" &&
           !function.getArgAttr(0, annotation::argLayout) &&
           !function.getArgAttr(0, annotation::argMesh);
  }

  void addInput(ClusterOp cluster, Value input) {
    if (!isEverywhere(input)) {
      edges.emplace_back(FromInput, itemOf(input), itemOf(cluster));
      if (!cluster->hasAttr(annotation::mesh))
        inputsOfOpenCluster[cluster].push_back(input);
    }
    edges.emplace_back(FromUser, itemOf(cluster), itemOf(input));
  }

  /// Values that may be on another mesh than the cluster, but are not without a reason.
  void addNeighbours(ClusterOp cluster, ValueRange values) {
    for (Value value : values) {
      edges.emplace_back(FromNeighbour, itemOf(cluster), itemOf(value));
      if (!isEverywhere(value))
        edges.emplace_back(FromNeighbour, itemOf(value), itemOf(cluster));
    }
  }

  LogicalResult visitFunction(func::FuncOp function) {
    if (function.isExternal())
      return success();
    for (BlockArgument argument : function.getArguments()) {
      FailureOr<Mesh> mesh = meshOfArgument(function, argument.getArgNumber());
      if (failed(mesh))
        return failure();
      given.emplace_back(itemOf(argument), *mesh);
    }
    auto terminator = dyn_cast<func::ReturnOp>(function.back().back());
    for (unsigned index = 0; terminator && index < terminator.getNumOperands(); ++index) {
      FailureOr<Layout> layout = layoutFromAttr(
          function.getResultAttr(index, annotation::defaultLayout), function.getLoc());
      FailureOr<Mesh> mesh =
          meshFromAttr(function.getResultAttr(index, annotation::defaultMesh), function.getLoc());
      if (failed(layout) || failed(mesh))
        return failure();
      askedOfResults.emplace_back(itemOf(terminator.getOperand(index)),
                                  layout->isEmpty() ? *mesh : layout->mesh());
    }
    return success();
  }

  LogicalResult visitCluster(ClusterOp cluster) {
    FailureOr<Mesh> mesh = meshOfCluster(cluster);
    if (failed(mesh))
      return failure();
    given.emplace_back(itemOf(cluster), *mesh);
    if (!cluster->hasAttr(annotation::mesh))
      inputsOfOpenCluster.try_emplace(cluster);
    joinPairs(cluster.getResults(), cluster.getBody()->back().getOperands());
    return success();
  }

  LogicalResult visitControlFlow(TfOp op, ClusterOp cluster) {
    if (failed(verifyControlFlow(op)))
      return failure();
    for (OpResult result : op->getResults())
      for (OpOperand *source : sourcesOfResult(op, result.getResultNumber()))
        join(result, source->get());
    for (Region &region : op->getRegions())
      joinPairs(region.getArguments(), op->getResults());
    addInput(cluster, predicateOf(op).get());
    addNeighbours(cluster, op->getResults());
    return success();
  }

  LogicalResult visitCall(TfOp call, ClusterOp cluster) {
    FailureOr<func::FuncOp> callee = calleeOf(symbols, call);
    if (failed(callee))
      return failure();
    joinPairs(callee->getArguments(), call->getOperands());
    joinPairs(callee->front().back().getOperands(), call->getResults());
    addNeighbours(cluster, call->getResults());
    addNeighbours(cluster, call->getOperands());
    return success();
  }

  LogicalResult visit(Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op))
      return visitFunction(function);
    if (auto cluster = dyn_cast<ClusterOp>(op))
      return visitCluster(cluster);
    auto cluster = op->getParentOfType<ClusterOp>();
    if (!cluster || op->hasTrait<OpTrait::IsTerminator>())
      return success();
    if (isRegionControlFlow(op))
      return visitControlFlow(op, cluster);
    if (isCall(op))
      return visitCall(op, cluster);
    if (TfOp(op).is("tf.SaveV2"))
      saves.push_back(itemOf(cluster));
    for (Value result : op->getResults())
      places.join(itemOf(result), itemOf(cluster));
    for (OpOperand &use : op->getOpOperands()) {
      if (use.getOperandNumber() == 0 && isMeshTransfer(op))
        addNeighbours(cluster, use.get());
      else
        addInput(cluster, use.get());
    }
    return success();
  }

  /// The module's default, else the first mesh that an argument of @main, or anything else, has.
  FailureOr<Mesh> defaultMesh(func::FuncOp main) {
    FailureOr<Mesh> mesh = meshFromAttr(module->getAttr(annotation::defaultMesh), module.getLoc());
    for (unsigned i = 0; succeeded(mesh) && mesh->isEmpty() && i < main.getNumArguments(); ++i)
      mesh = meshOfArgument(main, i);
    for (auto [item, known] : llvm::concat<std::pair<unsigned, Mesh>>(given, askedOfResults))
      if (succeeded(mesh) && mesh->isEmpty())
        mesh = known;
    return mesh;
  }

  void assign(unsigned place, Mesh mesh) {
    if (mesh.isEmpty() || !meshes[place].isEmpty())
      return;
    meshes[place] = mesh;
    assigned.push_back(place);
  }

  /// Follows edges up to the kind `weakest` until no place gains a mesh.
  void spread(Pull weakest) {
    for (int pull = 0; pull <= weakest;) {
      if (numFollowed[pull] == assigned.size()) {
        ++pull;
        continue;
      }
      unsigned place = assigned[numFollowed[pull]++];
      for (unsigned target : edgesFrom[pull][place])
        assign(target, meshes[place]);
      pull = 0;
    }
  }

  LogicalResult requireOneMesh(Operation *cluster, ArrayRef<Value> inputs) {
    auto meshOf = [&](Value input) { return meshes[places[items.at(input.getAsOpaquePointer())]]; };
    if (llvm::all_equal(llvm::map_range(inputs, meshOf)))
      return success();
    InFlightDiagnostic error = cluster->emitError(
        "All inputs to `tf_device.Cluster` must have same mesh configuration; move one with "
        "tf.Relayout. List of found inputs:");
    for (auto [index, input] : llvm::enumerate(inputs))
      error << " Input Cluster " << index << ": " << meshOf(input).str();
    return error;
  }

  ModuleOp module;
  SymbolTable symbols;
  /// Clusters and values, numbered.
  DenseMap<const void *, unsigned> items;
  llvm::IntEqClasses places;
  std::vector<std::pair<unsigned, Mesh>> given, askedOfResults;
  std::vector<std::tuple<Pull, unsigned, unsigned>> edges;
  /// The clusters that hold a `tf.SaveV2`.
  std::vector<unsigned> saves;
  /// The clusters that have no `_mesh` yet.
  llvm::MapVector<Operation *, SmallVector<Value, 2>> inputsOfOpenCluster;

  // By place.
  std::vector<Mesh> meshes;
  std::array<std::vector<SmallVector<unsigned, 2>>, NumPulls> edgesFrom;
  /// Places in the order in which they got a mesh, and how many have passed it on.
  std::vector<unsigned> assigned;
  std::array<size_t, NumPulls> numFollowed = {};
};

struct MeshPropagation : impl::DTensorMeshPropagationBase<MeshPropagation> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (main && failed(MeshSolver(getOperation()).run(main)))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
