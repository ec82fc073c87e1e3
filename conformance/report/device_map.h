#pragma once

#include "conformance/report/wrong_tensor.h"

namespace shardcheck {

/// An HTML table with a cell for each tile of the tensor, drawn to scale, that lists the devices
/// which hold it and marks the wrong ones. Of many tiles it shows those around this device's.
/// Empty if the tensor is not on a mesh.
std::string tileGrid(const WrongTensor &wrong, int64_t device);

/// For each device, an HTML table of its elements around the first wrong one. The wrong devices
/// come first, and of many only some are shown.
std::string shardTables(const WrongTensor &wrong);

} // namespace shardcheck
