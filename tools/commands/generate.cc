#include "frontends/front_end.h"
#include "fuzz/generator.h"
#include "shardcheck/ir/dialects.h"
#include "support/error.h"
#include "support/whole_file.h"
#include "tools/shared_flags.h"

namespace shardcheck {
namespace {

class Generate final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("--seed", seed, "Decides the program");
    flags.add("--ops", ops, "At least so many ops; without it, a few");
    flags.add("--replicated", replicated, "A replicated program, for the TPU passes");
    dialectFlag.declare(flags);
    flags.add("-o,--output", output, "Where the program goes").valueName("PATH");
  }

  llvm::Expected<Verdict> run() override {
    if (llvm::Error error = checkRoomToGenerate(limits))
      return error;
    llvm::Expected<ProgramDialect> dialect = dialectFlag.load();
    if (!dialect)
      return dialect.takeError();
    bool isHlo = *dialect == ProgramDialect::Hlo;
    if (isHlo && replicated)
      return makeError("--replicated is for TensorFlow's dialect");
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    Choices choose(seed);
    llvm::Expected<OwnedModule> program =
        isHlo ? generateHloProgram(*context, seed, ops)
              : (replicated ? generateReplicatedProgram : generateProgram)(*context, choose, ops);
    if (!program)
      return program.takeError();
    if (llvm::Error error = writeWholeFile(output, frontEndOf(**program).print(**program)))
      return error;
    return Verdict::Agree;
  }

private:
  DialectFlag dialectFlag;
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
