#pragma once

#include "frontends/placement_contract.h"
#include "frontends/tensorflow/contract/layout_promise.h"
#include "frontends/tensorflow/signature.h"

namespace shardcheck {

/// The layouts that a program asks DTensor for.
class LayoutContract final : public PlacementContract {
public:
  explicit LayoutContract(const DTensorSignature &program);

  std::optional<ContractBreach> breachBy(const Signature &subject,
                                         bool mustBePerDevice) const override;

private:
  struct Argument {
    LayoutPromise initial;
    /// Of a variable, when the program has ended.
    LayoutPromise final;
  };

  std::optional<ContractBreach> breachAtArguments(const DTensorSignature &subject) const;
  std::optional<ContractBreach> breachAtResults(const DTensorSignature &subject) const;
  std::optional<ContractBreach> breachOfMeshes(const DTensorSignature &subject,
                                               bool mustBePerDevice) const;

  std::vector<Argument> arguments;
  std::vector<LayoutPromise> results;
  /// All that the program names.
  std::vector<Mesh> meshes;
  std::string source;
};

} // namespace shardcheck
