#pragma once

#include "frontends/hlo/listing/listing.h"
#include "shardcheck/support/owned_module.h"

#include "llvm/Support/Error.h"

namespace shardcheck::hlo::listing {

/// The text that a module was read from, without its layouts and source lines. Fails on what a
/// listing cannot hold, such as a dynamic size.
llvm::Expected<Module> listingOf(mlir::ModuleOp module);

/// Reads a listing as a module that can be run.
llvm::Expected<OwnedModule> moduleOf(const Module &listing, mlir::MLIRContext &context);

} // namespace shardcheck::hlo::listing
