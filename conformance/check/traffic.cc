#include "conformance/check/traffic.h"

#include "frontends/front_end.h"
#include "reference/math/movement.h"
#include "reference/mesh/collective.h"

namespace shardcheck {
namespace {

/// The mesh whose devices each run an op exactly once; empty if that is not certain.
DeviceMesh meshThatRunsOnce(mlir::Operation *op, const FrontEnd &frontEnd) {
  mlir::Operation *parent = op->getParentOp();
  auto function = mlir::dyn_cast_or_null<mlir::func::FuncOp>(parent->getParentOp());
  return function && function.isPublic() ? frontEnd.meshOf(parent) : DeviceMesh();
}

/// An operand's value if it is a constant, and else any of its type; null if that is not static.
Tensor standInFor(mlir::Value operand, bool &isConstant, const FrontEnd &frontEnd) {
  mlir::Operation *source = operand.getDefiningOp();
  const OpSemantics *semantics = source ? frontEnd.semanticsOf(source) : nullptr;
  isConstant = semantics && semantics->action == Action::Constant;
  if (DetachedHost host; isConstant)
    return semantics->kernel({source, {}, host}).front();
  auto type = mlir::dyn_cast<mlir::RankedTensorType>(operand.getType());
  std::optional<DType> dtype = dtypeOf(operand.getType());
  return type && type.hasStaticShape() && dtype
             ? kernels::filled(type.getShape(), Tensor::zeros(*dtype, {}))
             : Tensor();
}

std::optional<double> trafficOf(mlir::Operation *op, const OpSemantics &semantics,
                                const FrontEnd &frontEnd) {
  DeviceMesh mesh = meshThatRunsOnce(op, frontEnd);
  if (mesh.isEmpty())
    return std::nullopt;
  Tensors operands;
  size_t numVarying = 0;
  for (mlir::Value operand : op->getOperands()) {
    bool isConstant = false;
    if (!operands.emplace_back(standInFor(operand, isConstant, frontEnd)))
      return std::nullopt;
    numVarying = isConstant ? numVarying : operands.size();
  }
  DetachedHost host(mesh);
  Collective collective = semantics.collective({op, operands, host}, mesh.numDevices());
  if (collective.keys || numVarying > collective.numValues)
    return std::nullopt;
  return timesReceived(collective) *
         bytesSent(llvm::ArrayRef(operands).take_front(collective.numValues));
}

} // namespace

std::optional<double> declaredTraffic(mlir::ModuleOp module) {
  const FrontEnd &frontEnd = frontEndOf(module);
  // The only public function is the entry, which runs once.
  if (llvm::count_if(module.getOps<mlir::func::FuncOp>(),
                     [](mlir::func::FuncOp function) { return function.isPublic(); }) != 1)
    return std::nullopt;
  std::optional<double> total = 0;
  module.walk([&](mlir::Operation *op) {
    const OpSemantics *semantics = frontEnd.semanticsOf(op);
    if (!total || !semantics || semantics->action != Action::Collective)
      return;
    try {
      std::optional<double> bytes = trafficOf(op, *semantics, frontEnd);
      total = bytes ? std::optional(*total + *bytes) : std::nullopt;
    } catch (const Fault &) {
      total.reset();
    }
  });
  return total;
}

} // namespace shardcheck
