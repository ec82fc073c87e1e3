#include "frontends/tensorflow/kernels/families.h"
#include "reference/tensor/tensor_text.h"

namespace shardcheck::kernels {
namespace {

Tensors check(const KernelCall &call) {
  require(call[0].kind() == Kind::Bool, "the condition must be bool");
  if (call[0].only<int64_t>() != 0)
    return {};
  std::string data;
  for (const Tensor &item : call.operands.drop_front())
    data += " " + tensorText(item, std::max<int64_t>(call.op.intAttr("summarize"), 1));
  fault("assertion failed:{0}", data);
}

Tensors print(const KernelCall &call) {
  call.host.print(call[0].only<std::string>() + call.op.stringAttr("end").str());
  return {};
}

} // namespace

llvm::ArrayRef<Kernel> ioKernels() {
  static const Kernel kernels[] = {
      {"tf.Assert", check},
      {"tf.PrintV2", print},
  };
  return kernels;
}

} // namespace shardcheck::kernels
