#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> transferOps() {
  static constexpr OpRow rows[] = {
      {"DTensorRecv() {key: string, mesh: mesh?, shape: shape?} -> output", Effect::Transfer},
      {"DTensorSend(input) {key: string, target_mesh: mesh?}", Effect::Transfer},
      {"XlaRecvFromHost() {key: string, shape: shape?} -> output", Effect::Transfer},
      {"XlaSendToHost(input) {key: string}", Effect::Transfer},
      {"_HostRecv() {tensor_name: string, send_device: string, send_device_incarnation: int = 0, "
       "recv_device: string, client_terminated: bool = false} -> tensor",
       Effect::Transfer},
      {"_HostSend(tensor) {tensor_name: string, send_device: string, send_device_incarnation: int "
       "= 0, recv_device: string, client_terminated: bool = false}",
       Effect::Transfer},
      {"_XlaCompileMlirPlaceholderProgramKey() -> program"},
      {"_XlaRecvAtHostV2(dynamic_key, device_ordinal) {key: string} -> outputs...",
       Effect::Transfer},
      {"_XlaSendFromHostV2(inputs..., dynamic_key, device_ordinal) {key: string}",
       Effect::Transfer},
  };
  return rows;
}

} // namespace shardcheck
