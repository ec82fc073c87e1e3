#include "conformance/target/script.h"

#include "frontends/front_end.h"
#include "frontends/script_export.h"

namespace shardcheck {

llvm::Expected<std::string> exportScript(mlir::ModuleOp module, const CompareOptions &options) {
  llvm::Expected<ScriptWriter> write = scriptWriterOf(module);
  if (!write)
    return write.takeError();
  llvm::Expected<Program> program = loadProgram(module);
  if (!program)
    return program.takeError();
  llvm::Expected<NamedTensors> inputs = Oracle(*program, options).validInputs();
  if (!inputs)
    return inputs.takeError();
  return (*write)(*program, *inputs);
}

} // namespace shardcheck
