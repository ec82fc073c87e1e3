#pragma once

#include "conformance/check/comparison.h"
#include "frontends/placement_contract.h"

// What it means that a run stopped, and how a report says so.
namespace shardcheck {

/// A line for each input that the program uses.
std::vector<std::string> describeInputs(const Program &program, const NamedTensors &inputs);

Finding findingAt(const Site &site, MismatchKind kind, const std::string &message);
Finding findingOf(ContractBreach breach);

/// What a failure of the program under test means, given that the reference ran, and took so many
/// loop steps.
void judgeFailure(const RunFailure &failure, const TrialRun &run, int64_t referenceSteps,
                  int64_t stepLimit, Comparison &result);

/// Whether the program stopped itself, as by an assertion.
bool isOnPurpose(const RunFailure &failure);

/// Whether no value of the arguments can have caused a fault of an op: it has only floats and
/// constants for operands, and every op is defined on all floats.
bool isFaultOfProgram(const RunFailure &failure);

} // namespace shardcheck
