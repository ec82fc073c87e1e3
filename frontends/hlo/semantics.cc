#include "frontends/hlo/semantics.h"

#include "frontends/hlo/collectives.h"
#include "frontends/hlo/kernels.h"

namespace shardcheck::hlo {
namespace {

/// Custom calls that only say something of their operands: their sharding, memory or layout.
constexpr llvm::StringRef annotationTargets[] = {"LayoutConstraint",
                                                 "MoveToDevice",
                                                 "MoveToHost",
                                                 "Sharding",
                                                 "annotate_device_placement",
                                                 "xla.sdy.FuncResultSharding",
                                                 "xla.sdy.PropagationBarrier",
                                                 "xla.sdy.ShardingGroup"};

Tensors passOperandsOn(const OpCall &call) {
  return Tensors(call.operands.take_front(call.op->getNumResults()));
}

/// A call into Python that gives back nothing but tokens, as `jax.debug.print` makes.
bool onlyTellsTheHost(Op op) {
  return llvm::is_contained({"xla_ffi_python_cpu_callback", "xla_python_cpu_callback"},
                            op.target()) &&
         llvm::all_of(op->getResultTypes(), [](mlir::Type type) {
           auto tensor = mlir::cast<mlir::RankedTensorType>(type);
           return tensor.getShape() == ShapeRef{0} && tensor.getElementType().isInteger(1);
         });
}

Tensors giveTokens(const OpCall &call) {
  return Tensors(call.op->getNumResults(), Tensor::zeros(DType::Bool, {0}));
}

} // namespace

const OpSemantics *findSemantics(Op op) {
  static const OpSemantics call{.action = Action::Call};
  static const OpSemantics loop{.action = Action::While};
  static const OpSemantics twoWays{.traits = Trait::SplitsOperands, .action = Action::If};
  static const OpSemantics manyWays{.traits = Trait::SplitsOperands, .action = Action::Case};
  static const OpSemantics annotation{.kernel = passOperandsOn,
                                      .traits = Trait::Identity | Trait::PinsPlacement |
                                                Trait::Copies | Trait::SharesElements};
  llvm::StringRef opcode = op.opcode();
  if (opcode.empty())
    return nullptr;
  if (opcode == "call" || opcode == "fusion")
    return &call;
  if (opcode == "while")
    return &loop;
  if (opcode == "conditional")
    return dtypeOf(op->getOperand(0).getType()) == DType::Bool ? &twoWays : &manyWays;
  if (opcode == "custom-call" && llvm::is_contained(annotationTargets, op.target()))
    return &annotation;
  if (static const OpSemantics tells{.kernel = giveTokens};
      opcode == "custom-call" && onlyTellsTheHost(op))
    return &tells;
  const OpSemantics *kernel = findKernel(op);
  return kernel ? kernel : findMeshSemantics(op);
}

llvm::SmallVector<mlir::FlatSymbolRefAttr> calleesOf(Op op) {
  llvm::SmallVector<mlir::FlatSymbolRefAttr> callees;
  auto add = [&](llvm::StringRef key) {
    if (auto symbol = op->getAttrOfType<mlir::FlatSymbolRefAttr>(key))
      callees.push_back(symbol);
  };
  llvm::StringRef opcode = op.opcode();
  if (opcode == "call" || opcode == "fusion") {
    add(opcode == "call" ? "to_apply" : "calls");
  } else if (opcode == "while") {
    add("condition");
    add("body");
  } else if (auto branches = op->getAttrOfType<mlir::ArrayAttr>("branch_computations")) {
    llvm::append_range(callees, branches.getAsRange<mlir::FlatSymbolRefAttr>());
  }
  return callees;
}

std::vector<llvm::StringRef> supportedOpcodes() {
  std::vector<llvm::StringRef> opcodes{
      "call",      "conditional", "custom-call", "fusion", "get-tuple-element",
      "parameter", "tuple",       "while"};
  llvm::append_range(opcodes, kernelOpcodes());
  llvm::append_range(opcodes, meshOpcodes());
  llvm::sort(opcodes);
  opcodes.erase(llvm::unique(opcodes), opcodes.end());
  return opcodes;
}

std::vector<llvm::StringRef> supportedTargets() {
  std::vector<llvm::StringRef> targets(kernelTargets());
  llvm::append_range(targets, annotationTargets);
  llvm::append_range(targets, manualBorderTargets);
  llvm::sort(targets);
  return targets;
}

} // namespace shardcheck::hlo
