#include "fuzz/pipelines.h"

#include "fuzz/rewrites/rewrites.h"
#include "shardcheck/passes/passes.h"

namespace shardcheck {

PipelineVariants::PipelineVariants(mlir::MLIRContext &context) {
  rewrites::registerHonestRewrites();
  mlir::PassManager expanding(&context);
  mlir::PassManager whole(&context);
  buildDTensorPipeline(expanding, /*lower=*/false);
  buildDTensorPipeline(whole, /*lower=*/true);
  for (mlir::Pass &pass : llvm::drop_begin(whole.getPasses(), expanding.size())) {
    std::string text;
    llvm::raw_string_ostream out(text);
    pass.printAsTextualPipeline(out);
    (pass.getArgument().contains("optimization") ? optimizations : lowerings).push_back(text);
  }
}

std::string PipelineVariants::choose(Choices &choose) const {
  std::vector<std::string> passes;
  auto mayRewrite = [&](int percent) {
    if (choose.chance(percent))
      passes.push_back("honest-rewrites{seed=" + std::to_string(choose.below(1 << 16)) + "}");
  };
  // Before expansion no relayout parts the arithmetic, and after it there are collectives.
  mayRewrite(30);
  passes.emplace_back("dtensor-pipeline{lower=false}");
  mayRewrite(55);
  auto add = [&](const std::string &pass) {
    if (choose.chance(12))
      passes.emplace_back(choose.among({"cse", "canonicalize", "sccp"}));
    passes.push_back(pass);
  };
  for (int64_t count = optimizations.empty() ? 0 : choose.between(0, 5); count > 0; --count)
    add(choose.among(optimizations));
  int64_t count = choose.chance(25) ? choose.below(std::ssize(lowerings)) : std::ssize(lowerings);
  llvm::for_each(llvm::ArrayRef(lowerings).take_front(count), add);
  return llvm::join(passes, ",");
}

} // namespace shardcheck
