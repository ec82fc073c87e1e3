#include "shardcheck/conformance/check/compare_options.h"

#include "reference/tensor/npz.h"

namespace shardcheck {

llvm::Expected<GivenInputs> readInputs(llvm::StringRef path, const Limits &limits) {
  llvm::Expected<NamedTensors> arrays = readNpz(path, limits);
  if (!arrays)
    return arrays.takeError();
  return std::make_shared<const NamedTensors>(std::move(*arrays));
}

} // namespace shardcheck
