#pragma once

#include <cstdint>

namespace shardcheck {

/// Scrambles two numbers into one (the last step of SplitMix64), the same way on every machine.
inline uint64_t mixBits(uint64_t a, uint64_t b) {
  uint64_t bits = (a ^ (a >> 29)) * 0x9E3779B97F4A7C15 + b + 1;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// Random bits as a number in [0, 1).
inline double unitInterval(uint64_t bits) { return static_cast<double>(bits >> 11) * 0x1p-53; }

} // namespace shardcheck
