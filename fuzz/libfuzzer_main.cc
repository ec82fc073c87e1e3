// One libFuzzer program for all targets: `shardcheck-libfuzzer --target=NAME CORPUS`.

#include "fuzz/targets/targets.h"
#include "reference/tensor/shape.h"

using namespace shardcheck;

static const targets::FuzzTarget *chosen = nullptr;

/// libFuzzer leaves flags with two dashes to us.
extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv) {
  for (llvm::StringRef word : llvm::ArrayRef(*argv, *argc))
    for (const targets::FuzzTarget &target : targets::allTargets())
      if (word == "--target=" + target.name.str())
        chosen = &target;
  if (!chosen) {
    llvm::errs() << "give --target=NAME, with one of:";
    for (const targets::FuzzTarget &target : targets::allTargets())
      llvm::errs() << " " << target.name;
    llvm::errs() << "\n";
    std::exit(2);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  TensorSizeCap cap(targets::targetLimits().tensorBytes);
  std::string failure = chosen->run(llvm::toStringRef(llvm::ArrayRef(data, size)));
  if (failure.empty())
    return 0;
  llvm::errs() << failure << "\n";
  std::abort();
}
