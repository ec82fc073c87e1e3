#pragma once

#include "reference/math/movement.h"
#include "reference/symbolic/formula.h"
#include "reference/tensor/tensor_text.h"
#include "reference/test/term_values.h"
#include "support/dice.h"

// Holds the formula of one op against its kernel, on given operands and on variations of them.
namespace shardcheck::symbolic::test {

/// The operands of an op, and then the value of the variable behind each one that is a handle. A
/// handle holds that value's position here.
using Inputs = std::vector<Tensor>;

/// Leaves floats unrounded, and keeps variables among the inputs.
class InputsHost final : public DetachedHost {
public:
  explicit InputsHost(Inputs inputs) : inputs(std::move(inputs)) {}

  Tensor variableNamed(llvm::StringRef name) override {
    return Tensor::integer(DType::Resource, std::ssize(name));
  }
  bool isInitialized(const Tensor &handle) override { return static_cast<bool>(valueOf(handle)); }
  Tensor read(const Tensor &handle) override {
    require(isInitialized(handle), "the variable has no value");
    return valueOf(handle);
  }
  void write(const Tensor &handle, Tensor value) override {
    valueOf(handle) = value ? rounded(value) : value;
  }
  void print(llvm::StringRef) override {}
  Tensor rounded(const Tensor &value) override {
    return isFloating(value.dtype()) ? value : value.rounded();
  }

  Inputs inputs;

private:
  Tensor &valueOf(const Tensor &handle) { return inputs.at(handle.only<int64_t>()); }
};

/// The same for a formula. It notes the conditions under which the op does not fail.
class RecordingCall final : public FormulaCall {
public:
  RecordingCall(const DialectSemantics &dialect, mlir::Operation *op,
                llvm::ArrayRef<SymbolicTensor> inputs, TermPool &pool)
      : FormulaCall(dialect, op, inputs.take_front(op->getNumOperands()), pool), inputs(inputs) {}

  void failsUnless(ShapeRef shape, ElementAt condition) override {
    conditions.push_back(SymbolicTensor::of(pool, DType::Bool, shape, condition));
  }
  SymbolicTensor variableNamed(llvm::StringRef name) override {
    return {DType::Resource, {}, pool.constant(name.size())};
  }
  bool isInitialized(const SymbolicTensor &handle) override {
    return static_cast<bool>(valueOf(handle));
  }
  SymbolicTensor read(const SymbolicTensor &handle) override {
    require(isInitialized(handle), "the variable has no value");
    return valueOf(handle);
  }
  void write(const SymbolicTensor &handle, SymbolicTensor value) override {
    valueOf(handle) = std::move(value);
  }

  SymbolicTensors inputs;
  SymbolicTensors conditions;

private:
  SymbolicTensor finished(SymbolicTensor tensor) override { return tensor; }
  SymbolicTensor &valueOf(const SymbolicTensor &handle) {
    return inputs[static_cast<size_t>(handle.element->number)];
  }
};

/// A formula must give the kernel's elements, and fail just where the kernel does. Where it names
/// an unknown function, the kernel's results are taken as that function's, and must never
/// contradict each other. As the variations change and reorder lanes, that shows that lanes are
/// independent.
class LemmaCheck {
public:
  LemmaCheck(const DialectSemantics &dialect, mlir::Operation *op, uint64_t seed)
      : dialect(dialect), op(op), dice(seed) {}

  /// Gives what is wrong, or nothing.
  std::string run(const Inputs &given, int numVariations) {
    std::vector<Inputs> all = withTellingIntegers(given);
    for (int variation = 0; variation < numVariations; ++variation)
      all.push_back(varied(given));
    for (const auto &[variation, inputs] : llvm::enumerate(all)) {
      std::optional<Tensors> expected;
      try {
        expected = runKernel(inputs);
      } catch (const Refused &) {
        continue;
      } catch (const Fault &) {
        expected.reset();
      }
      for (const Constants &constants : choicesOfConstants(inputs))
        if (std::string error = compare(inputs, expected, constants, variation == 0);
            !error.empty())
          return error + describe(inputs);
    }
    return "";
  }

  /// How often the formula's outputs were compared with the kernel's.
  int64_t numRuns = 0;

private:
  /// Which inputs the formula sees as constants, and not as symbols.
  using Constants = std::vector<bool>;

  /// None, the scalars, the integers that are likely to be axes or sizes, all integers, or all.
  static std::set<Constants> choicesOfConstants(const Inputs &inputs) {
    std::array<Constants, 5> choices;
    for (auto [position, input] : llvm::enumerate(inputs)) {
      bool isInteger = isIntegral(input.dtype());
      bool wanted[] = {false, input.rank() == 0, isInteger && position > 0, isInteger, true};
      for (auto [constants, isWanted] : llvm::zip_equal(choices, wanted))
        constants.push_back(input.kind() == Kind::Resource ||
                            (isWanted && input.kind() != Kind::Variant));
    }
    return {choices.begin(), choices.end()};
  }

  static std::string describe(const Inputs &inputs) {
    std::string text;
    for (const Tensor &input : inputs)
      text += "\n  " + (input ? typeText(input) + " " + tensorText(input) : "no value");
    return text;
  }

  /// The inputs as they are. If they are two of integers, also with what divisions and powers treat
  /// in a way of their own: dividends of both signs, and one number in the second place.
  std::vector<Inputs> withTellingIntegers(const Inputs &given) {
    std::vector<Inputs> all{given};
    if (given.size() != 2 || given[0].kind() != Kind::Integer ||
        given[1].dtype() != given[0].dtype())
      return all;
    std::vector<int64_t> mixed(given[0].size());
    std::ranges::generate(mixed, [&] { return dice.between(-9, 9); });
    for (double second : {-2, 0, 3})
      all.push_back(
          {Tensor(given[0].dtype(), given[0].shape(), mixed).rounded(),
           kernels::filled(given[1].shape(), kernels::number(given[1].dtype(), second)).rounded()});
    return all;
  }

  Tensor withOtherElement(const Tensor &tensor) {
    std::vector<int64_t> positions(tensor.size());
    std::iota(positions.begin(), positions.end(), 0);
    positions[dice.below(tensor.size())] = tensor.size();
    Tensor other = tensor.kind() == Kind::String
                       ? Tensor::scalar(DType::String, std::string("other"))
                       : kernels::number(tensor.dtype(), dice.among({0, 0, 1, -1, 2, 5, -7, 100}));
    return Tensor::concat({tensor.reshaped(tensor.size()), other.rounded().reshaped(1)}, 0)
        .take(positions, tensor.shape());
  }

  Tensor withOtherShape(const Tensor &tensor) {
    Shape shape(tensor.shape());
    if (shape.empty() || dice.oneIn(5))
      shape.insert(shape.begin() + dice.below(tensor.rank() + 1), dice.among({1, 1, 2}));
    else if (dice.oneIn(4))
      shape.erase(shape.begin() + dice.below(tensor.rank()));
    else
      shape[dice.below(tensor.rank())] = dice.among({0, 1, 1, 2, 5});
    std::vector<int64_t> positions(numElements(shape));
    for (auto [number, position] : llvm::enumerate(positions))
      position = static_cast<int64_t>(number) % tensor.size();
    return tensor.take(positions, shape);
  }

  Inputs varied(Inputs inputs) {
    llvm::SmallVector<Tensor *> plain;
    for (Tensor &input : inputs)
      if (input && input.kind() <= Kind::String && input.size() > 0)
        plain.push_back(&input);
    if (plain.empty())
      return inputs;
    Tensor &chosen = *plain[dice.below(std::ssize(plain))];
    int64_t how = dice.below(8);
    if (how < 3) {
      chosen = withOtherElement(chosen);
    } else if (how < 4) {
      chosen = kernels::filled(chosen.shape(), chosen.take(dice.below(chosen.size()), {}));
    } else if (how < 6 || chosen.rank() == 0) {
      chosen = withOtherShape(chosen);
    } else {
      int64_t axis = dice.below(chosen.rank());
      for (Tensor *input : plain)
        if (input->rank() > axis && input->dim(axis) == chosen.dim(axis))
          *input = kernels::reversedAlong(*input, axis);
    }
    return inputs;
  }

  /// The results, and then the variables.
  Tensors runKernel(const Inputs &inputs) const {
    InputsHost host(inputs);
    Tensors outputs = dialect.semanticsOf(op)->kernel(
        {op, llvm::ArrayRef(inputs).take_front(op->getNumOperands()), host});
    for (Tensor &output : outputs)
      output = host.rounded(output);
    llvm::append_range(outputs, llvm::drop_begin(host.inputs, op->getNumOperands()));
    return outputs;
  }

  SymbolicTensor symbolicFormOf(const Tensor &input, bool isConstant) {
    if (!input)
      return {};
    if (isConstant)
      return SymbolicTensor::constant(pool, input);
    const Symbol *symbol = pool.symbol(Symbol::Role::Argument, "operand", input.dtype());
    evaluator.inputs[symbol] = input;
    return {input.dtype(), Shape(input.shape()), pool.read(symbol, pool.axes(input.shape()))};
  }

  std::string compare(const Inputs &inputs, std::optional<Tensors> expected,
                      const Constants &constants, bool isValid) {
    SymbolicTensors symbolic;
    for (auto [position, input] : llvm::enumerate(inputs))
      symbolic.push_back(symbolicFormOf(input, constants[position]));
    RecordingCall call(dialect, op, symbolic, pool);
    SymbolicTensors outputs;
    try {
      outputs = runFormula(call);
    } catch (const Unsupported &) {
      return "";
    } catch (const Fault &fault) {
      // To refuse too much can only cost a proof.
      return expected && isValid ? std::string("only the formula fails: ") + fault.what() : "";
    }
    llvm::append_range(outputs, llvm::drop_begin(call.inputs, op->getNumOperands()));
    if (expected && outputs.size() != expected->size())
      return "the number of results differs";
    // A formula may go by the declared type, as the interpreter fails on a result of another.
    if (expected && !std::ranges::equal(outputs, *expected, haveSameType)) {
      if (isValid)
        return "the types of the results differ";
      expected.reset();
    }
    try {
      if (expected)
        return compareOutputs(outputs, *expected, call.conditions);
      // A function of other shapes is another one, which a valid first program never calls.
      bool isOtherFunction = llvm::any_of(outputs, [&](const SymbolicTensor &t) {
        return t && evaluator.isUnknownFunction(t.element) && !called.contains(t.element->function);
      });
      return isOtherFunction || mayFail(call.conditions) ? "" : "only the kernel fails";
    } catch (const Undefined &undefined) {
      return undefined.reason;
    }
  }

  static bool haveSameType(const SymbolicTensor &actual, const Tensor &expected) {
    if (!actual || !expected)
      return !actual && !expected;
    return actual.dtype == expected.dtype() && ShapeRef(actual.shape) == expected.shape();
  }

  bool mayFail(const SymbolicTensors &conditions) {
    bool fails = false;
    for (const SymbolicTensor &condition : conditions)
      forEachIndex(condition.shape, [&](ShapeRef index) {
        fails |= evaluator.isUnknownFunction(condition.element)
                     ? !calls.contains(evaluator.callAt(condition.element, index))
                     : evaluator.at(condition.element, index).integer == 0;
      });
    return fails;
  }

  /// Infinities and NaN are outside the claim of a proof.
  bool gives(const SymbolicTensor &actual, const Tensor &expected) {
    bool isSame = true;
    int64_t position = 0;
    called.insert(actual.element->function);
    forEachIndex(actual.shape, [&](ShapeRef index) {
      Value wanted = elementOf(expected, position++);
      if (!wanted.isFinite())
        return;
      Term term = actual.element;
      isSame &= wanted.isCloseTo(
          evaluator.isUnknownFunction(term)
              ? calls.try_emplace(evaluator.callAt(term, index), wanted).first->second
              : evaluator.at(term, index));
    });
    return isSame;
  }

  std::string compareOutputs(const SymbolicTensors &outputs, const Tensors &expected,
                             const SymbolicTensors &conditions) {
    for (const SymbolicTensor &condition : conditions)
      if (!gives(condition, kernels::filled(condition.shape, Tensor::integer(DType::Bool, 1))))
        return "only the formula's condition fails";
    ++numRuns;
    for (auto [number, actual, wanted] : llvm::enumerate(outputs, expected))
      if (wanted && !gives(actual, wanted))
        return llvm::formatv("output {0} is not the kernel's {1}", number, tensorText(wanted));
    return "";
  }

  const DialectSemantics &dialect;
  mlir::Operation *op;
  Dice dice;
  TermPool pool{1, INT64_MAX};
  Evaluator evaluator{pool};
  /// What the unknown functions have given so far.
  llvm::StringMap<Value> calls;
  llvm::DenseSet<const Function *> called;
};

} // namespace shardcheck::symbolic::test
