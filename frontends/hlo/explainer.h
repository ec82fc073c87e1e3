#pragma once

#include "frontends/explainer.h"

namespace shardcheck::hlo {

/// Reads XLA's choices off its dumps.
const Explainer &explainer();

} // namespace shardcheck::hlo
