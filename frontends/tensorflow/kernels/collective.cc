#include "frontends/tensorflow/kernels/families.h"
#include "reference/math/operands.h"

namespace shardcheck::kernels {
namespace {

/// A device's group is the row that lists it, and the row's number is added to the key.
Tensors assignGroup(const KernelCall &call) {
  requireRank(call[0], 2, "group_assignment");
  llvm::ArrayRef<int64_t> devices = indicesOf(call[0]);
  int64_t device = scalarOf(call[1]);
  const int64_t *found = llvm::find(devices, device);
  require(found != devices.end(), "device {0} is in no group", device);
  int64_t groupSize = call[0].dim(1);
  int64_t key = wrapTo(DType::I32, scalarOf(call[2])) + ((found - devices.begin()) / groupSize);
  return {Tensor::integer(DType::I32, groupSize), Tensor::integer(DType::I32, key)};
}

} // namespace

llvm::ArrayRef<Kernel> collectiveKernels() {
  static const Kernel kernels[] = {
      {"tf.CollectiveAssignGroupV2", assignGroup},
  };
  return kernels;
}

} // namespace shardcheck::kernels
