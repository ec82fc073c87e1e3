// A kernel gives a result or an error on any operands of the right dtypes, and never crashes.

#include "conformance/check/oracle.h"
#include "conformance/suite/suite.h"
#include "frontends/choices.h"
#include "frontends/front_end.h"
#include "reference/tensor/tensor_text.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"
#include "support/process/workers.h"

#include "llvm/Support/xxhash.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

/// Changes the shape, or the integers, of some operands of one kind of op.
class Saboteur final : public Observer {
public:
  Saboteur(llvm::StringRef op, uint64_t seed) : op(op), choose(seed) {}

  void beforeOp(const Site &site, llvm::MutableArrayRef<Tensor> operands) override {
    if (!TfOp(site.op).is(op) || operands.empty())
      return;
    for (int64_t count = choose.among({1, 1, 2, 3}); count > 0; --count)
      if (Tensor &operand = operands[choose.below(std::ssize(operands))];
          operand.kind() <= Kind::String)
        operand = operand.kind() == Kind::Integer && operand.size() > 0 && choose.flip()
                      ? withOtherElement(operand)
                      : withOtherShape(operand);
    // The last words of a crash.
    for (const Tensor &operand : operands)
      llvm::errs() << (operand.kind() == Kind::Integer ? tensorText(operand) : typeText(operand))
                   << " ";
    llvm::errs() << "\n";
  }

private:
  Tensor withOtherElement(const Tensor &tensor) {
    std::vector<int64_t> elements = tensor.ints();
    elements[choose.below(tensor.size())] = choose.among<int64_t>(
        {0, 0, 1, -1, -2, 7, -100, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN});
    return Tensor(tensor.dtype(), tensor.shape(), std::move(elements)).rounded();
  }

  Tensor withOtherShape(const Tensor &tensor) {
    Shape shape(tensor.shape());
    if (shape.empty() || choose.chance(15))
      shape.push_back(choose.below(3));
    else if (choose.chance(25))
      shape.truncate(choose.below(tensor.rank()));
    else
      shape[choose.below(tensor.rank())] = choose.among({0, 0, 1, 2, 5});
    if (tensor.size() == 0)
      return Tensor::zeros(tensor.dtype(), shape);
    std::vector<int64_t> positions(numElements(shape));
    for (auto [index, position] : llvm::enumerate(positions))
      position = static_cast<int64_t>(index) % tensor.size();
    return tensor.take(positions, shape);
  }

  llvm::StringRef op;
  Choices choose;
};

void sabotage(const Case &one) {
  constexpr uint64_t tries = 40;
  Limits limits;
  limits.tensorBytes.value = int64_t{1} << 22;
  auto context = createContext(limits);
  OwnedModule module = llvm::cantFail(one.build(*context));
  Program program = llvm::cantFail(loadProgram(*module));
  Trial trial{llvm::expectedToOptional(Oracle(program, {}).validInputs()).value_or(NamedTensors())};
  std::string op = "tf." + subjectOfCase(one.name).str();
  for (uint64_t seed = 0; seed < tries; ++seed) {
    Saboteur saboteur(op, llvm::xxh3_64bits(one.name) + seed);
    runTrial(program, trial, 0, &saboteur);
  }
}

TEST(Kernels, SurviveBadOperands) {
  std::vector<Case> cases = casesOf({"ops", "checkpoint"}, {.instances = 8});
  llvm::cantFail(runJobs(
      {}, [&](int64_t job) { return job < std::ssize(cases); },
      [&](int64_t job) {
        sabotage(cases[job]);
        return "survived";
      },
      [&](int64_t job, const JobResult &result) {
        EXPECT_EQ(result.text, "survived") << cases[job].name;
      }));
}

} // namespace
} // namespace shardcheck
