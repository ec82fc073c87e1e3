#include "passes/propagation/solver.h"

#include "passes/propagation/merge.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

constexpr int numStages = 3;

uint64_t fingerprintOf(LayoutGraph::NodeId id, const std::optional<Layout> &layout) {
  return layout ? static_cast<uint64_t>(llvm::hash_combine(id, *layout)) : 0;
}

} // namespace

LayoutSolver::LayoutSolver(LayoutGraph &graph, int64_t maxChanges, std::function<void()> afterRound)
    : graph(graph), maxChanges(maxChanges), afterRound(std::move(afterRound)),
      states(graph.nodes.size()), isOpQueued(graph.ops.size()) {
  operandRequests.reserve(graph.ops.size());
  for (auto [index, op] : llvm::enumerate(graph.ops)) {
    operandRequests.emplace_back(op.operands.size());
    queueOp(index);
  }
  for (const auto &request : graph.standingRequests)
    countRequest(request.node, request.layout, true);
}

SmallVector<LayoutSolver::NodeId> LayoutSolver::solve() {
  SmallVector<NodeId> oscillating = runStage();
  for (int stage = 1; stage < numStages && !oscillating.empty(); ++stage) {
    restartWith(oscillating);
    oscillating = runStage();
  }
  return oscillating;
}

SmallVector<LayoutSolver::NodeId> LayoutSolver::runStage() {
  // Halved, since the map keeps the two largest keys for itself.
  DenseMap<uint64_t, int64_t> roundWithFingerprint;
  std::optional<int64_t> cycleStart;
  while (!cycleStart && (!opQueue.empty() || !nodeQueue.empty())) {
    ++round;
    for (unsigned index : opQueue)
      askOp(index);
    opQueue.clear();
    for (NodeId id : nodeQueue)
      mergeNode(id);
    nodeQueue.clear();
    if (afterRound)
      afterRound();
    auto [seen, isNew] = roundWithFingerprint.try_emplace(fingerprint / 2, round);
    if (!isNew)
      cycleStart = seen->second;
  }
  SmallVector<NodeId> oscillating;
  for (auto [id, state] : llvm::enumerate(states))
    if (state.numChanges > maxChanges || state.lastChangeRound > cycleStart.value_or(round))
      oscillating.push_back(id);
  return oscillating;
}

void LayoutSolver::restartWith(ArrayRef<NodeId> oscillating) {
  for (auto [node, state] : llvm::zip(graph.nodes, states)) {
    node.isLocked |= node.layout.has_value();
    state.numChanges = 0;
  }
  for (NodeId id : oscillating) {
    LayoutGraph::Node &node = graph.nodes[id];
    fingerprint ^= fingerprintOf(id, node.layout);
    node.layout.reset();
    node.isLocked = false;
    queueNode(id);
    for (unsigned index : node.neighbours)
      queueOp(index);
  }
}

void LayoutSolver::askOp(unsigned index) {
  isOpQueued[index] = false;
  const LayoutGraph::Op &op = graph.ops[index];
  MaybeLayouts operands;
  MaybeLayouts results;
  for (const LayoutGraph::Sources &sources : op.operands)
    operands.push_back(graph.layoutOf(sources));
  for (NodeId id : op.results)
    results.push_back(graph.nodes[id].layout);

  MaybeLayouts forward = requestResults(op.rule, operands, op.mesh);
  for (auto [id, request] : llvm::zip(op.results, forward)) {
    if (states[id].produced == request)
      continue;
    states[id].produced = request;
    queueNode(id);
  }

  MaybeLayouts backward = requestOperands(op.rule, operands, results, op.mesh);
  for (auto [sources, before, now] : llvm::zip(op.operands, operandRequests[index], backward)) {
    if (before == now)
      continue;
    for (NodeId id : sources) {
      if (before)
        countRequest(id, *before, false);
      if (now)
        countRequest(id, *now, true);
    }
    before = now;
  }
}

void LayoutSolver::countRequest(NodeId id, const Layout &layout, bool stands) {
  // A handle may pass through a type that hides the variable's rank.
  if (layout.rank() != rankOf(graph.nodes[id].value))
    return;
  NodeState &state = states[id];
  auto position = llvm::find(state.asked, layout) - state.asked.begin();
  if (position == std::ssize(state.asked)) {
    state.asked.push_back(layout);
    state.numAsking.push_back(0);
  }
  if (stands) {
    ++state.numAsking[position];
  } else if (--state.numAsking[position] == 0) {
    state.asked.erase(state.asked.begin() + position);
    state.numAsking.erase(state.numAsking.begin() + position);
  }
  queueNode(id);
}

void LayoutSolver::mergeNode(NodeId id) {
  LayoutGraph::Node &node = graph.nodes[id];
  NodeState &state = states[id];
  state.isQueued = false;
  if (node.isLocked || state.numChanges > maxChanges)
    return;
  std::optional<Layout> merged;
  if (state.produced || !state.asked.empty())
    merged = mergeRequests(state.produced ? &*state.produced : nullptr, state.asked);
  if (merged == node.layout)
    return;
  fingerprint ^= fingerprintOf(id, node.layout) ^ fingerprintOf(id, merged);
  node.layout = merged;
  ++state.numChanges;
  state.lastChangeRound = round;
  for (unsigned index : node.neighbours)
    queueOp(index);
}

void LayoutSolver::queueNode(NodeId id) {
  if (!graph.nodes[id].isLocked && !std::exchange(states[id].isQueued, true))
    nodeQueue.push_back(id);
}

void LayoutSolver::queueOp(unsigned index) {
  if (isOpQueued[index])
    return;
  isOpQueued[index] = true;
  opQueue.push_back(index);
}

} // namespace shardcheck::passes
