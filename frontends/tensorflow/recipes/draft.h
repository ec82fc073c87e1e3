#pragma once

#include "frontends/choices.h"
#include "frontends/tensorflow/recipes/dtype_set.h"
#include "frontends/tensorflow/recipes/program_builder.h"
#include "frontends/tensorflow/recipes/recipe.h"
#include "reference/math/operands.h"

namespace shardcheck::recipes {

using kernels::joined;

inline constexpr int64_t maxRank = 5;

/// What a recipe accepts as an operand.
struct Wanted {
  DTypeSet dtypes = anyType;
  int64_t minRank = 0;
  int64_t maxRank = recipes::maxRank;
  bool mayBeEmpty = true;

  Wanted nonEmpty() const { return {dtypes, minRank, maxRank, false}; }
};

/// What kind of program a draft becomes.
struct DraftStyle {
  /// The first is the default mesh.
  llvm::SmallVector<Mesh, 2> meshes;
  /// What `grow` chooses from; if it is empty, a few common ops.
  std::vector<const Recipe *> menu = {};
  /// How often an operand is an earlier value, where one fits.
  int reusePercent = 0;
  /// How often a list of axes or sizes is not a plain constant.
  int disguisePercent = 10;
  /// How often a dtype is another than the commonest that is allowed.
  int rareDTypePercent = 60;
};

/// Meshes that share no device, each of rank 1 to 3, with sizes from 1 to 4 and at most 16 devices.
/// At most one is of TPUs, since DTensor copies only to and from a host.
llvm::SmallVector<Mesh, 2> chooseMeshes(Choices &choose, int64_t count = 1, int tpuPercent = 20);

/// A program that recipes are adding to. It supplies their operands, which are earlier values or
/// new arguments with any layout. Whatever they add and nothing uses becomes a result.
class Draft : public ProgramBuilder {
public:
  Draft(mlir::MLIRContext &context, Choices &choose, DraftStyle style);

  Choices &choose;

  DType dtype(DTypeSet allowed);
  /// Mostly a multiple of a mesh dimension's size.
  int64_t size(int64_t limit = 12, bool mayBeZero = false);
  Shape shape(const Wanted &wanted);
  /// A shape that broadcasts with another, and may be larger than it.
  Shape broadcastable(ShapeRef shape);
  /// Any valid layout of a shape on the current mesh.
  Layout layout(ShapeRef shape);
  /// Elements for a constant.
  Tensor smallValues(DType dtype, ShapeRef shape);

  Term tensor(const Wanted &wanted);
  Term tensor(DType dtype, ShapeRef shape);
  Term like(const Term &term) { return tensor(term.dtype(), term.shape()); }
  /// The latest value of a term's shape, in the term's dtype.
  Term latestLike(const Term &term);
  /// Always a new argument.
  Term input(DType dtype, ShapeRef shape);
  Term input(DType dtype, ShapeRef shape, const Layout &layout);
  Term variable(const Wanted &wanted);
  Term newVariable(DType dtype, ShapeRef shape);

  /// A tensor of a known value, which may be no constant.
  Term known(const Tensor &value);
  Term list(ShapeRef values, DTypeSet dtypes = indexTypes);
  Term scalar(int64_t value, DTypeSet dtypes = indexTypes);
  Term number(DType dtype, double value);
  /// A term's shape, as a list or from `tf.Shape`.
  Term sizesOf(const Term &term, DTypeSet dtypes = indexTypes);
  /// Values in `[low, limit)`, which must not be empty.
  Term indices(ShapeRef shape, int64_t low, int64_t limit, DTypeSet dtypes = indexTypes);
  /// The term with each element moved into `[low, high]`.
  Term clipped(const Term &term, double low, double high);
  Term cast(const Term &term, DType dtype);

  /// Emits an op, and offers its results to later recipes.
  Terms add(llvm::StringRef name, llvm::ArrayRef<Term> operands, const Attrs &attrs = {},
            llvm::ArrayRef<DType> dtypes = {});
  void offer(llvm::ArrayRef<Term> terms);
  /// Makes a value a result, which later recipes do not see.
  void setAside(const Term &term);
  /// Adds some recipes of the menu.
  void grow(int64_t count);
  /// A body that sees the offers so far and its arguments. Its own offers end with it.
  Body scoped(Body body);
  /// How many bodies enclose the next op.
  int depth() const { return nesting; }

  Mesh mesh() const { return currentMesh; }
  llvm::ArrayRef<Mesh> meshes() const { return style.meshes; }
  /// Later ops run on this mesh, and earlier values are copied to it when they are used.
  void moveTo(Mesh mesh) { currentMesh = mesh; }

  OwnedModule finish();

private:
  struct Offer {
    Term term;
    Mesh mesh;
    bool isReusable = true;
  };
  /// An earlier value that fits, by preference a late one.
  std::optional<Term> reuse(llvm::function_ref<bool(const Term &)> fits, bool always = false);

  DraftStyle style;
  Mesh currentMesh;
  std::vector<Offer> offers;
  std::vector<Offer> variables;
  int nesting = 0;
  /// How many calls of `grow` are under way.
  int growth = 0;
};

} // namespace shardcheck::recipes
