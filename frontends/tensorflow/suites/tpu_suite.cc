#include "frontends/tensorflow/recipes/replicated_program.h"
#include "frontends/tensorflow/suites/suites.h"

namespace shardcheck::suites {

std::vector<Case> tpu(const SuiteOptions &options) {
  using recipes::TpuForm;
  constexpr int64_t defaultInstances = 100;
  constexpr std::array<std::pair<llvm::StringLiteral, TpuForm>, 3> forms = {
      {{"replicated", TpuForm::Replicated},
       {"replicated-v2", TpuForm::ReplicatedV2},
       {"unreplicated", TpuForm::Unreplicated}}};
  std::vector<Case> cases;
  for (const auto &[prefix, form] : forms)
    for (int64_t number : llvm::seq(options.instances > 0 ? options.instances : defaultInstances)) {
      std::string name = (prefix + "/" + llvm::Twine(number)).str();
      cases.push_back(
          generatedCase(name, options, [form](mlir::MLIRContext &context, Choices &choose) {
            return recipes::replicatedProgram(context, choose, form, choose.between(1, 30));
          }));
    }
  return cases;
}

} // namespace shardcheck::suites
