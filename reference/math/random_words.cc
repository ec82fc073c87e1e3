#include "reference/math/random_words.h"

#include <Random123/philox.h>
#include <Random123/threefry.h>

namespace shardcheck::kernels {
namespace {

uint32_t wordOf(unsigned __int128 bits, int index) {
  return static_cast<uint32_t>(bits >> (32 * index));
}

} // namespace

std::array<uint32_t, 4> philoxWords(uint64_t key, unsigned __int128 counter) {
  return std::to_array(r123::Philox4x32()({{wordOf(counter, 0), wordOf(counter, 1),
                                            wordOf(counter, 2), wordOf(counter, 3)}},
                                          {{wordOf(key, 0), wordOf(key, 1)}})
                           .v);
}

std::array<uint32_t, 2> threefryWords(uint64_t key, uint64_t counter) {
  return std::to_array(r123::Threefry2x32()({{wordOf(counter, 0), wordOf(counter, 1)}},
                                            {{wordOf(key, 0), wordOf(key, 1)}})
                           .v);
}

} // namespace shardcheck::kernels
