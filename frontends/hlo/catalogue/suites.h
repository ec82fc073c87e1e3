#pragma once

#include "frontends/case_source.h"

namespace shardcheck::hlo {

/// For partitioners of HLO.
llvm::ArrayRef<Suite> hloSuites();

} // namespace shardcheck::hlo
