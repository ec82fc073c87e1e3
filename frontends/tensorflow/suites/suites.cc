#include "frontends/tensorflow/suites/suites.h"

#include "reference/tensor/fault.h"
#include "shardcheck/ir/dialects.h"
#include "support/error.h"

#include "llvm/Support/xxhash.h"

namespace shardcheck {

llvm::ArrayRef<Suite> tensorFlowSuites() {
  static constexpr Suite all[] = {
      {"ops", "each op, over its attributes, dtypes and layouts", suites::ops},
      {"relayout", "every pair of layouts up to rank 3, on small meshes", suites::relayout},
      {"control-flow", "nested conditionals, loops and calls, with variables", suites::controlFlow},
      {"collectives", "reductions that a compiler may merge, move or reorder", suites::collectives},
      {"multi-mesh", "values and control flow that cross between meshes", suites::multiMesh},
      {"checkpoint", "saving in one layout and restoring in another", suites::checkpoint},
      {"tpu", "replicated TPU programs, through cluster formation", suites::tpu},
      {"models", "whole training steps", suites::models},
      {"regressions", "small programs that a compiler once got wrong", suites::regressions},
  };
  return all;
}

Case suites::generatedCase(const std::string &name, const SuiteOptions &options,
                           std::function<OwnedModule(mlir::MLIRContext &, Choices &)> generate) {
  uint64_t seed = llvm::xxh3_64bits(name + "#" + std::to_string(options.seed));
  return {name,
          [seed, generate = std::move(generate)](
              mlir::MLIRContext &context) -> llvm::Expected<OwnedModule> {
            loadDialects(context);
            Choices choose(seed);
            try {
              return generate(context, choose);
            } catch (const Fault &fault) {
              return makeError("cannot make the program: {0}", fault.what());
            }
          }};
}

} // namespace shardcheck
