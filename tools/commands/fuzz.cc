#include "tools/fuzzing_command.h"

namespace shardcheck {
namespace {

class Fuzz final : public FuzzingCommand {
public:
  Fuzz() : FuzzingCommand("fuzz") {}

private:
  llvm::Error doRuns(const CampaignOptions &options, CampaignState &state) override {
    return runCampaign(options, state);
  }
};

} // namespace

const CommandInfo fuzzCommand{"fuzz",
                              "Generate programs, check them, and reduce and group the failures",
                              "shardcheck fuzz --seed 1 --time 60 --jobs 4", createCommand<Fuzz>};

} // namespace shardcheck
