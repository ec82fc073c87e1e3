#include "conformance/check/memory_need.h"

#include "reference/interpreter/obstacles.h"

namespace shardcheck {
namespace {

constexpr int64_t mostRememberedBytes = int64_t{1} << 28;

} // namespace

int64_t rememberedBytes(const Limits &limits) {
  return std::min(mostRememberedBytes, limits.memoryBytes.value / 8);
}

std::optional<RunFailure> findMemoryShortage(const Program &reference, const Program &subject) {
  constexpr double usualTrials = 30;
  const MemoryUse &first = reference.memoryUse();
  const MemoryUse &second = subject.memoryUse();
  double inputs = std::max(first.inputs, second.inputs);
  double outputs = std::max(first.outputs, second.outputs);
  // Inputs are held whole, as shards, and once more while they are made. Outputs are held from both
  // programs, joined, and with how far each element differs and how far rounding moves it.
  double need = (3 * inputs) + (8 * outputs) + first.values + second.values +
                std::min<double>(usualTrials * (inputs + outputs), mostRememberedBytes);
  return memoryShortage(reference.signature(), need);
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
