#include "frontends/hlo/normal_form.h"

#include "frontends/hlo/collectives.h"
#include "frontends/hlo/devices.h"
#include "ir/hlo/reader.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

Operation *createBefore(Operation *place, StringRef opcode, ValueRange operands, TypeRange types,
                        ArrayRef<NamedAttribute> attributes = {}) {
  OperationState state(place->getLoc(), (opPrefix + opcode).str(), operands, types, attributes);
  return OpBuilder(place).create(state);
}

/// A pair that a loop carries apart stays as it is, and so is reported as not supported.
void joinAsynchronousPair(Op done) {
  StringRef plain = done.opcode().drop_back(StringRef("-done").size());
  SmallVector<Operation *> chain{done};
  while (Op(chain.back()).opcode() != (plain + "-start").str()) {
    Op source =
        chain.back()->getNumOperands() > 0 ? chain.back()->getOperand(0).getDefiningOp() : nullptr;
    if (!source.opcode().starts_with(plain) ||
        llvm::any_of(source->getUsers(), [&](Operation *user) { return user != chain.back(); }))
      return;
    chain.push_back(source);
  }
  Operation *start = chain.back();
  NamedAttrList attributes(start->getAttrs());
  attributes.erase("sharding");
  Operation *joined = createBefore(start, plain == "async" ? "fusion" : plain, start->getOperands(),
                                   done->getResultTypes(), attributes);
  done->replaceAllUsesWith(joined);
  for (Operation *op : chain)
    op->erase();
}

std::optional<Sharding> outerShardingOf(Op border, unsigned position) {
  bool enters = entersManualRegion(border);
  // The list is on the border itself, or else on the call between the two.
  StringRef key = enters ? "in_shardings" : "out_shardings";
  if (std::optional<Sharding> listed = shardingOf(border, position, key))
    return listed;
  if (enters) {
    for (OpOperand &use : border->getResult(position).getUses())
      if (std::optional<Sharding> listed = shardingOf(use.getOwner(), use.getOperandNumber(), key))
        return listed;
    return shardingOf(border->getOperand(position));
  }
  if (auto inner = dyn_cast<OpResult>(border->getOperand(position)))
    if (std::optional<Sharding> listed = shardingOf(inner.getOwner(), inner.getResultNumber(), key))
      return listed;
  return shardingOf(border, position);
}

void splitManualBorder(Op border) {
  if (border->getNumOperands() != border->getNumResults())
    return;
  MLIRContext *context = border->getContext();
  for (auto [position, operand, result] :
       llvm::enumerate(border->getOperands(), border->getResults())) {
    NamedAttrList attributes;
    for (StringRef key : {"name", "custom_call_target"})
      attributes.set(key, border->getAttr(key));
    if (std::optional<Sharding> sharding = outerShardingOf(border, position)) {
      attributes.set(outerShardingKey, toAttr(*sharding, context));
      if (leavesManualRegion(border))
        attributes.set("sharding", ArrayAttr::get(context, attributes.get(outerShardingKey)));
    } else if (DeviceGrid::of(border).partitions == 1) {
      attributes.set(outerShardingKey, toAttr(Sharding(), context));
    }
    result.replaceAllUsesWith(
        createBefore(border, "custom-call", operand, result.getType(), attributes)->getResult(0));
  }
  border->erase();
}

/// JAX prints a module that it has not compiled yet without the number of its partitions.
void inferPartitions(ModuleOp module) {
  StringRef text = module->getAttrOfType<StringAttr>(module_key::text);
  if (text.substr(text.find("HloModule")).split('\n').first.contains("num_partitions"))
    return;
  int64_t count = DeviceGrid::of(module).partitions;
  auto note = [&](const std::optional<Sharding> &sharding) {
    if (sharding && sharding->kind == Sharding::Kind::Tiled)
      count = std::max(count, std::ssize(sharding->devices));
  };
  for (BlockArgument argument : entryOf(module).getArguments())
    note(shardingOf(argument));
  module.walk([&](Operation *op) {
    for (StringRef key : {"sharding", "in_shardings", "out_shardings"})
      for (unsigned position = 0; position < op->getNumResults(); ++position)
        note(shardingOf(op, position, key));
    int64_t members = 0;
    for (ArrayRef<int64_t> group : Op(op).lists("replica_groups"))
      members += std::ssize(group);
    if (op->hasAttr("channel_id") && DeviceGrid::of(module).replicas == 1)
      count = std::max(count, members);
  });
  module->setAttr(module_key::numPartitions, Builder(module).getI64IntegerAttr(count));
}

Type withUnitAxis(Type type) {
  return RankedTensorType::Builder(cast<RankedTensorType>(type)).insertDim(1, 0);
}

void stackReplicas(func::FuncOp entry) {
  Block &body = entry.front();
  for (BlockArgument argument : body.getArguments()) {
    Operation *reshape = createBefore(&body.front(), "reshape", argument, argument.getType());
    argument.replaceAllUsesExcept(reshape->getResult(0), reshape);
    argument.setType(withUnitAxis(argument.getType()));
  }
  for (OpOperand &result : body.back().getOpOperands())
    result.set(
        createBefore(&body.back(), "reshape", result.get(), withUnitAxis(result.get().getType()))
            ->getResult(0));
  entry.setType(FunctionType::get(entry.getContext(), body.getArgumentTypes(),
                                  body.back().getOperandTypes()));
}

} // namespace

func::FuncOp entryOf(ModuleOp module) {
  for (Operation &op : llvm::reverse(*module.getBody()))
    if (auto function = cast<func::FuncOp>(op); function.isPublic())
      return function;
  llvm_unreachable("the reader makes one function public");
}

void normalize(ModuleOp module) {
  inferPartitions(module);
  SmallVector<Op> completions;
  SmallVector<Op> borders;
  module.walk([&](Operation *op) {
    if (Op(op).opcode().ends_with("-done"))
      completions.push_back(op);
    else if (Op(op).opcode() == "custom-call" && (entersManualRegion(op) || leavesManualRegion(op)))
      borders.push_back(op);
  });
  llvm::for_each(completions, joinAsynchronousPair);
  llvm::for_each(borders, splitManualBorder);
  if (DeviceGrid::of(module).replicas > 1)
    stackReplicas(entryOf(module));
}

} // namespace shardcheck::hlo
