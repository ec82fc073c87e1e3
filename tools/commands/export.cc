#include "conformance/target/script.h"
#include "frontends/front_end.h"
#include "shardcheck/ir/dialects.h"
#include "support/whole_file.h"
#include "tools/shared_flags.h"

namespace shardcheck {
namespace {

class Export final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("FILE", file, "A global program: MLIR text, a dump, or - for standard input")
        .required();
    flags.add("-o,--output", output, "Where the script goes").valueName("PATH");
    compare.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    llvm::Expected<CompareOptions> options = compare.load(limits);
    if (!options)
      return options.takeError();
    llvm::Expected<OwnedModule> module = readAnyModule(file, *context);
    if (!module)
      return module.takeError();
    llvm::Expected<std::string> script = exportScript(**module, *options);
    if (llvm::Error error = script ? writeWholeFile(output, *script) : script.takeError())
      return error;
    return Verdict::Agree;
  }

private:
  std::string file;
  std::string output = "-";
  CompareFlags compare;
};

} // namespace

const CommandInfo exportCommand{
    "export", "Print a stand-alone TensorFlow script that runs a program sharded and unsharded",
    "shardcheck export reduced.mlir -o reproduce.py", createCommand<Export>};

} // namespace shardcheck
