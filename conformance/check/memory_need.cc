#include "conformance/check/memory_need.h"

#include "reference/interpreter/obstacles.h"

namespace shardcheck {
namespace {

constexpr int64_t mostRememberedBytes = int64_t{1} << 28;

double trialBytes(const MemoryUse &first, const MemoryUse &second) {
  constexpr double usualTrials = 30;
  double inputs = std::max(first.inputs, second.inputs);
  double outputs = std::max(first.outputs, second.outputs);
  // Inputs are held whole and as shards. The programs run one after the other, beside the outputs
  // of the first.
  return (2 * inputs) + outputs + std::max({first.values, second.values, outputs}) +
         std::min<double>(usualTrials * (inputs + outputs), mostRememberedBytes);
}

} // namespace

int64_t rememberedBytes(const Limits &limits) {
  return std::min(mostRememberedBytes, limits.memoryBytes.value / 8);
}

bool isLarge(const Program &program) {
  return program.memoryUse().inputs >= 0x1p17 || program.memoryUse().ofOneRun() >= 0x1p24;
}

int64_t storedBytes(const Program &reference) {
  const MemoryUse &use = reference.memoryUse();
  double wanted = std::max<double>(mostRememberedBytes, (2 * use.values) + use.outputs);
  double spare = static_cast<double>(reference.limits().memoryBytes.value) - trialBytes(use, use);
  return static_cast<int64_t>(std::max(std::min(wanted, spare), 0.0));
}

std::optional<RunFailure> findMemoryShortage(const Program &reference, const Program &subject) {
  return memoryShortage(reference.signature(),
                        trialBytes(reference.memoryUse(), subject.memoryUse()));
}

bool areTooLargeToRun(const Program &first, const Program &second) {
  bool isTooLarge = false;
  for (const Program *program : {&first, &second})
    if (const std::optional<RunFailure> &obstacle = program->whyNotRunnable()) {
      if (obstacle->kind != RunFailure::Kind::Limit)
        return false;
      isTooLarge = true;
    }
  return isTooLarge || findMemoryShortage(first, second);
}

} // namespace shardcheck
