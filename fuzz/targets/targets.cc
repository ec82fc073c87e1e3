#include "fuzz/targets/targets.h"

namespace shardcheck::targets {

llvm::ArrayRef<FuzzTarget> allTargets() {
  static constexpr FuzzTarget all[] = {
      {"dtensor", dtensorPipeline}, {"tpu", tpuPipeline},
      {"layouts", layouts},         {"dumps", dumps},
      {"slice-specs", sliceSpecs},  {"arrays", arrays},
      {"checkpoints", checkpoints}, {"hlo", hloText},
  };
  return all;
}

} // namespace shardcheck::targets
