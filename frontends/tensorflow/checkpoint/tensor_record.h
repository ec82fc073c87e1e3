#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// Appends a tensor to the contents of a data file, and gives the checksum that the index holds.
uint32_t appendRecord(std::string &data, const Tensor &tensor);

/// The inverse. Faults if the bytes do not fit the type, or the checksum.
Tensor parseRecord(llvm::StringRef bytes, DType dtype, ShapeRef shape, uint32_t checksum);

} // namespace shardcheck
