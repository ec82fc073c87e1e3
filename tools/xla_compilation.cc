#include "tools/xla_compilation.h"

#include "frontends/hlo/users_jax.h"
#include "support/error.h"
#include "support/process/scratch_folder.h"

namespace shardcheck {

llvm::Expected<Report> compileWithXla(const ProgramText &file, const CompareOptions &options,
                                      const Limits &limits, int seconds, CheckCompilation check) {
  auto folder = ScratchFolder::make();
  if (!folder)
    return folder.takeError();
  std::string failure =
      llvm::toString(hlo::compileWithDumps(file.text, (*folder)->path(), seconds));
  auto compilations = file.frontEnd->findCompilations((*folder)->path(), limits);
  if (!compilations)
    return compilations.takeError();
  if (compilations->empty())
    return makeError("{0}: XLA cannot compile it: {1}", file.name, failure);
  DumpedCompilation &compilation = compilations->back();
  if (!failure.empty())
    compilation.whyUnfinished += (compilation.whyUnfinished.empty() ? "" : "\n") + failure;
  return check(compilation, {options, [](auto &...) { return ""; }, limits});
}

} // namespace shardcheck
