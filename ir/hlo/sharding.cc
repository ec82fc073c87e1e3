#include "ir/hlo/sharding.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace shardcheck::hlo {

// The devices are an attribute of their own, so that shardings with the same order share them.
Attribute toAttr(const Sharding &sharding, MLIRContext *context) {
  Builder builder(context);
  SmallVector<int64_t> subgroups;
  for (auto [kind, size] : sharding.subgroups)
    subgroups.append({static_cast<int64_t>(kind), size});
  return builder.getDictionaryAttr({
      {"axes", builder.getStringAttr(sharding.axes)},
      {"devices", builder.getDenseI64ArrayAttr(sharding.devices)},
      {"kind", builder.getI64IntegerAttr(static_cast<int64_t>(sharding.kind))},
      {"mesh", builder.getStringAttr(sharding.mesh)},
      {"open", builder.getBoolAttr(sharding.open)},
      {"subgroups", builder.getDenseI64ArrayAttr(subgroups)},
      {"tiles", builder.getDenseI64ArrayAttr(sharding.tiles)},
  });
}

std::optional<Sharding> shardingFromAttr(Attribute attr) {
  auto fields = dyn_cast_if_present<DictionaryAttr>(attr);
  if (!fields)
    return std::nullopt;
  auto kind = fields.getAs<IntegerAttr>("kind");
  auto tiles = fields.getAs<DenseI64ArrayAttr>("tiles");
  auto subgroups = fields.getAs<DenseI64ArrayAttr>("subgroups");
  auto devices = fields.getAs<DenseI64ArrayAttr>("devices");
  auto axes = fields.getAs<StringAttr>("axes");
  auto mesh = fields.getAs<StringAttr>("mesh");
  auto open = fields.getAs<BoolAttr>("open");
  if (!kind || !tiles || !subgroups || !devices || !axes || !mesh || !open)
    return std::nullopt;
  Sharding sharding{.kind = static_cast<Sharding::Kind>(kind.getInt()),
                    .tiles = SmallVector<int64_t>(tiles.asArrayRef()),
                    .devices = devices.asArrayRef().vec(),
                    .axes = axes.str(),
                    .mesh = mesh.str(),
                    .open = open.getValue()};
  for (int64_t i = 0; i + 1 < subgroups.size(); i += 2)
    sharding.subgroups.emplace_back(static_cast<Sharding::Subgroup>(subgroups[i]),
                                    subgroups[i + 1]);
  return sharding;
}

std::optional<Sharding> shardingOf(Operation *op, unsigned position, StringRef key) {
  auto list = op->getAttrOfType<ArrayAttr>(key);
  return list && position < list.size() ? shardingFromAttr(list[position]) : std::nullopt;
}

std::optional<Sharding> shardingOf(Value value) {
  if (auto result = dyn_cast<OpResult>(value))
    return shardingOf(result.getOwner(), result.getResultNumber());
  auto argument = cast<BlockArgument>(value);
  auto function = dyn_cast_if_present<func::FuncOp>(argument.getOwner()->getParentOp());
  return function ? shardingFromAttr(function.getArgAttr(argument.getArgNumber(), portShardingKey))
                  : std::nullopt;
}

} // namespace shardcheck::hlo
