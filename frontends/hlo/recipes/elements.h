#pragma once

#include "frontends/choices.h"

#include "llvm/ADT/StringRef.h"

// HLO's element types, by their names.
namespace shardcheck::hlo::recipes {

/// A set of kinds of element type.
using Kinds = unsigned;
inline constexpr Kinds predicates = 1, signedIntegers = 2, unsignedIntegers = 4, reals = 8,
                       complexes = 16;
inline constexpr Kinds integers = signedIntegers | unsignedIntegers;
inline constexpr Kinds ordered = integers | reals;
inline constexpr Kinds numbers = ordered | complexes;
inline constexpr Kinds anyKind = numbers | predicates;

Kinds kindOfElement(llvm::StringRef element);
/// Mostly `s32` or `f32`.
std::string chooseElement(Choices &choose, Kinds kinds);

/// A small whole number as a literal of that type.
std::string literalOf(llvm::StringRef element, int64_t number);
/// An opcode that is associative and commutative on that type.
llvm::StringRef chooseCombiner(Choices &choose, llvm::StringRef element);
/// XLA may apply a reduction's initial value any number of times, so it must be this.
std::string identityOf(llvm::StringRef combiner, llvm::StringRef element);

} // namespace shardcheck::hlo::recipes
