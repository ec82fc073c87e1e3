#pragma once

#include "conformance/suite/suite.h"

// The cases of each suite.
namespace shardcheck::suites {

std::vector<Case> ops(const SuiteOptions &options);
std::vector<Case> relayout(const SuiteOptions &options);
std::vector<Case> controlFlow(const SuiteOptions &options);
std::vector<Case> collectives(const SuiteOptions &options);
std::vector<Case> multiMesh(const SuiteOptions &options);
std::vector<Case> checkpoint(const SuiteOptions &options);
std::vector<Case> tpu(const SuiteOptions &options);
std::vector<Case> models(const SuiteOptions &options);
std::vector<Case> regressions(const SuiteOptions &options);

/// The seed of one case's choices.
uint64_t seedOf(llvm::StringRef caseName, const SuiteOptions &options);

} // namespace shardcheck::suites
