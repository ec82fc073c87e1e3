#pragma once

#include "reference/symbolic/arithmetic.h"
#include "reference/symbolic/linear_form.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

// Evaluates terms by the definitions in `term.h`, with none of the code that simplifies them.
namespace shardcheck::symbolic::test {

/// The value of a term. A string, an array or a tuple is its `text`.
struct Value {
  Integer integer = 0;
  Complex number;
  std::string text;

  /// The same for equal values, and for no others.
  std::string spelling() const {
    double parts[] = {number.real() + 0.0, number.imag() + 0.0};
    return std::string(reinterpret_cast<const char *>(&integer), sizeof(integer)) +
           std::string(reinterpret_cast<const char *>(parts), sizeof(parts)) +
           std::to_string(text.size()) + ":" + text;
  }
  bool isFinite() const { return std::isfinite(number.real()) && std::isfinite(number.imag()); }
  bool isCloseTo(const Value &other) const {
    constexpr double tolerance = 1e-9;
    return integer == other.integer && text == other.text &&
           std::abs(number - other.number) <= tolerance * (1 + std::abs(number));
  }
};

inline Value elementOf(const Tensor &tensor, int64_t position) {
  switch (tensor.kind()) {
  case Kind::Real:
    return {.number = tensor.reals()[position]};
  case Kind::Complex:
    return {.number = tensor.complexes()[position]};
  case Kind::String:
    return {.text = tensor.strings()[position]};
  case Kind::Variant: {
    Value list;
    for (const Tensor &item : tensor.lists()[position]) {
      list.text += item ? shapeText(item.shape()) : "unset";
      for (int64_t at = 0; item && at < item.size(); ++at)
        list.text += elementOf(item, at).spelling();
    }
    return list;
  }
  default:
    return {integerAt(tensor, position)};
  }
}

/// Thrown for a term that has no value on these inputs.
struct Undefined {
  std::string reason;
};

class Evaluator {
public:
  explicit Evaluator(TermPool &pool) : pool(pool) {}

  /// What the symbols of the operands stand for.
  std::map<const Symbol *, Tensor> inputs;
  int64_t device = 0;

  /// Whether a proof knows nothing of this term but that it is a function of its operands.
  bool isUnknownFunction(Term term) const {
    const Function *function = term->function;
    return term->obeys(Function::Law::Part) ||
           (term->obeys(Function::Law::Opaque) && !llvm::is_contained(known, function));
  }

  Value at(Term term, ShapeRef index) {
    llvm::copy(index, variables.begin());
    return of(term);
  }
  /// Tells the function and the values of its operands.
  std::string callAt(Term term, ShapeRef index) {
    llvm::copy(index, variables.begin());
    return std::to_string(term->function->id) + ":" + tupleOf(term->operands);
  }

private:
  std::string tupleOf(Index terms) {
    std::string text;
    for (Term term : terms)
      text += of(term).spelling();
    return text;
  }

  Value of(Term term) {
    Value value = compute(term);
    if (term->isInteger && (value.integer < term->low || value.integer > term->high))
      throw Undefined{"a term leaves its bounds"};
    return value;
  }

  Value compute(Term term) {
    Index parts = term->operands;
    switch (term->kind) {
    case TermKind::Constant:
      return {term->number};
    case TermKind::Variable:
      return {variables[static_cast<size_t>(term->number)]};
    case TermKind::Sum: {
      Integer sum = term->number;
      for (auto [part, factor] : llvm::zip(parts, term->factors))
        sum += factor * of(part).integer;
      return {sum};
    }
    case TermKind::Quotient:
      return {floorDivide(of(parts[0]).integer, term->number)};
    case TermKind::NonNegative:
      return {of(parts[0]).integer >= 0};
    case TermKind::IsZero:
      return {of(parts[0]).integer == 0};
    case TermKind::Conjunction:
      return {llvm::all_of(parts, [&](Term part) { return of(part).integer != 0; })};
    case TermKind::Choice:
      return of(parts[of(parts[0]).integer != 0 ? 1 : 2]);
    case TermKind::Real:
      return {.number = term->real()};
    case TermKind::Read:
      return read(term);
    case TermKind::Apply:
      return applied(term);
    case TermKind::Fold:
      return folded(term);
    case TermKind::Array: {
      Value array;
      for (const Value &element : valuesIn(term))
        array.text += element.spelling();
      return array;
    }
    default:
      return {term->valueOn(device)};
    }
  }

  /// Outside its shape a tensor holds anything, here a number that no test draws.
  Value read(Term term) {
    if (const Tensor &elements = term->symbol->elements)
      return elementOf(elements, static_cast<int64_t>(std::clamp<Integer>(
                                     of(term->operands[0]).integer, 0, elements.size() - 1)));
    const Tensor &tensor = inputs.at(term->symbol);
    int64_t position = 0;
    for (auto [component, size] : llvm::zip_equal(term->operands, tensor.shape())) {
      Integer at = of(component).integer;
      if (at < 0 || at >= size)
        return term->isInteger ? Value{term->high} : Value{.number = 12345.678};
      position = (position * size) + static_cast<int64_t>(at);
    }
    return elementOf(tensor, position);
  }

  /// Of the body of a fold or an array.
  std::vector<Value> valuesIn(Term binder) {
    Index bound = binder->operands.drop_front();
    auto outer = variables;
    std::vector<Value> values;
    forEachIndex(Shape(llvm::map_range(bound, sizeOf)), [&](ShapeRef index) {
      for (auto [variable, at] : llvm::zip(bound, index))
        variables[static_cast<size_t>(variable->number)] = at;
      values.push_back(of(binder->operands.front()));
    });
    variables = outer;
    return values;
  }

  static Value combined(Fold fold, DType dtype, const Value &a, const Value &b) {
    if (fold == Fold::Max || fold == Fold::Min) {
      bool isBelow = a.integer < b.integer || a.number.real() < b.number.real();
      return isBelow == (fold == Fold::Max) ? b : a;
    }
    if (!isIntegral(dtype))
      return {.number = fold == Fold::Sum ? a.number + b.number : a.number * b.number};
    auto x = static_cast<uint64_t>(a.integer);
    auto y = static_cast<uint64_t>(b.integer);
    auto bits = static_cast<int64_t>(fold == Fold::Sum ? x + y : x * y);
    return elementOf(Tensor::integer(dtype, wrapTo(dtype, bits)), 0);
  }

  /// A contest depends only on which tuples take part in it.
  Value folded(Term term) {
    std::vector<Value> values = valuesIn(term);
    Value total = values.front();
    std::set<std::string> tuples{total.text};
    for (const Value &value : llvm::drop_begin(values))
      if (term->function)
        tuples.insert(value.text);
      else
        total = combined(term->fold(), term->dtype, total, value);
    return term->function ? Value{.text = llvm::join(tuples, "")} : total;
  }

  Value applied(Term term) {
    using Law = Function::Law;
    const Function *function = term->function;
    if (function->law == Law::Contend)
      return {.text = tupleOf(term->operands)};
    if (function == pool.firstLargest()) {
      std::vector<Value> values = valuesIn(term->operands[0]);
      return {std::ranges::max_element(values, {}, [](const Value &v) { return v.number.real(); }) -
              values.begin()};
    }
    if (isUnknownFunction(term))
      throw Undefined{"it computes with an unknown function"};
    Value a = of(term->operands.front());
    Value b = term->operands.size() > 1 ? of(term->operands[1]) : a;
    switch (function->law) {
    case Law::Add:
      return combined(Fold::Sum, function->dtype, a, b);
    case Law::Multiply:
      return combined(Fold::Product, function->dtype, a, b);
    case Law::Max:
    case Law::Min:
      return combined(function->law == Law::Max ? Fold::Max : Fold::Min, function->dtype, a, b);
    case Law::Subtract:
      return {.number = a.number - b.number};
    case Law::Divide:
      return {.number = a.number / b.number};
    case Law::Negate:
      return {.number = -a.number};
    default:
      return ofKnownFunction(function, a);
    }
  }

  Value ofKnownFunction(const Function *function, const Value &a) const {
    if (function == pool.realOfInteger())
      return {.number = static_cast<double>(a.integer)};
    if (function->name == "finite")
      return {a.isFinite()};
    if (function->name == "conjugate")
      return {.number = std::conj(a.number)};
    return {.number =
                function->name == "exp" ? std::exp(a.number.real()) : std::log(a.number.real())};
  }

  TermPool &pool;
  std::array<int64_t, std::numeric_limits<VariableSet>::digits> variables{};
  std::vector<const Function *> known{pool.realOfInteger(),
                                      pool.firstLargest(),
                                      exponential(pool.real(1))->function,
                                      logarithm(pool.real(1))->function,
                                      conjugate(pool.real(1))->function,
                                      isFinite(pool.real(1))->function};
};

} // namespace shardcheck::symbolic::test
