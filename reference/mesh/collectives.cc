// What each collective computes, among whom, and how many bytes that moves.

#include "ir/annotations.h"
#include "reference/mesh/combine.h"
#include "reference/mesh/exchanges.h"

namespace shardcheck {
namespace {

using Values = llvm::ArrayRef<Tensor>;

/// What a member of a group of `size` receives, as a multiple of its own operand.
double trafficFactor(llvm::StringRef name, int64_t size) {
  auto others = static_cast<double>(size - 1);
  if (name == "tf.CollectivePermute")
    return 1;
  if (name.contains("Gather"))
    return others;
  bool isAllReduce = !name.contains("AllToAll") && !name.contains("Scatter");
  return (isAllReduce ? 2 : 1) * others / static_cast<double>(size);
}

void countTraffic(TfOp op, const Context &context, const Tensor &operand, int64_t groupSize) {
  // A string counts as one byte, so that the figure does not depend on the inputs.
  int64_t bytes = operand.size() * std::max<int64_t>(byteWidth(operand.dtype()), 1);
  context.machine.bytesMoved += static_cast<double>(bytes) * trafficFactor(op.name(), groupSize);
}

Tensor reduced(TfOp op, Values values, const RunOptions &options) {
  llvm::StringRef combiner = op.stringAttr(op.attr("merge_op") ? "merge_op" : "reduce_op");
  Tensor total = combineAll(values, op.is("tf.CrossReplicaSum") ? "Add" : combiner);
  if (op.stringAttr("final_op") == "Div")
    total = dividedBy(total, std::ssize(values));
  return roundedFor(options, total);
}

/// Member `i` gets piece `i` of every member's value, joined in the members' order.
Tensors allToAll(Values values, int64_t splitAxis, int64_t concatAxis) {
  std::vector<Tensors> pieces(values.size());
  for (const Tensor &value : values)
    for (auto [piece, list] : llvm::zip(splitEvenly(value, splitAxis, std::ssize(values)), pieces))
      list.push_back(piece);
  return llvm::map_to_vector<1>(pieces,
                                [&](Values list) { return Tensor::concat(list, concatAxis); });
}

/// A device that is no target gets zeros.
Tensors permuted(Values values, const Tensor &pairs) {
  require(pairs.rank() == 2 && pairs.dim(1) == 2, "expected rows of a source and a target");
  Tensors results(values.size());
  for (int64_t row = 0; row < pairs.dim(0); ++row) {
    uint64_t source = pairs.ints()[2 * row];
    uint64_t target = pairs.ints()[2 * row + 1];
    require(source < values.size() && target < values.size(), "pair {0} is out of range", row);
    require(!results[target], "id {0} is the target of two pairs", target);
    results[target] = values[source];
  }
  Tensor zeros = Tensor::zeros(values.front().dtype(), values.front().shape());
  for (Tensor &result : results)
    if (!result)
      result = zeros;
  return results;
}

Layout layoutOf(TfOp op, llvm::StringRef name, const Context &context, const Tensor &value) {
  Layout layout = llvm::expectedToOptional(layoutFromAttr(op.attr(name))).value_or(Layout());
  require(layout.mesh() == context.device.mesh, "{0} is on another mesh", name);
  require(layout.rank() == value.rank(), "{0} has rank {1}, but the operand has rank {2}", name,
          layout.rank(), value.rank());
  return layout;
}

/// The specs of `layout` on the axes where `other` has another; unsharded on the rest.
Layout changesOf(const Layout &layout, const Layout &other) {
  Specs specs;
  for (auto [mine, theirs] : llvm::zip(layout.specs(), other.specs()))
    specs.push_back(mine == theirs ? Spec::unsharded() : mine);
  return {layout.mesh(), specs};
}

/// All-gather, all-scatter and all-to-all: join what the input layout splits and the output layout
/// does not, then keep the part that the output layout adds.
Task relayout(const Step &step, Context context, Tensor &value) {
  TfOp op = step.op;
  Layout input = layoutOf(op, "input_layout", context, value);
  Layout output = layoutOf(op, "output_layout", context, value);
  Layout joins = changesOf(input, output);
  Layout splits = changesOf(output, input);
  if (op.is("tf.DTensorAllScatter")) {
    require(joins.isReplicated(), "the output layout is less sharded than the input layout");
    value = shardOf(value, splits, context.peer);
    co_return;
  }
  require(splits.isReplicated() || op.is("tf.DTensorAllToAll"),
          "the output layout is more sharded than the input layout");
  Exchanges &exchanges = context.machine.exchanges;
  const Groups &groups =
      exchanges.groupsOf(step, {}, [&] { return Groups::alongDims(input.mesh(), joins.specs()); });
  const std::vector<int64_t> &members = groups.members[groups.placeOf[context.peer].first];
  auto combine = [&](Values values) {
    Shape shape(values.front().shape());
    for (int64_t axis = 0; axis < joins.rank(); ++axis)
      shape[axis] *= joins.numShards(axis);
    std::vector<std::pair<Shape, Tensor>> blocks;
    for (auto [device, block] : llvm::zip(members, values))
      blocks.emplace_back(shardOrigin(block.shape(), joins, device), block);
    Tensor whole = Tensor::zeros(value.dtype(), shape).withBlocks(blocks);
    return llvm::map_to_vector<1>(members, [&](int64_t id) { return shardOf(whole, splits, id); });
  };
  countTraffic(op, context, value, std::ssize(members));
  co_await exchanges.meetAtStep(step, context, groups, combine, value);
}

/// The collectives whose second operand says who takes part.
Task amongListed(const Step &step, Context context, Values operands, Tensor &value) {
  TfOp op = step.op;
  Exchanges &exchanges = context.machine.exchanges;
  const Groups &groups = exchanges.groupsOf(step, operands[1], [&] {
    // XLA takes an empty assignment for one group of all.
    if (!op.is("tf.CollectivePermute") && operands[1].size() > 0)
      return Groups::fromAssignment(operands[1], context.numPeers);
    auto all = llvm::to_vector(llvm::seq<int64_t>(context.numPeers));
    return Groups::fromAssignment(Tensor::integers(DType::I64, all).reshaped({1, context.numPeers}),
                                  context.numPeers);
  });
  auto combine = [&](Values values) {
    int64_t size = std::ssize(values);
    if (op.is("tf.CollectivePermute"))
      return permuted(values, operands[1]);
    if (op.is("tf.AllToAll")) {
      require(op.intAttr("split_count") == size, "split_count is not the group's size, {0}", size);
      return allToAll(values, op.intAttr("split_dimension"), op.intAttr("concat_dimension"));
    }
    Tensor total = reduced(op, values, context.machine.options);
    return operands.size() == 3 ? splitEvenly(total, operands[2].only<int64_t>(), size)
                                : Tensors(size, total);
  };
  countTraffic(op, context, value, std::ssize(groups.members.front()));
  co_await exchanges.meetAtStep(step, context, groups, combine, value);
}

/// `CollectiveReduceV2` and its kin.
Task byKeys(const Step &step, Context context, Values operands, Tensor &value) {
  TfOp op = step.op;
  auto size = operands[1].only<int64_t>();
  require(size > 0, "the group size must be positive, but is {0}", size);
  auto combine = [&](Values values) {
    if (op.is("tf.CollectiveGatherV2"))
      return Tensors(size, Tensor::concat(values, 0));
    if (op.is("tf.CollectiveAllToAllV2"))
      return allToAll(values, 0, 0);
    Tensor total = reduced(op, values, context.machine.options);
    return op.is("tf.CollectiveReduceV2") ? Tensors(size, total) : splitEvenly(total, 0, size);
  };
  countTraffic(op, context, value, size);
  co_await context.machine.exchanges.meetByKeys(step, context, size, operands[2].only<int64_t>(),
                                                operands[3].only<int64_t>(), combine, value);
}

} // namespace

Task runCollective(const Step &step, Context context, Tensors &values) {
  Tensor value = values.front();
  if (values.size() == 1)
    co_await relayout(step, context, value);
  else if (step.op.name().ends_with("V2"))
    co_await byKeys(step, context, values, value);
  else
    co_await amongListed(step, context, values, value);
  values.assign(1, value);
}

} // namespace shardcheck
