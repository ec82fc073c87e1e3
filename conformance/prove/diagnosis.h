#pragma once

#include "conformance/prove/proof.h"
#include "conformance/prove/walker.h"

namespace shardcheck::proving {

/// Says for people why a proof of the second program is stuck, and suggests inputs to try.
Proof diagnose(const Stuck &stuck, ProofState &state, llvm::ArrayRef<const Program *> programs);

/// `product(arg0[i0 + t, 3], 2)`, cut short where it is long.
std::string termText(Term term);

} // namespace shardcheck::proving
