#pragma once

#include "frontends/case_source.h"
#include "frontends/choices.h"

namespace shardcheck {

/// The suites in TensorFlow's dialect, each with a summary of what it holds.
llvm::ArrayRef<Suite> tensorFlowSuites();

namespace suites {

// The cases of each of those.
std::vector<Case> ops(const SuiteOptions &options);
std::vector<Case> relayout(const SuiteOptions &options);
std::vector<Case> controlFlow(const SuiteOptions &options);
std::vector<Case> collectives(const SuiteOptions &options);
std::vector<Case> multiMesh(const SuiteOptions &options);
std::vector<Case> checkpoint(const SuiteOptions &options);
std::vector<Case> tpu(const SuiteOptions &options);
std::vector<Case> models(const SuiteOptions &options);
std::vector<Case> regressions(const SuiteOptions &options);

/// A case whose choices follow from its name and the seed. A recipe's fault becomes its error.
Case generatedCase(const std::string &name, const SuiteOptions &options,
                   std::function<OwnedModule(mlir::MLIRContext &, Choices &)> generate);

} // namespace suites
} // namespace shardcheck
