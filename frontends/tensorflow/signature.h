#pragma once

#include "reference/interpreter/signature.h"
#include "shardcheck/ir/layout.h"

#include "mlir/IR/BuiltinOps.h"

namespace shardcheck {

/// A port, with the layouts that its placements come from.
struct DTensorPort : Port {
  Layout layout;
  Layout finalLayout;
};

/// A `Signature` in DTensor's own terms.
struct DTensorSignature {
  mlir::func::FuncOp entry;
  bool takesDeviceId = false;
  bool isReplicatedForTpu = false;
  bool isPartitionedByXla = false;
  std::vector<DTensorPort> arguments;
  std::vector<DTensorPort> results;
  /// A global program has none.
  std::vector<Mesh> meshes;

  bool isPerDevice() const { return !meshes.empty(); }
};

/// Finds the entry function (`@main`, or else the only public one) and tells the program's stage
/// from its annotations. The error gives the cause and its place.
llvm::Expected<DTensorSignature> readDTensorSignature(mlir::ModuleOp module);

Signature toSignature(DTensorSignature signature);
/// The inverse, for the signature of one of TensorFlow's programs.
const DTensorSignature &dtensorSignatureOf(const Signature &signature);

} // namespace shardcheck
