#pragma once

#include "frontends/hlo/listing/listing.h"
#include "frontends/hlo/recipes/elements.h"
#include "frontends/hlo/recipes/mesh_choices.h"

#include <deque>

namespace shardcheck::hlo::recipes {

using listing::ArrayRef;
using listing::Attributes;
using listing::braced;
using listing::StringRef;
using listing::Type;

/// An instruction of the computation that is being drafted.
struct Value : Type {
  std::string name;
  /// Absent if it is left to propagation.
  std::optional<Cuts> cuts;
};
using Values = std::vector<Value>;

struct Recipe;

/// What an op asks of its first operand.
struct Need {
  Kinds kinds = anyKind;
  int64_t minRank = 1;
  int64_t maxRank = 3;
};

/// A program that grows op by op, and is valid after each.
class Draft {
public:
  Draft(Choices &choose, ShardingClass aim);

  /// A value so far, or else a new input.
  Value pick(Need need = {});
  /// The same for an exact type. It may also be a constant, an iota or a broadcast.
  Value like(const Type &type);
  /// A new parameter with a sharding of its own. A manual region gets a constant instead.
  Value input(const Type &type, std::optional<Cuts> cuts = std::nullopt);
  Value scalar(StringRef element, const std::string &literal);
  Value number(StringRef element, int64_t value) {
    return scalar(element, literalOf(element, value));
  }
  Value constant(const Type &type, ShapeRef values);
  Value splat(const Type &type, int64_t value);
  Value iota(const Type &type, int64_t axis);
  Shape shape(int64_t rank);

  /// An instruction, with the type that inference gives. `declared` has what that leaves open;
  /// without it, the element type is the first operand's.
  Value emit(StringRef opcode, const Values &operands, Attributes attributes = {},
             std::optional<Type> declared = std::nullopt);
  /// The same, and then `offer`.
  Value add(StringRef opcode, const Values &operands, Attributes attributes = {},
            std::optional<Type> declared = std::nullopt);
  /// Perhaps constrains a value, and lets later ops take it. If none does, it is a result. A
  /// tuple's members are offered one by one. `model` is the value whose sharding it is likely to
  /// get.
  Value offer(const Value &value, const Value *model = nullptr);
  Value constrain(const Value &value, const Cuts &cuts);
  Value member(const Value &tuple, int64_t index);
  /// Converts, cuts and pads a value until it has that type.
  Value fit(Value value, const Type &type);

  /// A computation on scalars of these types. Gives its name.
  std::string scalarFunction(ArrayRef<std::string> elements,
                             llvm::function_ref<Value(const Values &)> body);
  std::string combiner(StringRef opcode, const std::string &element);

  /// How the body of a computation gets values from its caller.
  enum class Passing : uint8_t { Parameters, Tuple, Manual };
  /// Ops go into a new computation until `close`. They start with these values of the caller.
  Values open(Passing passing, const Values &arguments);
  /// All that the open computation takes, inside it: the arguments, and then its new inputs.
  const Values &received() const { return scopes.back().inside; }
  /// Gives the computation's name, and what the caller must pass.
  std::pair<std::string, Values> close(const Value &root);
  /// The last value that was offered in the open computation.
  Value latest() const { return scopes.back().offered.back(); }
  int64_t depth() const { return std::ssize(scopes) - 1; }

  /// Adds so many ops from the menu.
  void grow(int64_t count);
  listing::Module finish();

  Choices &choose;
  MeshChoices mesh;
  std::vector<const Recipe *> menu;

private:
  struct Scope {
    listing::Computation computation;
    Passing passing = Passing::Parameters;
    Values offered;
    Values inside;
    Values outside;
  };

  Value append(listing::Instruction instruction);
  Value parameter(const Type &type);
  Value receive(const Value &outer);

  listing::Module module;
  std::deque<Scope> scopes;
  std::string usualElement;
  int64_t names = 0;
};

} // namespace shardcheck::hlo::recipes
