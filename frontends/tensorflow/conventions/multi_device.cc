#include "frontends/tensorflow/contract/forwarding.h"
#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/semantics.h"
#include "ir/annotations.h"
#include "reference/tensor/fault.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

bool isForAllDevices(StringRef function) { return function.starts_with("_multi_device_func"); }

/// One device's part of an argument or a result.
struct DevicePart {
  size_t port;
  Mesh mesh;
  int64_t device;
};

/// Builds a `@main` in which each device makes the calls that the pass placed on it, with the very
/// operands. Its methods fault on wiring that no device could follow by itself.
class EntryRebuilder {
public:
  EntryRebuilder(func::FuncOp entry, const DTensorSignature &earlier)
      : entry(entry), earlier(earlier), builder(entry) {
    entry.walk([&](Operation *op) {
      for (FlatSymbolRefAttr callee : calleesOf(op))
        if (isForAllDevices(callee.getValue()))
          outerCall = op;
    });
    require(outerCall != nullptr, "@main does not call the function for all devices");
    Forwarding forwarding(outerCall, symbols);
    require(forwarding.bodies().size() == 1, "that function has no body");
    body = forwarding.bodies().front();
    readArguments();
    readResults();
    body->walk([&](Operation *op) {
      if (!calleesOf(op).empty())
        placeCall(op);
      else
        require(!TfOp(op).info() ||
                    llvm::is_contained({"tf.Const", "tf.NoOp", "tf.Identity"}, TfOp(op).name()),
                "{0} runs outside the devices' own functions", TfOp(op).name());
    });
  }

  void rebuild() {
    OwningOpRef<func::FuncOp> rebuilt = declareEntry();
    SmallVector<Value> results(resultLayouts.size());
    for (Mesh mesh : meshes)
      addCluster(*rebuilt, mesh, results);
    require(!llvm::is_contained(results, Value()), "a result comes from no device");
    func::ReturnOp::create(builder, entry.getLoc(), results);
    entry.getBody().dropAllReferences();
    entry.getBody().takeBody(rebuilt->getBody());
    entry->setAttrs(rebuilt.get()->getAttrDictionary());
    entry.setFunctionType(rebuilt->getFunctionType());
    body->getParentOp()->erase();
  }

private:
  static ArrayRef<std::string> devicesOf(Mesh mesh) {
    require(!mesh.isEmpty() && std::ssize(mesh.parts().localDevices) == mesh.numDevices(),
            "a value has no mesh, or is on other clients too");
    return mesh.parts().localDevices;
  }

  /// A new variable has no layout yet.
  Mesh meshOf(const Layout &layout) const {
    return layout.isEmpty() && earlier.meshes.size() == 1 ? earlier.meshes.front() : layout.mesh();
  }

  /// An argument of `@main`, a constant or the result of a device's call.
  Value originOf(Value value) const {
    while (true) {
      value = insideIslands(value);
      require(value != nullptr, "a value is missing");
      auto argument = dyn_cast<BlockArgument>(value);
      if (argument && argument.getOwner() == body)
        value = Forwarding(outerCall, symbols).operandFor(argument);
      else if (!argument && value.getDefiningOp() == outerCall)
        value = Forwarding::yieldedBy(body, cast<OpResult>(value).getResultNumber());
      else if (TfOp(value.getDefiningOp()).is("tf.Identity"))
        value = value.getDefiningOp()->getOperand(0);
      else
        return value;
    }
  }

  size_t numOwnArguments() const {
    ModuleOp module = earlier.entry->getParentOfType<ModuleOp>();
    size_t count = earlier.arguments.size();
    for (const Port &port : earlier.arguments)
      count -= batchArgumentsOf(module, port.position).size();
    return count;
  }

  void readArguments() {
    unsigned position = 0;
    for (size_t port = 0; port < numOwnArguments(); ++port) {
      Mesh mesh = meshOf(earlier.arguments[port].finalLayout);
      for (auto [device, name] : llvm::enumerate(devicesOf(mesh))) {
        require(position < entry.getNumArguments(), "there are too few arguments");
        parts[entry.getArgument(position++)] = {port, mesh, static_cast<int64_t>(device)};
      }
      argumentTypes.push_back(entry.getArgument(position - 1).getType());
    }
    require(position == entry.getNumArguments(), "there are too many arguments");
  }

  void readResults() {
    auto layouts = outerCall->getAttrOfType<ArrayAttr>(annotation::layout);
    ValueRange returned = entry.front().back().getOperands();
    for (Attribute attr : layouts ? layouts.getValue() : ArrayRef<Attribute>()) {
      Mesh mesh = meshOf(resultLayouts.emplace_back(asLayout(attr).value_or(Layout())));
      require(devicesOf(mesh).size() <= returned.size(), "there are too few results");
      SmallVector<Value> &shards = resultShards.emplace_back();
      for (int64_t device = 0; device < mesh.numDevices(); ++device) {
        shards.push_back(originOf(returned[device]));
        parts.try_emplace(shards.back(), 0, mesh, device);
      }
      returned = returned.drop_front(mesh.numDevices());
    }
    require(returned.empty(), "some results have no layout");
  }

  /// Meshes may share a device, so the device's name is not enough.
  void placeCall(TfOp call) {
    Mesh mesh = meshOf(Layout());
    for (Value value : llvm::concat<Value>(call->getOperands(), call->getResults()))
      if (auto part = parts.find(originOf(value)); part != parts.end())
        mesh = part->second.mesh;
    ArrayRef<std::string> devices = devicesOf(mesh);
    auto name = call->getAttrOfType<StringAttr>("device");
    int64_t device = llvm::find(devices, name ? name.str() : "") - devices.begin();
    require(device < mesh.numDevices(), "a call is on no device of its mesh");
    if (!llvm::is_contained(meshes, mesh))
      meshes.push_back(mesh);
    calls.emplace_back(call, DevicePart{0, mesh, device});
  }

  OwningOpRef<func::FuncOp> declareEntry() {
    SmallVector<Type> inputs{RankedTensorType::get({}, builder.getI32Type())};
    llvm::append_range(inputs, argumentTypes);
    auto results =
        llvm::map_to_vector(resultShards, [](auto &shards) { return shards[0].getType(); });
    OwningOpRef<func::FuncOp> function = func::FuncOp::create(
        entry.getLoc(), entry.getName(), builder.getFunctionType(inputs, results));
    MLIRContext *context = builder.getContext();
    auto shapeOf = [&](const Port &port) {
      Shape sizes = port.shape.value_or(Shape());
      std::ranges::replace(sizes, -1, ShapedType::kDynamic);
      return tf_type::ShapeAttr::get(context, sizes, /*unranked=*/!port.shape);
    };
    func::FuncOp earlierEntry = earlier.entry;
    for (auto [index, port] :
         llvm::enumerate(ArrayRef(earlier.arguments).take_front(argumentTypes.size()))) {
      function->setArgAttr(index + 1, annotation::argLayout,
                           layoutToString(context, port.finalLayout));
      function->setArgAttr(index + 1, annotation::argGlobalShape, shapeOf(port));
      // The earlier stage may be in another context.
      if (auto layouts =
              earlierEntry.getArgAttrOfType<ArrayAttr>(port.position, elementLayoutsAttribute))
        function->setArgAttr(
            index + 1, elementLayoutsAttribute,
            builder.getArrayAttr(llvm::map_to_vector(layouts, [&](Attribute layout) -> Attribute {
              return layoutToString(context, asLayout(layout).value_or(Layout()));
            })));
    }
    require(resultLayouts.size() == earlier.results.size(), "it has other results");
    for (auto [index, port] : llvm::enumerate(earlier.results)) {
      function->setResultAttr(index, annotation::argLayout,
                              layoutToString(context, resultLayouts[index]));
      function->setResultAttr(index, annotation::argGlobalShape, shapeOf(port));
    }
    builder.setInsertionPointToStart(function->addEntryBlock());
    return function;
  }

  void addCluster(func::FuncOp function, Mesh mesh, SmallVectorImpl<Value> &results) {
    OpBuilder::InsertionGuard guard(builder);
    Location loc = outerCall->getLoc();
    auto own = llvm::filter_to_vector(llvm::seq(results.size()), [&](size_t result) {
      return meshOf(resultLayouts[result]) == mesh;
    });
    auto types =
        llvm::map_to_vector(own, [&](size_t result) { return resultShards[result][0].getType(); });
    OperationState state(
        loc, tf_device::ClusterOp::getOperationName(), {}, types,
        NamedAttribute(annotation::mesh, meshToString(builder.getContext(), mesh)));
    state.addRegion();
    Operation *cluster = builder.create(state);
    builder.createBlock(&cluster->getRegion(0));
    Value id = function.getArgument(0);
    Value first =
        createConst(builder, loc,
                    DenseElementsAttr::get(cast<ShapedType>(id.getType()),
                                           static_cast<int32_t>(mesh.parts().globalIds.front())));
    OperationState choice(loc, "tf.CaseRegion",
                          createOp(builder, loc, "tf.Sub", id.getType(), {id, first})->getResults(),
                          types, builder.getNamedAttr("is_stateless", builder.getBoolAttr(false)));
    for (int64_t device = 0; device < mesh.numDevices(); ++device)
      choice.addRegion();
    Operation *branches = builder.create(choice);
    builder.create(OperationState(loc, "tf_device.return", branches->getResults(), {}));
    for (int64_t device = 0; device < mesh.numDevices(); ++device) {
      builder.createBlock(&branches->getRegion(device));
      addBranch(function, {0, mesh, device}, own);
    }
    for (auto [result, value] : llvm::zip(own, cluster->getResults()))
      results[result] = value;
  }

  void addBranch(func::FuncOp function, DevicePart here, ArrayRef<size_t> results) {
    auto isHere = [&](const DevicePart &part) {
      return part.mesh == here.mesh && part.device == here.device;
    };
    IRMapping copies;
    auto copyOf = [&](Value value) -> Value {
      Value origin = originOf(value);
      if (TfOp(origin.getDefiningOp()).is("tf.Const"))
        return builder.clone(*origin.getDefiningOp())->getResult(0);
      if (isa<BlockArgument>(origin) && parts.contains(origin) && isHere(parts.at(origin)))
        return function.getArgument(parts.at(origin).port + 1);
      require(copies.contains(origin), "device {0} is given a value of another device",
              here.device);
      return copies.lookup(origin);
    };
    for (const auto &[call, place] : calls)
      if (isHere(place)) {
        SmallVector<Value> operands = llvm::map_to_vector(call->getOperands(), copyOf);
        Operation *copy = builder.clone(*call);
        copy->setOperands(operands);
        copies.map(call->getResults(), copy->getResults());
      }
    auto yielded = llvm::map_to_vector(
        results, [&](size_t result) { return copyOf(resultShards[result][here.device]); });
    createOp(builder, outerCall->getLoc(), "tf.Yield", {}, yielded);
  }

  func::FuncOp entry;
  const DTensorSignature &earlier;
  OpBuilder builder;
  mutable SymbolTableCollection symbols;
  Operation *outerCall = nullptr;
  /// Of the function that calls each device's.
  Block *body = nullptr;
  DenseMap<Value, DevicePart> parts;
  SmallVector<Type> argumentTypes;
  SmallVector<Layout> resultLayouts;
  SmallVector<SmallVector<Value>, 2> resultShards;
  SmallVector<std::pair<Operation *, DevicePart>> calls;
  SmallVector<Mesh> meshes;
};

} // namespace

bool isMultiDevice(ModuleOp module) {
  return llvm::any_of(module.getOps<func::FuncOp>(),
                      [](func::FuncOp function) { return isForAllDevices(function.getName()); });
}

void restorePerDeviceEntry(func::FuncOp entry, const DTensorSignature &earlier) {
  try {
    EntryRebuilder(entry, earlier).rebuild();
  } catch (const Fault &fault) {
    noteMissing(entry->getParentOfType<ModuleOp>(),
                Twine("the multi-device program cannot be followed device by device: ") +
                    fault.what());
  }
}

} // namespace shardcheck::conventions
