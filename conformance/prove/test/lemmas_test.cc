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

TEST(Lemmas, HoldForTensorFlowsKernels) {
  constexpr int numVariations = 8;
  Limits limits;
  limits.tensorBytes.value = int64_t{1} << 18;
  auto context = createContext();
  llvm::StringMap<int64_t> compared;
  uint64_t seed = GTEST_FLAG_GET(random_seed);
  for (const Case &one : casesOf({"ops"}, {.seed = seed, .instances = 10})) {
    OwnedModule module = llvm::cantFail(one.build(*context));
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

} // namespace
} // namespace shardcheck::symbolic::test
