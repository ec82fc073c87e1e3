#pragma once

#include "frontends/hlo/listing/listing.h"
#include "frontends/hlo/recipes/sharding_class.h"

#include <map>
#include <set>

namespace shardcheck::hlo {

/// For each opcode of a program, the classes of the shardings that its operands and results are
/// given. What propagation would add does not count.
std::map<std::string, std::set<ShardingClass>> shardingClassesByOp(const listing::Module &program);

} // namespace shardcheck::hlo
