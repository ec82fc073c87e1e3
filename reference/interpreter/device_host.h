#pragma once

#include "reference/interpreter/machine.h"

namespace shardcheck {

/// A simulated device as a kernel sees it. Observers are told of each use of a variable.
class DeviceHost final : public KernelHost {
public:
  explicit DeviceHost(const Context &context) : machine(context.machine), device(context.device) {}

  Tensor variableNamed(llvm::StringRef name) override { return device.variables.named(name); }
  bool isInitialized(const Tensor &handle) override;
  Tensor read(const Tensor &handle) override;
  void write(const Tensor &handle, Tensor value) override;
  void print(llvm::StringRef text) override;
  FileSpace *files() override { return machine.options.files; }
  DeviceMesh deviceMesh() override { return device.mesh; }
  int64_t devicePosition() override { return device.position; }
  Tensor rounded(const Tensor &value) override {
    Tensor near = value;
    roundFor(machine.options, near);
    return near;
  }

private:
  Machine &machine;
  Device &device;
};

} // namespace shardcheck
