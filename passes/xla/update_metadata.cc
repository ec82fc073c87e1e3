// The bridge compiles for one device, and places its ops there. DTensor runs the function on each
// device of the mesh.

#include "passes/declarations.h"
#include "passes/support/compiled_tpu.h"
#include "passes/support/find_ops.h"
#include "passes/support/functions.h"
#include "passes/support/mesh_calls.h"
#include "passes/xla/compile_metadata.h"
#include "shardcheck/ir/reader.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORUPDATETPUMETADATA
#include "passes/passes.h.inc"

namespace {

/// The `mhlo.sharding`s in the module that a compile op holds as text.
FailureOr<ProgramShardings> shardingsInProgram(TfOp compile) {
  llvm::Expected<OwnedModule> program =
      parseModule(compile.stringAttr("mlir_module"), "mlir_module", *compile->getContext());
  if (!program)
    return compile->emitOpError("holds a module that cannot be read: ")
           << llvm::toString(program.takeError());
  func::FuncOp main = mainOf(**program);
  if (!main)
    return compile->emitOpError("holds a module without @main");
  auto bytesOf = [](StringAttr sharding) {
    return sharding ? std::optional(sharding.str()) : std::nullopt;
  };
  constexpr StringLiteral name = "mhlo.sharding";
  ProgramShardings shardings;
  for (unsigned position = 0; position < main.getNumArguments(); ++position)
    shardings.arguments.push_back(bytesOf(main.getArgAttrOfType<StringAttr>(position, name)));
  for (unsigned position = 0; position < main.getNumResults(); ++position)
    shardings.results.push_back(bytesOf(main.getResultAttrOfType<StringAttr>(position, name)));
  return shardings;
}

/// The op gives its status, and then a program for each core. The users keep the first.
LogicalResult giveProgramPerCore(TfOp compile, int64_t numCores) {
  if (compile->getNumResults() < 2 || compile->getNumResults() > numCores + 1)
    return compile->emitOpError() << "must give a status and from 1 to " << numCores << " programs";
  SmallVector<Type> types(compile->getResultTypes());
  types.resize(numCores + 1, compile->getResult(1).getType());
  OpBuilder builder(compile);
  TfOp wider = createOp(builder, compile->getLoc(), compile.name(), types, compile->getOperands(),
                        compile->getAttrDictionary().getValue());
  compile->replaceAllUsesWith(wider->getResults().take_front(compile->getNumResults()));
  compile->erase();
  return success();
}

LogicalResult compileForMesh(TfOp compile, Mesh mesh) {
  FailureOr<ProgramShardings> shardings =
      mesh.usesXlaSpmd() ? shardingsInProgram(compile) : ProgramShardings();
  if (failed(shardings))
    return failure();
  std::optional<std::string> metadata =
      metadataForMesh(compile.stringAttr("metadata"), mesh, *shardings);
  if (!metadata)
    return compile->emitOpError("unable to parse TPUCompileMetadata");
  compile->setAttr("metadata", StringAttr::get(compile->getContext(), *metadata));
  return mesh.usesXlaSpmd() ? giveProgramPerCore(compile, mesh.numDevices()) : success();
}

void clearPlacements(func::FuncOp function) {
  auto nowhere = StringAttr::get(function.getContext());
  function.walk([&](Operation *op) {
    auto launch = dyn_cast<tf_device::LaunchOp>(op->getParentOp());
    if (launch && (isTpuCompile(op) || isTpuCompileAssert(op) || isTpuExecute(op)))
      launch.setDeviceAttr(nowhere);
  });
  for (unsigned position = 0; position < function.getNumArguments(); ++position)
    if (function.getArgAttr(position, argumentDeviceAttr))
      function.setArgAttr(position, argumentDeviceAttr, nowhere);
}

struct UpdateTpuMetadata : impl::DTensorUpdateTPUMetadataBase<UpdateTpuMetadata> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    FailureOr<SmallVector<MeshCall>> calls = findMeshCalls(getOperation(), symbols);
    if (failed(calls))
      return signalPassFailure();
    for (const MeshCall &call : *calls) {
      if (!call.isOnTpu())
        continue;
      for (TfOp compile : opsWhere(call.callee, isTpuCompile))
        if (failed(compileForMesh(compile, call.mesh)))
          return signalPassFailure();
      clearPlacements(call.callee);
    }
  }
};

} // namespace
} // namespace shardcheck::passes
