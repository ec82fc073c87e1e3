// Holds the kernels against what real TensorFlow gave; see record_answers.py.

#include "conformance/rounding/real_kernels.h"
#include "frontends/front_end.h"
#include "frontends/tensorflow/recipes/recipe.h"
#include "reference/interpreter/interpreter.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

Tensors recorded(mlir::ModuleOp module, llvm::StringRef name) {
  return llvm::map_to_vector<1>(module->getAttrOfType<mlir::ArrayAttr>(name), tensorFromAttr);
}

std::string replay(llvm::StringRef text, mlir::MLIRContext &context) {
  llvm::Expected<OwnedModule> module = parseModule(text, "record", context);
  if (!module)
    return llvm::toString(module.takeError());
  Program program = llvm::cantFail(loadProgram(**module));
  Tensors inputs = recorded(**module, "recorded.inputs");
  NamedTensors named;
  for (auto [port, input] : llvm::zip_equal(program.signature().arguments, inputs))
    named[port.name] = input;
  RunResult run = program.run(named);
  if (run.failure)
    return run.failure->str();
  NamedTensors ours = llvm::cantFail(joinOutputs(run.outputs));
  for (auto [output, theirs] : llvm::zip_equal(run.outputs, recorded(**module, "recorded.outputs")))
    output.value = {{}, {theirs}};
  Differences differences(ours, run.outputs);
  Trial trial{named, Precision::Declared};
  Finding first = differences.empty() ? Finding() : differences.describe();
  if (explainByRounding(program, trial, kernelError, differences) == CauseOfDifference::Rounding)
    return "";
  return (differences.empty() ? first : differences.describe()).message + " from TensorFlow";
}

TEST(RecordedAnswers, AreWhatTheKernelsGive) {
  std::string folder = llvm::sys::Process::GetEnv("SHARDCHECK_ANSWERS").value_or("corpus/kernels");
  auto context = createContext();
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    // Their files and transfers have tests of their own.
    if (llvm::is_contained({"checkpoint", "transfer"}, findOp(recipe->name)->family))
      continue;
    auto file =
        llvm::MemoryBuffer::getFile(folder + "/" + recipe->name.split('.').second + ".mlir");
    if (!file) {
      ADD_FAILURE() << "no answers are recorded for " << recipe->name.str();
      continue;
    }
    for (llvm::StringRef text : llvm::split((*file)->getBuffer(), "// -----\n"))
      if (std::string difference = replay(text, *context); !difference.empty())
        ADD_FAILURE() << text.split('\n').first.str() << ": " << difference;
  }
}

} // namespace
} // namespace shardcheck
