#include "frontends/tensorflow/kernels/families.h"
#include "reference/interpreter/file_space.h"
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

Tensors summaryWriter(const KernelCall &call) { return {call.host.variableNamed("")}; }

/// No file is written. Each summary is an output, so one that several devices write shows too.
Tensors writeSummary(const KernelCall &call) {
  FileSpace *files = call.host.files();
  require(files != nullptr, "this run has no files");
  constexpr std::array parts{"step", "value", "tag"};
  size_t number = files->records.size() / parts.size();
  for (auto [part, tensor] : llvm::zip(parts, call.operands.drop_front()))
    files->records[llvm::formatv("the {0} of summary {1}", part, number)] = tensor;
  return {};
}

} // namespace

llvm::ArrayRef<Kernel> ioKernels() {
  static const Kernel kernels[] = {
      {"tf.Assert", check},
      {"tf.FlushSummaryWriter", [](const KernelCall &) { return Tensors(); }},
      {"tf.PrintV2", print},
      {"tf.SummaryWriter", summaryWriter},
      {"tf.WriteSummary", writeSummary},
  };
  return kernels;
}

} // namespace shardcheck::kernels
