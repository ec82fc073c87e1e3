#pragma once

#include "frontends/placement_contract.h"

namespace shardcheck::hlo {

/// The shardings that a module asks for on its arguments and results. Propagation may split an open
/// one further, so a device must hold no more than it was promised.
std::unique_ptr<PlacementContract> shardingContractOf(const Signature &program);

} // namespace shardcheck::hlo
