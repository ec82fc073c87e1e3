#include "conformance/prove/diagnosis.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::proving {
namespace {

std::string integerText(Integer number) {
  uint64_t words[] = {static_cast<uint64_t>(number), static_cast<uint64_t>(number >> 64)};
  return llvm::toString(llvm::APInt(128, words), 10, /*Signed=*/true);
}

class TermPrinter {
public:
  std::string print(Term term) {
    if (--partsLeft < 0 && !term->operands.empty())
      return "...";
    Index parts = term->operands;
    switch (term->kind) {
    case TermKind::Constant:
      return integerText(term->number);
    case TermKind::Table:
      return "offset";
    case TermKind::Variable:
      return term->number < firstOpenVariable
                 ? "i" + integerText(term->number)
                 : "k" + integerText(term->number - (term->number < firstBoundVariable
                                                         ? firstOpenVariable
                                                         : firstBoundVariable));
    case TermKind::Sum:
      return printSum(term);
    case TermKind::Quotient:
      return "(" + print(parts[0]) + ") / " + integerText(term->number);
    case TermKind::NonNegative:
    case TermKind::IsZero:
      return "(" + print(parts[0]) + (term->is(TermKind::IsZero) ? " == 0)" : " >= 0)");
    case TermKind::Real:
      return llvm::formatv("{0}", llvm::format("%g", term->real()));
    case TermKind::Read:
      return term->symbol->role == Symbol::Role::Unknown
                 ? "padding"
                 : term->symbol->name + (parts.empty() ? "" : "[" + printAll(parts) + "]");
    case TermKind::Fold:
    case TermKind::Array: {
      static constexpr const char *names[] = {"best", "sum", "product", "largest", "smallest"};
      return (term->is(TermKind::Array) ? "all" : names[static_cast<size_t>(term->number)]) +
             (" over " + printAll(parts.drop_front())) + " of " + print(parts[0]);
    }
    default:
      return (term->function               ? term->function->name
              : term->is(TermKind::Choice) ? "select"
                                           : "and") +
             "(" + printAll(parts) + ")";
    }
  }

private:
  std::string printAll(Index terms) {
    return llvm::join(llvm::map_to_vector(terms, [&](Term term) { return print(term); }), ", ");
  }

  std::string printSum(Term sum) {
    std::string text;
    auto append = [&](Integer factor, const std::string &part) {
      text += text.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
      text += part;
    };
    for (auto [operand, factor] : llvm::zip(sum->operands, sum->factors))
      append(factor, (magnitudeOf(factor) == 1 ? "" : integerText(magnitudeOf(factor)) + " * ") +
                         print(operand));
    if (sum->number != 0)
      append(sum->number, integerText(magnitudeOf(sum->number)));
    return text;
  }

  int partsLeft = 32;
};

} // namespace

std::string termText(Term term) { return TermPrinter().print(term); }

} // namespace shardcheck::proving
