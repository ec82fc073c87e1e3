#pragma once

#include "passes/support/mesh_calls.h"

namespace shardcheck::passes {

/// The names of the devices of a mesh that belong to this client.
using DeviceNames = llvm::ArrayRef<std::string>;
/// What stands for one value of a per-device program on each of them.
using DeviceValues = llvm::SmallVector<mlir::Value, 8>;

/// Appends an argument for each device to a function that has a body, with its `tf.device`.
DeviceValues addArgumentPerDevice(mlir::func::FuncOp function, mlir::Value like,
                                  DeviceNames devices);

/// Builds, with the same name, a function that does the work of `original` for all devices.
/// Each argument and result is repeated for each device. It compiles once, and then executes on all
/// devices at the same time, since their programs wait for each other.
mlir::func::FuncOp expandTpuFunction(mlir::func::FuncOp original, DeviceNames devices);

} // namespace shardcheck::passes
