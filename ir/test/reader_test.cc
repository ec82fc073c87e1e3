#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"
#include "shardcheck/ir/tf_op.h"
#include "support/source.h"

#include <filesystem>
#include <gmock/gmock.h>

namespace shardcheck {
namespace {

using testing::HasSubstr;

class Reader : public testing::Test {
protected:
  /// The printed module, or else the error.
  std::string read(const std::string &text) {
    llvm::Expected<OwnedModule> module = parseModule(text, "in.mlir", *context);
    return module ? printModule(**module) : llvm::toString(module.takeError());
  }

  static std::string sum(const std::string &attributes) {
    return "func.func @main(%a: tensor<4xf32>, %i: tensor<i32>) {\n"
           "  %0 = \"tf.Sum\"(%a, %i) " +
           attributes + " : (tensor<4xf32>, tensor<i32>) -> tensor<1xf32>\n  return\n}\n";
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
};

TEST_F(Reader, GivesBothSpellingsTheSameModule) {
  std::string modern = read(sum("<{keep_dims = true}> {device = \"\"}"));
  EXPECT_THAT(modern, HasSubstr("<{keep_dims = true}> {device = \"\"}"));
  EXPECT_EQ(read(sum("{device = \"\", keep_dims = true}")), modern);
}

TEST_F(Reader, TakesFilesAsEditorsSaveThem) {
  std::string text = sum("");
  std::string clean = read(text);
  EXPECT_EQ(read("\xEF\xBB\xBF" + text), clean);
  EXPECT_EQ(read(llvm::join(llvm::split(text, '\n'), "\r\n")), clean);
  EXPECT_EQ(read("// größe (\n" + text.substr(0, text.size() - 1)), clean);
}

TEST_F(Reader, KeepsTheLastLineOfTheUsersOwnPython) {
  llvm::StringRef dump = R"(// -----// IR Dump After CSE (cse) //----- //
func.func @main(%a: tensor<f32> [unknown]) {
  %0 = "tf.Neg"(%a) : (tensor<f32>) -> tensor<f32> ["Neg:", "neg@f"(/home/me/train.py:40:1)
 at /home/me/my model.py:7:1
 at /venv/lib/python3.11/site-packages/tensorflow/ops.py:1200:1]
  return [unknown]
} [unknown])";
  for (const char *lineEnd : {"\n", "\r\n", "  \n", " \t\r\n"}) {
    llvm::Expected<OwnedModule> module =
        parseModule(llvm::join(llvm::split(dump, '\n'), lineEnd), "dump.mlir", *context);
    ASSERT_TRUE(static_cast<bool>(module)) << llvm::toString(module.takeError());
    mlir::Operation &neg = (*module)->getBody()->front().getRegion(0).front().front();
    EXPECT_EQ(pythonLine(neg.getLoc()), "/home/me/my model.py:7");
    EXPECT_THAT(placeInFile(neg.getLoc()), HasSubstr("dump.mlir:3:"));
  }
}

TEST_F(Reader, ChangesNothingByPrintingAndReadingAgain) {
  int files = 0;
  for (const auto &entry : std::filesystem::recursive_directory_iterator("corpus")) {
    if (entry.path().extension() != ".mlir")
      continue;
    ++files;
    llvm::Expected<OwnedModule> module = readModule(entry.path().string(), *context);
    ASSERT_TRUE(static_cast<bool>(module)) << llvm::toString(module.takeError());
    std::string printed = printModule(**module);
    EXPECT_EQ(read(printed), printed) << entry.path();
    EXPECT_EQ(read(printModule(**module, /*withLocations=*/true)), printed) << entry.path();
  }
  EXPECT_GT(files, 20);
}

TEST_F(Reader, NamesTheCauseAndThePlace) {
  EXPECT_THAT(read(sum("{keep_dims = 3}")),
              testing::AllOf(HasSubstr("in.mlir:2:"), HasSubstr("keep_dims")));
  EXPECT_THAT(read("func.func @main() {\n" + std::string(100000, '[')),
              testing::AllOf(HasSubstr("in.mlir:2:"), HasSubstr("--max-nesting")));
  for (const char *other : {"", "import tensorflow as tf\n", "node {\n  name: \"x\"\n}\n"})
    EXPECT_THAT(read(other), HasSubstr("expected MLIR text"));
}

TEST_F(Reader, RefusesEachOpWithoutItsOperandsOrAttributes) {
  for (const OpInfo &op : opTable()) {
    auto isFixed = [](const ValueInfo &value) { return !value.variadic; };
    auto isRequired = [](const AttrInfo &attr) {
      return !attr.optional && attr.defaultText.empty();
    };
    size_t operands = llvm::count_if(op.operands, isFixed);
    auto with = [&](size_t count) {
      auto repeat = [](const char *text, size_t n) {
        return llvm::join(std::vector<std::string>(n, text), ", ");
      };
      return read("func.func @main(%a: tensor<f32>) {\n  \"" + op.name + "\"(" +
                  repeat("%a", count) + ") : (" + repeat("tensor<f32>", count) + ") -> (" +
                  repeat("tensor<f32>", llvm::count_if(op.results, isFixed)) + ")\n  return\n}");
    };
    if (operands > 0)
      EXPECT_THAT(with(operands - 1), testing::StartsWith("in.mlir:2:3: '" + op.name));
    if (llvm::any_of(op.attributes, isRequired))
      EXPECT_THAT(with(operands), testing::StartsWith("in.mlir:2:3: '" + op.name));
  }
}

} // namespace
} // namespace shardcheck
