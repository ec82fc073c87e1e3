#pragma once

#include "conformance/rounding/trial_pair.h"

namespace shardcheck {

/// Whether, in a trial that ran at the declared dtypes, the subject fails or overflows where the
/// reference does not, or is far less accurate. It may be wrong over the reals instead, which a
/// wide trial on the same inputs tells.
Ruling ruleAtDeclaredDtypes(const TrialPair &pair);

} // namespace shardcheck
