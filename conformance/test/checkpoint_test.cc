#include "conformance/check/trial.h"
#include "conformance/inputs/draw.h"
#include "frontends/tensorflow/front_end.h"
#include "frontends/tensorflow/recipes/draft.h"
#include "reference/interpreter/file_space.h"
#include "shardcheck/conformance/check/compiler.h"
#include "shardcheck/ir/dialects.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shardcheck::recipes {
namespace {

Term strings(Draft &d, ShapeRef shape, const std::string &text) {
  return d.constant(Tensor(String, shape, std::vector{text}));
}

Terms naming(Draft &d) { return {strings(d, {}, "model"), strings(d, 1, "w"), strings(d, 1, "")}; }

OwnedModule saving(Draft &d, DType dtype, ShapeRef shape) {
  Terms operands = naming(d);
  operands.push_back(d.input(dtype, shape));
  d.emitGiving("tf.SaveV2", operands, {}, {});
  d.emitGiving("tf.MergeV2Checkpoints", {strings(d, 1, "model"), operands.front()}, {}, {});
  return d.finish();
}

OwnedModule restoring(Draft &d, DType dtype, ShapeRef shape) {
  Term value = d.emitGiving("tf.RestoreV2", naming(d), {}, Tensor::zeros(dtype, shape)).front();
  d.addResult(value, d.layout(shape));
  return d.finish();
}

NamedTensors runOnMesh(mlir::ModuleOp global, const NamedTensors &inputs,
                       const RunOptions &options) {
  Compilation done = llvm::cantFail(Compiler::create(*global.getContext(), {}))->compile(global);
  RC_ASSERT(done.message.empty());
  RunResult run = llvm::cantFail(loadProgram(*done.module)).run(inputs, options);
  RC_LOG() << (run.failure ? run.failure->str() : "");
  RC_ASSERT(!run.failure.has_value());
  return llvm::cantFail(joinOutputs(run.outputs));
}

RC_GTEST_PROP(CheckpointOnMeshes, RestoresTheSameBitsOnAnyOtherMeshAndLayout, (uint64_t seed)) {
  auto context = createContext();
  Choices choose(seed);
  Draft saver(*context, choose, {.meshes = chooseMeshes(choose, 1, 0)});
  Draft restorer(*context, choose, {.meshes = chooseMeshes(choose, 1, 0)});
  DType dtype = saver.dtype(anyType);
  Shape shape(choose.between(0, 3));
  for (int64_t &size : shape)
    size = std::lcm(saver.size(4), restorer.size(4));

  OwnedModule save = saving(saver, dtype, shape);
  Port port = llvm::cantFail(tensorFlowFrontEnd().readSignature(*save)).arguments.front();
  Tensor value = makeInput(port, {}, {seed, InputStyle::FullPrecision}).rounded();
  FileSpace files;
  RunOptions options{.schedule = seed, .files = &files};
  runOnMesh(*save, {{port.name, value}}, options);
  RC_ASSERT(
      runOnMesh(*restoring(restorer, dtype, shape), {}, options).at("result0").identicalTo(value));
}

} // namespace
} // namespace shardcheck::recipes
