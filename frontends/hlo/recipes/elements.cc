#include "frontends/hlo/recipes/elements.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace shardcheck::hlo::recipes {

Kinds kindOfElement(StringRef element) {
  switch (element.front()) {
  case 'p':
    return predicates;
  case 's':
    return signedIntegers;
  case 'u':
    return unsignedIntegers;
  case 'c':
    return complexes;
  default:
    return reals;
  }
}

std::string chooseElement(Choices &choose, Kinds kinds) {
  auto among = [&](std::initializer_list<StringRef> names) {
    return llvm::filter_to_vector(names,
                                  [&](StringRef name) { return kindOfElement(name) & kinds; });
  };
  auto usual = among({"s32", "s32", "s32", "f32", "f32"});
  if (!usual.empty() && !choose.chance(18))
    return choose.among(usual).str();
  return choose
      .among(among({"pred", "pred", "s8", "s16", "s64", "u8", "u16", "u32", "u64", "bf16", "bf16",
                    "f16", "f64", "c64", "c64", "c128"}))
      .str();
}

std::string literalOf(StringRef element, int64_t number) {
  switch (kindOfElement(element)) {
  case predicates:
    return number % 2 == 0 ? "false" : "true";
  case unsignedIntegers:
    return llvm::itostr(std::abs(number));
  case complexes:
    return "(" + llvm::itostr(number) + ", 0)";
  default:
    return llvm::itostr(number);
  }
}

StringRef chooseCombiner(Choices &choose, StringRef element) {
  Kinds kind = kindOfElement(element);
  if (kind == predicates)
    return choose.among({"or", "and", "or", "and", "xor"});
  if (kind == complexes)
    return choose.among({"add", "add", "multiply"});
  if (kind != reals && choose.chance(12))
    return choose.among({"or", "and", "xor"});
  return choose.among({"add", "add", "add", "maximum", "maximum", "minimum", "multiply"});
}

std::string identityOf(StringRef combiner, StringRef element) {
  Kinds kind = kindOfElement(element);
  if (!llvm::is_contained({"maximum", "minimum", "and"}, combiner))
    return literalOf(element, combiner == "multiply");
  bool isLowest = combiner == "maximum";
  if (kind == predicates)
    return literalOf(element, !isLowest);
  if (kind == reals)
    return isLowest ? "-inf" : "inf";
  unsigned bits = std::stoi(element.drop_front().str());
  if (kind == unsignedIntegers)
    return isLowest ? "0" : llvm::utostr(llvm::maxUIntN(bits));
  return llvm::itostr(combiner == "and" ? -1
                      : isLowest        ? llvm::minIntN(bits)
                                        : llvm::maxIntN(bits));
}

} // namespace shardcheck::hlo::recipes
