// Each formula, and each lemma that follows from traits, says what the op's kernel does.

#include "conformance/check/oracle.h"
#include "conformance/prove/test/lemma_check.h"
#include "conformance/suite/suite.h"
#include "frontends/front_end.h"
#include "frontends/hlo/formulas/formulas.h"
#include "frontends/hlo/test/kernel_fixture.h"
#include "frontends/tensorflow/formulas/formulas.h"
#include "shardcheck/ir/dialects.h"

namespace shardcheck::symbolic::test {
namespace {

/// Evaluating a term is far slower than running a kernel.
constexpr int64_t mostElementsOfAnInput = 400;

/// Notes the inputs of the first run of each op of one kind.
class InputRecorder final : public Observer {
public:
  explicit InputRecorder(llvm::StringRef name) : name(name) {}

  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override {
    if (!TfOp(site.op).is(name) || site.semantics->action != Action::Kernel ||
        seen.contains(site.op))
      return;
    Inputs &inputs = seen[site.op];
    inputs.assign(operands.begin(), operands.end());
    for (auto [position, operand] : llvm::enumerate(operands))
      if (operand.kind() == Kind::Resource) {
        inputs[position] = Tensor::integer(DType::Resource, std::ssize(inputs));
        inputs.push_back(variables.lookup(operand.only<int64_t>()));
      }
  }
  void onWrite(const Site &, int64_t variable, Tensor &value) override {
    variables[variable] = value;
  }

  llvm::DenseMap<int64_t, Tensor> variables;
  llvm::MapVector<mlir::Operation *, Inputs> seen;

private:
  llvm::StringRef name;
};

bool isSmallEnough(const Tensor &input) { return !input || input.size() <= mostElementsOfAnInput; }

std::string textOf(mlir::Operation *op) {
  std::string text;
  llvm::raw_string_ostream(text) << *op;
  return text;
}

/// The name, and the dtypes that ops of that name take in a module.
std::string typingOf(llvm::StringRef name, mlir::ModuleOp module) {
  std::string typing = name.str();
  module.walk([&](mlir::Operation *op) {
    if (TfOp(op).is(name))
      for (mlir::Type type : op->getOperandTypes())
        typing += nameOf(*dtypeOf(type));
  });
  return typing;
}

TEST(Lemmas, HoldForTensorFlowsKernels) {
  constexpr int usualInstances = 8;
  constexpr int numVariations = 8;
  Limits limits;
  limits.tensorBytes.value = int64_t{1} << 18;
  auto context = createContext();
  llvm::StringMap<int64_t> compared;
  uint64_t seed = GTEST_FLAG_GET(random_seed);
  llvm::StringMap<int> numInstances;
  llvm::StringSet<> typings;
  for (const Case &one : casesOf({"ops"}, {.seed = seed, .instances = 50})) {
    // An elementwise op is another function for each dtype, so it gets more tries at a new one.
    bool isFurther = ++numInstances[one.op] > usualInstances;
    if (isFurther && one.family != "elementwise")
      continue;
    OwnedModule module = llvm::cantFail(one.build(*context));
    if (!typings.insert(typingOf(one.op, *module)).second && isFurther)
      continue;
    Program program = llvm::cantFail(loadProgram(*module));
    NamedTensors arguments = llvm::cantFail(Oracle(program, {}).validInputs());
    InputRecorder recorder(one.op);
    for (const Port &port : program.signature().arguments)
      if (port.isVariable)
        recorder.variables[port.position] = arguments.at(port.name);
    program.run(arguments, {.observers = {&recorder}});

    TensorSizeCap cap(limits.tensorBytes);
    for (const auto &[op, inputs] : recorder.seen) {
      if (!llvm::all_of(inputs, isSmallEnough))
        continue;
      LemmaCheck check(program.dialect(), op, ++seed);
      EXPECT_EQ(check.run(inputs, numVariations), "") << one.name << ": " << textOf(op);
      compared[one.op] += check.numRuns;
    }
  }
  for (const OpInfo &op : opTable())
    if (formulas::findFormula(op))
      EXPECT_GT(compared.lookup(op.name), 0) << "no instance reached the formula of " << op.name;
}

class HloLemmas : public hlo::KernelFixture {
protected:
  void checkEach(mlir::func::FuncOp entry) {
    constexpr int numDraws = 2;
    constexpr int numVariations = 10;
    for (mlir::Operation &instruction : entry.front().without_terminator()) {
      hlo::Op op = &instruction;
      const FrontEnd &dialect = frontEndOf(op);
      const OpSemantics *semantics = dialect.semanticsOf(op);
      if (!semantics || semantics->action != Action::Kernel || !semantics->isPure())
        continue;
      for (int draw = 0; draw < numDraws; ++draw) {
        Tensors operands = drawOperands(op);
        for (auto [value, operand] : llvm::zip(op->getOperands(), operands))
          if (hlo::Op source = value.getDefiningOp(); source && source.opcode() == "constant")
            operand = dialect.semanticsOf(source)->kernel({source, {}, host}).front();
        LemmaCheck check(dialect, op, generator());
        EXPECT_EQ(check.run({operands.begin(), operands.end()}, numVariations), "") << textOf(op);
        compared[kernelName(op).starts_with("lapack_") ? "cholesky" : kernelName(op)] +=
            check.numRuns;
      }
    }
  }

  llvm::StringMap<int64_t> compared;
};

TEST_F(HloLemmas, HoldForXlasKernels) {
  checkEach(readCorpus().front()->getParentOfType<mlir::func::FuncOp>());
  for (auto family :
       {hlo::elementwiseFormulas(), hlo::movementFormulas(), hlo::reductionFormulas()})
    for (const hlo::FormulaRow &row : family)
      EXPECT_GT(compared.lookup(row.name), 0)
          << "no instance reached the formula of " << row.name.str();
}

/// The formulas that fold need a plain reducer and a fixed start, which the corpus seldom has.
TEST_F(HloLemmas, HoldForFoldsOverWindowsOfAnyGeometry) {
  constexpr const char *computations = R"(HloModule m
    sum {
      a = f32[] parameter(0)
      b = f32[] parameter(1)
      ROOT r = f32[] add(a, b)
    }
    max {
      a = f32[] parameter(0)
      b = f32[] parameter(1)
      ROOT r = f32[] maximum(a, b)
    }
    second {
      a = f32[] parameter(0)
      ROOT b = f32[] parameter(1)
    }
    ge {
      a = f32[] parameter(0)
      b = f32[] parameter(1)
      ROOT r = pred[] compare(a, b), direction=GE
    }
    argmax {
      a = f32[] parameter(0)
      i = s32[] parameter(1)
      b = f32[] parameter(2)
      j = s32[] parameter(3)
      above = pred[] compare(a, b), direction=GT
      tie = pred[] compare(a, b), direction=EQ
      earlier = pred[] compare(i, j), direction=LT
      wins_tie = pred[] and(tie, earlier)
      wins = pred[] or(above, wins_tie)
      value = f32[] select(above, a, b)
      index = s32[] select(wins, i, j)
      ROOT r = (f32[], s32[]) tuple(value, index)
    })";
  // The fields are the input's length, the number of windows, and their geometry.
  constexpr const char *instructions = R"(
      x = f32[4,{0},4] parameter(0)
      dy = f32[4,{1},4] parameter(1)
      whole = f32[{2},4,4] parameter(2)
      half = f32[{2},2,4] parameter(3)
      ids = s32[4,{0},4] parameter(4)
      rows = s32[4,1] parameter(5)
      zero = f32[] constant(0)
      lowest = f32[] constant(-inf)
      first = s32[] constant(0)
      total = f32[4] reduce(x, zero), dimensions={{1,2}, to_apply=sum
      best = (f32[4,4], s32[4,4]) reduce(x, ids, lowest, first), dimensions={{1}, to_apply=argmax
      sums = f32[4,{1},4] reduce-window(x, zero), window={{{3}}, to_apply=sum
      maxima = f32[4,{1},4] reduce-window(x, lowest), window={{{3}}, to_apply=max
      spread = f32[4,{0},4] select-and-scatter(x, dy, zero), window={{{3}}, select=ge, scatter=sum
      plain = f32[4,{1},4] convolution(x, whole), window={{{4}}, dim_labels=b0f_0io->b0f
      grouped = f32[4,{1},4] convolution(x, half), window={{{4} rhs_reversal=1}, dim_labels=b0f_0io->b0f, feature_group_count=2
      batched = f32[2,{1},4] convolution(x, whole), window={{{4}}, dim_labels=b0f_0io->b0f, batch_group_count=2
      added = f32[4,{0},4] scatter(x, rows, x), {5}, to_apply=sum
      ROOT written = f32[4,{0},4] scatter(x, rows, x), {5}, to_apply=second)";
  constexpr const char *indexing = "update_window_dims={1,2}, inserted_window_dims={0}, "
                                   "scatter_dims_to_operand_dims={0}, index_vector_dim=1";
  for (int instance = 0; instance < 8; ++instance) {
    int64_t length = 5 + below(3);
    int64_t size = 1 + below(3);
    int64_t stride = 1 + below(3);
    int64_t dilation = 1 + below(2);
    int64_t before = below(size);
    int64_t after = below(size);
    int64_t count = ((length + before + after - ((size - 1) * dilation) - 1) / stride) + 1;
    std::string pool =
        llvm::formatv("size=1x{0}x1 stride=1x{1}x1 pad=0_0x{2}_{3}x0_0 rhs_dilate=1x{4}x1", size,
                      stride, before, after, dilation);
    std::string filter = llvm::formatv("size={0} stride={1} pad={2}_{3} rhs_dilate={4}", size,
                                       stride, before, after, dilation);
    std::string body = llvm::formatv(instructions, length, count, size, pool, filter, indexing);
    checkEach(read(computations + ("\nENTRY e {" + body + "\n}\n")));
  }
  for (const char *name :
       {"convolution", "reduce", "reduce-window", "scatter", "select-and-scatter"})
    EXPECT_GT(compared.lookup(name), 0) << name;
}

} // namespace
} // namespace shardcheck::symbolic::test
