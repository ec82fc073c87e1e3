// Which front end has what, beyond the `FrontEnd` that each must have.

#include "frontends/hlo/explainer.h"
#include "frontends/hlo/front_end.h"
#include "frontends/op_names.h"
#include "frontends/script_export.h"
#include "frontends/tensorflow/edits/editor.h"
#include "frontends/tensorflow/export/script.h"
#include "frontends/tensorflow/front_end.h"
#include "frontends/tensorflow/live/dtensor.h"
#include "frontends/tensorflow/suites/suites.h"
#include "support/error.h"

namespace shardcheck {
namespace {

bool isTensorFlows(mlir::ModuleOp module) { return &frontEndOf(module) == &tensorFlowFrontEnd(); }

llvm::Error onlyTensorFlowsCanBe(llvm::StringRef done, mlir::ModuleOp module) {
  return makeError("only TensorFlow's programs can be {0}, and this one is {1}'s", done,
                   frontEndOf(module).name());
}

} // namespace

llvm::Expected<const ProgramEditor &> editorOf(mlir::ModuleOp module) {
  if (isTensorFlows(module))
    return tensorFlowEditor();
  return onlyTensorFlowsCanBe("reduced", module);
}

llvm::Expected<ScriptWriter> scriptWriterOf(mlir::ModuleOp module) {
  if (isTensorFlows(module))
    return &writeDTensorScript;
  return onlyTensorFlowsCanBe("exported", module);
}

llvm::Expected<std::unique_ptr<LiveCompiler>> startLiveCompiler(llvm::StringRef name,
                                                                const LiveOptions &options) {
  if (name == "tensorflow")
    return startDTensor(options);
  return makeError("there is no live compiler '{0}'", name);
}

llvm::ArrayRef<const Explainer *> explainers() {
  static const std::array all{&hlo::explainer()};
  return all;
}

const Explainer *explainerOf(mlir::ModuleOp module) {
  return &frontEndOf(module) == &hlo::frontEnd() ? &hlo::explainer() : nullptr;
}

llvm::ArrayRef<Suite> allSuites() { return tensorFlowSuites(); }

bool mentionsOp(llvm::StringRef word) { return word.contains("tf."); }

} // namespace shardcheck
