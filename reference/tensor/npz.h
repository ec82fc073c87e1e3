#pragma once

#include "reference/tensor/tensor.h"

#include "llvm/Support/Error.h"

#include <map>

namespace shardcheck {

/// Arrays, or a program's global values, by name.
using NamedTensors = std::map<std::string, Tensor>;

/// Reads NumPy's `.npz`, compressed or not. The error names the file and the array.
llvm::Expected<NamedTensors> readNpz(llvm::StringRef path, const Limits &limits = {});

/// Writes the file whole or not at all. NumPy has no bf16, which is written as f32.
llvm::Error writeNpz(llvm::StringRef path, const NamedTensors &arrays);

/// One array as a `.npy` file. Both throw `Fault`.
Tensor parseNpy(llvm::StringRef bytes);
std::string toNpy(const Tensor &tensor);

} // namespace shardcheck
