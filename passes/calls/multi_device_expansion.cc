#include "ir/annotations.h"
#include "passes/calls/device_values.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "passes/support/compiled_tpu.h"
#include "passes/support/constants.h"
#include "passes/support/find_ops.h"
#include "passes/support/functions.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORMULTIDEVICEEXPANSION
#include "passes/passes.h.inc"

namespace {

DeviceNames localDevicesOf(Mesh mesh) { return mesh.parts().localDevices; }

Attribute numberedNames(Builder &builder, StringRef prefix, unsigned count) {
  auto names = llvm::map_range(llvm::seq(count),
                               [&](unsigned index) { return (prefix + Twine(index)).str(); });
  return builder.getStringAttr(llvm::join(names, ","));
}

/// Builds the *driver*, a function that calls the function of each mesh once for each local device,
/// and leaves @main only a call of that.
class MultiDeviceExpander {
public:
  explicit MultiDeviceExpander(func::FuncOp main)
      : main(main), module(main->getParentOfType<ModuleOp>()), symbols(module),
        builder(main.getContext()) {}

  LogicalResult run() {
    if (failed(requireOneBlock(main)) || failed(findCalls()) || failed(findMeshesOfArguments()) ||
        failed(findLayoutsOfResults()))
      return failure();
    createDriver();
    for (const MeshCall &call : calls)
      if (failed(expandCall(call)))
        return failure();
    SmallVector<Value> results;
    SmallVector<int64_t> counts;
    for (auto [returned, layout] : llvm::zip(main.front().back().getOperands(), resultLayouts)) {
      DeviceValues values = valuesOn(meshOf.lookup_or(returned, layout.mesh()), returned);
      results.append(values);
      counts.push_back(std::ssize(values));
    }
    finishFunction(driver, results);
    return replaceMain(counts);
  }

private:
  LogicalResult findCalls() {
    FailureOr<SmallVector<MeshCall>> found = findMeshCalls(main, symbols);
    if (failed(found))
      return failure();
    calls = std::move(*found);
    DenseSet<Operation *> known;
    for (const MeshCall &call : calls) {
      if (!llvm::all_of(call.op->getUsers(), llvm::IsaPred<func::ReturnOp>))
        return call.op->emitOpError("Calls must be used by exactly one return op.");
      if (localDevicesOf(call.mesh).empty())
        return call.op->emitOpError("is on a mesh that has no local device");
      known.insert(call.op);
      for (Value result : call.op->getResults())
        meshOf[result] = call.mesh;
    }
    for (Operation &op : main.front().without_terminator())
      if (!known.contains(&op) && !isConstantOp(&op))
        return op.emitOpError("is no call of a mesh's function; run "
                              "-dtensor-cluster-function-conversion first");
    if (main.getNumArguments() == 0 ||
        main.getArgumentTypes().front() != RankedTensorType::get({}, builder.getI32Type()) ||
        llvm::is_contained(main.front().back().getOperands(), main.getArgument(0)))
      return main.emitOpError("must take the device id as its first argument, and not return it");
    return success();
  }

  /// An argument that names no mesh is on that of its users, or else on the default one.
  LogicalResult findMeshesOfArguments() {
    for (BlockArgument argument : main.getArguments().drop_front()) {
      FailureOr<Mesh> mesh = meshOfArgument(main, argument.getArgNumber());
      if (failed(mesh))
        return failure();
      for (const MeshCall &call : calls) {
        if (!llvm::is_contained(call.op->getOperands(), argument))
          continue;
        if (mesh->isEmpty())
          mesh = call.mesh;
        if (localDevicesOf(*mesh) != localDevicesOf(call.mesh))
          return call.op->emitOpError() << "takes argument #" << argument.getArgNumber()
                                        << " of @main, which is on other devices";
      }
      if (mesh->isEmpty())
        mesh = meshFromAttr(module->getAttr(annotation::defaultMesh), module.getLoc());
      if (failed(mesh))
        return failure();
      if (mesh->isEmpty())
        return emitError(argument.getLoc(), "no mesh can be found for this argument");
      meshOf[argument] = *mesh;
    }
    return success();
  }

  LogicalResult findLayoutsOfResults() {
    for (OpOperand &use : main.front().back().getOpOperands()) {
      Value value = use.get();
      Attribute declared = main.getResultAttr(use.getOperandNumber(), annotation::argLayout);
      if (!declared)
        declared = attributeOfArgument(value, annotation::argLayout);
      FailureOr<Layout> layout =
          declared ? layoutFromAttr(declared, main.getLoc()) : recordedLayoutOrReport(value);
      if (failed(layout))
        return failure();
      if (layout->isEmpty() && !meshOf.contains(value))
        return emitError(value.getLoc(), "is a result of @main, and needs a layout");
      resultLayouts.push_back(*layout);
    }
    return success();
  }

  void createDriver() {
    StringRef key = TfOp(module).stringAttr("dtensor.cache_key");
    driver = func::FuncOp::create(main.getLoc(), ("_multi_device_func_main" + key).str(),
                                  builder.getFunctionType({}, {}));
    driver.setPrivate();
    symbols.insert(driver);
    builder.setInsertionPointToEnd(driver.addEntryBlock());
    for (Value argument : main.getArguments().drop_front())
      expanded[argument] =
          addArgumentPerDevice(driver, argument, localDevicesOf(meshOf.at(argument)));
  }

  /// The driver's values for one of @main.
  DeviceValues valuesOn(Mesh mesh, Value value) {
    if (expanded.contains(value))
      return expanded.at(value);
    if (Operation *constant = value.getDefiningOp())
      return DeviceValues(localDevicesOf(mesh).size(), builder.clone(*constant)->getResult(0));
    DeviceValues ids;
    for (int64_t id : mesh.parts().localIds)
      ids.push_back(createConst(
          builder, value.getLoc(),
          DenseElementsAttr::get(cast<ShapedType>(value.getType()), static_cast<int32_t>(id))));
    return ids;
  }

  LogicalResult expandCall(const MeshCall &call) {
    auto operands = llvm::map_to_vector<2>(
        call.op->getOperands(), [&](Value operand) { return valuesOn(call.mesh, operand); });
    if (!opsWhere(call.callee, isTpuExecute).empty())
      return callOnce(call, operands);
    for (auto [device, name] : llvm::enumerate(localDevicesOf(call.mesh))) {
      auto own = llvm::map_to_vector(operands, [&](const auto &values) { return values[device]; });
      TfOp copy = createCall(builder, call.op->getLoc(), call.callee, own);
      copy->setAttr("device", builder.getStringAttr(name));
      for (auto [before, after] : llvm::zip(call.op->getResults(), copy->getResults()))
        expanded[before].push_back(after);
    }
    return success();
  }

  /// A function that XLA has compiled is itself expanded, so that it compiles only once.
  LogicalResult callOnce(const MeshCall &call, ArrayRef<DeviceValues> operands) {
    func::FuncOp original = call.callee;
    auto uses = SymbolTable::getSymbolUses(original, module);
    if (!uses || !llvm::hasSingleElement(*uses))
      return call.op->emitOpError("must be the only user of its compiled function");
    DeviceNames devices = localDevicesOf(call.mesh);
    func::FuncOp forAll = expandTpuFunction(original, devices);
    Block::iterator place = std::next(original->getIterator());
    symbols.erase(original);
    symbols.insert(forAll, place);
    SmallVector<Value> all;
    for (const DeviceValues &values : operands)
      all.append(values);
    TfOp copy = createCall(builder, call.op->getLoc(), forAll, all);
    for (OpResult result : call.op->getResults())
      llvm::append_range(
          expanded[result],
          copy->getResults().slice(result.getResultNumber() * devices.size(), devices.size()));
    return success();
  }

  void finishFunction(func::FuncOp function, ValueRange results) {
    func::ReturnOp::create(builder, main.front().back().getLoc(), results);
    updateSignature(function);
    function->setAttr(
        "tf.entry_function",
        builder.getDictionaryAttr(
            {{"inputs", numberedNames(builder, "input_", function.getNumArguments())},
             {"outputs", numberedNames(builder, "output_", function.getNumResults())}}));
  }

  LogicalResult replaceMain(ArrayRef<int64_t> numLocalResults) {
    func::FuncOp entry = driver.cloneWithoutRegions();
    OwningOpRef<func::FuncOp> owner(entry);
    entry.setName(main.getName());
    entry.setPublic();
    builder.setInsertionPointToEnd(entry.addEntryBlock());
    TfOp call = createCall(builder, main.getLoc(), driver, entry.getArguments());
    setResultLayouts(call, resultLayouts);
    call->setAttr("_num_local_outputs", builder.getI64ArrayAttr(numLocalResults));
    for (const MeshCall &original : calls)
      if (failed(copyIndexedLayouts(original.op, call)))
        return failure();
    finishFunction(entry, call->getResults());
    OpBuilder(main).insert(owner.release());
    main.erase();
    return success();
  }

  func::FuncOp main;
  ModuleOp module;
  SymbolTable symbols;
  OpBuilder builder;
  func::FuncOp driver;
  SmallVector<MeshCall> calls;
  SmallVector<Layout> resultLayouts;
  // By the arguments of @main and the results of its calls.
  DenseMap<Value, Mesh> meshOf;
  DenseMap<Value, DeviceValues> expanded;
};

struct MultiDeviceExpansion : impl::DTensorMultiDeviceExpansionBase<MultiDeviceExpansion> {
  void runOnOperation() override {
    func::FuncOp main = mainOf(getOperation());
    if (!main || !isInMultiDeviceMode(getOperation()))
      return markAllAnalysesPreserved();
    if (failed(MultiDeviceExpander(main).run()))
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
