#pragma once

#include "conformance/report/report.h"
#include "frontends/tensorflow/contract/layout_promise.h"
#include "reference/interpreter/signature.h"

namespace shardcheck {

/// Where a program's caller puts the arguments and looks for the results and the variables. A
/// per-device program that moves one of them is wrong, even if it computes the right values.
/// The contract outlives the program's module.
class LayoutContract {
public:
  explicit LayoutContract(const Signature &program);

  /// The first promise that another program breaks, as a finding of the kind `layout`. A global
  /// program places nothing yet, so it breaks one only if it `mustBePerDevice`.
  std::optional<Finding> breachBy(const Signature &subject, bool mustBePerDevice = false) const;

private:
  struct Argument {
    LayoutPromise initial;
    /// Of a variable, when the program has ended.
    LayoutPromise final;
  };

  std::optional<Finding> breachAtArguments(const Signature &subject) const;
  std::optional<Finding> breachAtResults(const Signature &subject) const;
  std::optional<Finding> breachOfMeshes(const Signature &subject, bool mustBePerDevice) const;

  std::vector<Argument> arguments;
  std::vector<LayoutPromise> results;
  /// All that the program names.
  std::vector<Mesh> meshes;
  std::string source;
};

} // namespace shardcheck
