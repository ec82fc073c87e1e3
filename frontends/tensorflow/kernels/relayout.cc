#include "frontends/tensorflow/kernels/families.h"

namespace shardcheck::kernels {

llvm::ArrayRef<Kernel> relayoutKernels() {
  static const Kernel kernels[] = {
      {"tf.CopyToMesh", firstOperand},    {"tf.CopyToMeshGrad", firstOperand},
      {"tf.DTensorLayout", firstOperand}, {"tf.Relayout", firstOperand},
      {"tf.RelayoutLike", firstOperand},
  };
  return kernels;
}

} // namespace shardcheck::kernels
