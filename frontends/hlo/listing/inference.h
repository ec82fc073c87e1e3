#pragma once

#include "frontends/hlo/listing/listing.h"

// Shape inference. It faults where it cannot go on, but does not verify: the kernels do that.
namespace shardcheck::hlo::listing {

/// The type of an instruction of a computation, from its operands and attributes. What those leave
/// open, such as the shape of a reshape or the element type of a conversion, stays as declared.
Type inferType(const Instruction &instruction, const Computation &computation, Module &module);

/// Gives every instruction its type again, from the entry's parameters on.
void inferTypes(Module &module);

} // namespace shardcheck::hlo::listing
