#pragma once

#include "frontends/hlo/listing/listing.h"

namespace shardcheck::hlo {

/// Leaves only the shardings that give manual regions their meaning. Without any, the program is
/// then for one device.
void removeShardings(listing::Module &program);

} // namespace shardcheck::hlo
