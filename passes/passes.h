#pragma once

namespace shardcheck {

inline void registerPasses() {}

} // namespace shardcheck
