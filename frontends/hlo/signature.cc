#include "frontends/hlo/signature.h"

#include "frontends/hlo/collectives.h"
#include "frontends/hlo/devices.h"
#include "frontends/hlo/normal_form.h"
#include "ir/hlo/reader.h"
#include "support/error.h"
#include "support/source.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::hlo {
namespace {

/// On a partitioned module whose ports are known, and on each of those ports.
constexpr llvm::StringLiteral hasPortsKey = "hlo.has_global_ports";
constexpr llvm::StringLiteral globalShapeKey = "hlo.global_shape";

/// An argument or a result of an entry function.
struct EntryPort {
  func::FuncOp entry;
  bool isResult;
  unsigned position;

  Attribute get(StringRef key) {
    return isResult ? entry.getResultAttr(position, key) : entry.getArgAttr(position, key);
  }
  Value value() {
    return isResult ? entry.front().back().getOperand(position) : entry.getArgument(position);
  }
  RankedTensorType type() { return cast<RankedTensorType>(value().getType()); }
  /// Without the axis along which replicas are stacked.
  ShapeRef declaredShape() {
    return type().getShape().drop_front(DeviceGrid::of(entry).replicas > 1 ? 1 : 0);
  }
  /// A port without a sharding is replicated.
  Sharding sharding() {
    std::optional<Sharding> given = shardingFromAttr(get(portShardingKey));
    return given && given->kind != Sharding::Kind::Unknown ? *given : Sharding();
  }
  /// A partitioned module that knows no better is taken to be split evenly.
  Shape globalShape(bool isLocal) {
    if (auto recorded = dyn_cast_if_present<DenseI64ArrayAttr>(get(globalShapeKey)))
      return Shape(recorded.asArrayRef());
    Shape shape(declaredShape());
    if (Sharding own = sharding(); isLocal && own.kind == Sharding::Kind::Tiled)
      for (auto [size, tiles] : llvm::zip(shape, own.tiles))
        size = llvm::SaturatingMultiply<uint64_t>(size, tiles) & INT64_MAX;
    return shape;
  }
};

SmallVector<EntryPort> portsOf(func::FuncOp entry) {
  SmallVector<EntryPort> ports;
  for (unsigned position = 0; position < entry.getNumArguments(); ++position)
    ports.push_back({entry, false, position});
  for (unsigned position = 0; position < entry.getNumResults(); ++position)
    ports.push_back({entry, true, position});
  return ports;
}

/// Which of a module's ops need other devices.
struct MeshUse {
  explicit MeshUse(ModuleOp module) {
    module.walk([&](Operation *each) {
      Op op = each;
      if (op.opcode() == "custom-call")
        hasManualRegion |= entersManualRegion(op) || leavesManualRegion(op);
      else if (llvm::is_contained(meshOpcodes(), op.opcode()))
        (op.opcode() == "partition-id" || op->hasAttr("channel_id") ? crossesPartitions
                                                                    : crossesReplicas) = true;
    });
  }
  bool any() const { return hasManualRegion || crossesPartitions || crossesReplicas; }

  bool hasManualRegion = false;
  bool crossesPartitions = false;
  bool crossesReplicas = false;
};

bool isPartitioned(ModuleOp module, const MeshUse &use) {
  return DeviceGrid::of(module).partitions > 1 &&
         (hasPartitionersName(module) || (use.crossesPartitions && !use.hasManualRegion));
}

bool cutsInto(const Sharding &sharding, ShapeRef whole, ShapeRef local) {
  Shape buffer(whole);
  if (sharding.kind == Sharding::Kind::Tiled)
    for (auto [size, tiles] : llvm::zip(buffer, sharding.tiles))
      size = llvm::divideCeilSigned(size, tiles);
  return ShapeRef(buffer) == local;
}

Port readPort(EntryPort source, bool isLocal, std::string &missing) {
  DeviceGrid grid = DeviceGrid::of(source.entry);
  Port port{.name = (source.isResult ? "result" : "arg") + llvm::utostr(source.position),
            .position = source.position,
            .dtype = dtypeOf(source.type()),
            .shape = source.globalShape(isLocal),
            .spellType = spellType};
  if (auto label = dyn_cast_if_present<StringAttr>(source.get(parameterNameKey)))
    port.label = label.str();
  Sharding sharding = source.sharding();
  if (!source.type().hasStaticShape()) {
    missing = port.name + " has a dynamic size, which shardcheck cannot run";
    for (int64_t &size : *port.shape)
      size = std::max<int64_t>(size, -1);
    return port;
  }
  if (!placesGlobalValue(sharding)) {
    missing = port.name + " is sharded manually, so no dump says what its global value is";
    return port;
  }
  // One device is given a program whatever its shardings say.
  if (grid.partitions == 1 || (grid.replicas > 1 && !isLocal))
    sharding = {};
  if (grid.replicas > 1) {
    port.placement = toStackedPlacement(sharding, *port.shape, grid);
    port.shape->insert(port.shape->begin(), grid.replicas);
  } else if (grid.partitions > 1 && (isLocal || source.get(portShardingKey))) {
    port.placement = toPlacement(sharding, *port.shape, grid);
  }
  return port;
}

} // namespace

std::string spellType(DType dtype, ShapeRef shape) {
  std::string name = nameOf(dtype).str();
  if (dtype == DType::Bool)
    name = "pred";
  else if (kindOf(dtype) == Kind::Complex)
    name = "c" + llvm::itostr(8 * byteWidth(dtype));
  else if (kindOf(dtype) == Kind::Integer)
    name = (isUnsigned(dtype) ? "u" : "s") + name.substr(name.find('i') + 1);
  auto sizes =
      llvm::map_range(shape, [](int64_t size) { return size < 0 ? "?" : llvm::itostr(size); });
  return name + "[" + llvm::join(sizes, ",") + "]";
}

bool hasPartitionersName(ModuleOp module) {
  return entryOf(module).getName().rtrim(".0123456789").ends_with("_spmd");
}

bool isPartitioned(ModuleOp module) { return isPartitioned(module, MeshUse(module)); }

bool adoptPorts(ModuleOp partitioned, ModuleOp other, bool isLastGlobal) {
  func::FuncOp entry = entryOf(partitioned);
  func::FuncOp model = entryOf(other);
  bool isLocal = isPartitioned(other);
  if (entry.getNumArguments() != model.getNumArguments() ||
      entry.getNumResults() != model.getNumResults() || (isLocal && !other->hasAttr(hasPortsKey)))
    return false;
  MLIRContext *context = partitioned.getContext();
  SmallVector<DictionaryAttr> attributes;
  for (auto [port, known] : llvm::zip(portsOf(entry), portsOf(model))) {
    Shape whole = known.globalShape(isLocal);
    // Some releases keep the shardings of parameters, which are newer than any earlier stage's.
    bool keepsOwn = !isLastGlobal && !port.isResult && port.get(portShardingKey);
    Sharding sharding = keepsOwn ? port.sharding() : known.sharding();
    if (!isLastGlobal && !cutsInto(sharding, whole, port.declaredShape()))
      return false;
    NamedAttrList all;
    all.set(portShardingKey, toAttr(sharding, context));
    all.set(globalShapeKey, DenseI64ArrayAttr::get(context, whole));
    if (auto label = dyn_cast_if_present<StringAttr>(known.get(parameterNameKey)))
      all.set(parameterNameKey, StringAttr::get(context, label.getValue()));
    attributes.push_back(all.getDictionary(context));
  }
  entry.setAllArgAttrs(ArrayRef(attributes).take_front(entry.getNumArguments()));
  entry.setAllResultAttrs(ArrayRef(attributes).take_back(entry.getNumResults()));
  partitioned->setAttr(hasPortsKey, UnitAttr::get(context));
  return true;
}

llvm::Expected<Signature> readSignature(ModuleOp module) {
  DeviceGrid grid = DeviceGrid::of(module);
  const Limit &limit = limitsOf(module.getContext()).devices;
  if (grid.replicas > limit.value / grid.partitions)
    return makeError("{0}: {1}", placeInFile(module.getLoc()),
                     limit.exceededBy(llvm::formatv("{0} x {1}", grid.replicas, grid.partitions)));
  MeshUse use(module);
  bool isLocal = isPartitioned(module, use);
  Signature signature{.entry = entryOf(module),
                      .isPerDevice = isLocal || grid.replicas > 1,
                      .spellType = spellType};
  if (signature.isPerDevice || (use.any() && grid.partitions > 1))
    signature.meshes.push_back(grid.mesh());
  std::string missing;
  for (EntryPort source : portsOf(signature.entry)) {
    try {
      (source.isResult ? signature.results : signature.arguments)
          .push_back(readPort(source, isLocal, missing));
    } catch (const Fault &fault) {
      return makeError("{0}: {1}", placeInFile(source.value().getLoc()), fault.what());
    }
  }
  if (isLocal && hasPartitionersName(module) && !module->hasAttr(hasPortsKey))
    missing =
        "a partitioned module does not say how its arguments and results are sharded; keep it "
        "beside the dump that comes right before `spmd-partitioning` "
        "(--xla_dump_hlo_pass_re=.* writes it), or `diff` it against that dump";
  if (!missing.empty())
    signature.missing = placeInFile(signature.entry.getLoc()) + ": " + missing;
  return signature;
}

} // namespace shardcheck::hlo
