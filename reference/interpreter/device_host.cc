#include "reference/interpreter/device_host.h"

namespace shardcheck {

bool DeviceHost::isInitialized(const Tensor &handle) {
  return static_cast<bool>(device.variables.get(device.variables.numberOf(handle)));
}

Tensor DeviceHost::read(const Tensor &handle) {
  int64_t number = device.variables.numberOf(handle);
  Tensor value = device.variables.get(number);
  require(static_cast<bool>(value), "the variable has no value");
  for (Observer *observer : machine.options.observers)
    observer->onRead(machine.at, number, value);
  return value;
}

void DeviceHost::write(const Tensor &handle, Tensor value) {
  int64_t number = device.variables.numberOf(handle);
  if (value) {
    roundFor(machine.options, value);
    machine.shareWithReplicas(value);
    for (Observer *observer : machine.options.observers)
      observer->onWrite(machine.at, number, value);
    if (machine.options.watcher && machine.at.semantics->decision == Decision::Addition)
      machine.options.watcher->onUpdate(machine.at, device.variables.get(number), value);
  }
  device.variables.set(number, std::move(value));
}

void DeviceHost::print(llvm::StringRef text) {
  if (machine.options.log)
    *machine.options.log << text;
}

} // namespace shardcheck
