// Answers of TensorFlow 2.19 and 2.22 that few instances of a recipe show.

#include "reference/tensor_text.h"
#include "reference/test/programs.h"

#include <gtest/gtest.h>

namespace shardcheck::test {
namespace {

Tensor castOf(const char *value, const char *from, const char *to, bool truncate) {
  constexpr const char *text = R"(
    func.func @main() -> tensor<{2}> {{
      %0 = "tf.Const"() {{value = dense<{0}> : tensor<{1}>} : () -> tensor<{1}>
      %1 = "tf.Cast"(%0) {{Truncate = {3}} : (tensor<{1}>) -> tensor<{2}>
      return %1 : tensor<{2}>
    })";
  auto context = createContext();
  OwnedModule module = llvm::cantFail(
      parseModule(llvm::formatv(text, value, from, to, truncate).str(), "cast", *context));
  RunResult run = llvm::cantFail(Program::load(*module)).run({});
  if (run.failure)
    throw std::runtime_error(run.failure->str());
  return run.outputs.front().value.shards.front();
}

TEST(KernelEdges, ACastToBoolLooksAtTheRealPartAlone) {
  EXPECT_EQ(tensorText(castOf("[(0.0,1.0), (1.0,0.0)]", "2xcomplex<f32>", "2xi1", false)),
            "[false, true]");
}

TEST(KernelEdges, ACastTruncatesOnlyToFewerBytes) {
  EXPECT_EQ(castOf("[0.7529]", "1xf64", "1xf16", true).reals().front(), 0.75244140625);
  EXPECT_EQ(castOf("[0.7529]", "1xf16", "1xbf16", true).reals().front(), 0.75390625);
}

} // namespace
} // namespace shardcheck::test
