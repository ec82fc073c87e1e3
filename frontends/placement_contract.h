#pragma once

#include "reference/interpreter/signature.h"

namespace shardcheck {

/// A promise that was broken. Whatever is not known is empty.
struct ContractBreach {
  /// The op that made the promise, what it asked for, and its place.
  std::string op;
  std::string opDetail;
  std::string source;
  /// The port that breaks it.
  std::string output;
  std::string expected;
  std::string actual;
  std::string message;
};

/// Where a program's caller puts the arguments and looks for the results and the variables. A
/// per-device program that moves one of them is wrong, even if it computes the right values.
/// The contract outlives the program's module.
class PlacementContract {
public:
  virtual ~PlacementContract() = default;
  /// The first promise that another program of the same dialect breaks. A global program places
  /// nothing yet, so it breaks one only if it `mustBePerDevice`.
  virtual std::optional<ContractBreach> breachBy(const Signature &subject,
                                                 bool mustBePerDevice) const = 0;
};

} // namespace shardcheck
