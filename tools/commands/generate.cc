#include "fuzz/generator.h"
#include "shardcheck/ir/dialects.h"
#include "support/whole_file.h"
#include "tools/command.h"

namespace shardcheck {
namespace {

class Generate final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("--seed", seed, "Decides the program");
    flags.add("--ops", ops, "At least so many ops; without it, a few");
    flags.add("--replicated", replicated, "A replicated program, for the TPU passes");
    flags.add("-o,--output", output, "Where the program goes").valueName("PATH");
  }

  llvm::Expected<Verdict> run() override {
    if (llvm::Error error = checkRoomToGenerate(limits))
      return error;
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    Choices choose(seed);
    OwnedModule program =
        (replicated ? generateReplicatedProgram : generateProgram)(*context, choose, ops);
    if (llvm::Error error = writeWholeFile(output, printModule(*program)))
      return error;
    return Verdict::Agree;
  }

private:
  uint64_t seed = 0;
  int64_t ops = 0;
  bool replicated = false;
  std::string output = "-";
};

} // namespace

const CommandInfo generateCommand{"generate", "Print a random valid program",
                                  "shardcheck generate --seed 7 --ops 20 | shardcheck check -",
                                  createCommand<Generate>};

} // namespace shardcheck
