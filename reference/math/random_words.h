#pragma once

#include <array>
#include <cstdint>

// The counter-based generators of Salmon and others. Wide numbers are cut into words low first.
namespace shardcheck::kernels {

/// Philox 4x32 with 10 rounds.
std::array<uint32_t, 4> philoxWords(uint64_t key, unsigned __int128 counter);
/// Threefry 2x32 with 20 rounds.
std::array<uint32_t, 2> threefryWords(uint64_t key, uint64_t counter);

} // namespace shardcheck::kernels
