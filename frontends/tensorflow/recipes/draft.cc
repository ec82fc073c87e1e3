#include "frontends/tensorflow/recipes/draft.h"

#include "frontends/tensorflow/recipes/layouts.h"
#include "reference/math/pointwise.h"
#include "shardcheck/ir/dialects.h"

#include "llvm/Support/SaveAndRestore.h"

namespace shardcheck::recipes {
namespace {

/// A larger value is not used again, so that a chain of ops cannot grow without bound.
constexpr int64_t largestReused = 1024;

bool hasStaticShape(const Term &term) {
  return llvm::cast<mlir::TensorType>(term.value.getType()).hasStaticShape();
}

bool fitsShape(const Wanted &wanted, const Tensor &tensor) {
  return tensor.rank() >= wanted.minRank && tensor.rank() <= wanted.maxRank &&
         (wanted.mayBeEmpty || tensor.size() > 0);
}

/// TensorFlow does not define the cast of a negative float to an unsigned integer.
bool isCastable(DType from, DType to) {
  return from == to || (from != String && to != String && !(isFloating(from) && isUnsigned(to)));
}

Tensor onesOf(DType dtype, ShapeRef shape) {
  return dtype == String ? Tensor::zeros(dtype, shape)
                         : kernels::filled(shape, kernels::number(dtype, 1));
}

llvm::SmallVector<MeshDim> chooseMeshDims(Choices &choose) {
  constexpr int64_t maxDevices = 16;
  llvm::SmallVector<MeshDim> dims;
  int64_t devices = 1;
  for (char name : llvm::StringRef("xyz").take_front(choose.among({1, 2, 2, 2, 3}))) {
    dims.push_back(
        {{name}, std::min(choose.among<int64_t>({2, 2, 2, 2, 3, 3, 4, 1}), maxDevices / devices)});
    devices *= dims.back().size;
  }
  return dims;
}

} // namespace

llvm::SmallVector<Mesh, 2> chooseMeshes(Choices &choose, int64_t count, int tpuPercent) {
  llvm::SmallVector<Mesh, 2> meshes;
  llvm::StringMap<int64_t> usedDevices;
  for (int64_t index = 0; index < count; ++index) {
    llvm::StringRef type = choose.chance(tpuPercent) && usedDevices["TPU"] == 0 ? "TPU" : "CPU";
    llvm::SmallVector<MeshDim> dims(index > 0 && choose.flip()
                                        ? meshes.front().dims()
                                        : llvm::ArrayRef<MeshDim>(chooseMeshDims(choose)));
    meshes.push_back(
        meshOnDevices(dims, type, usedDevices[type], index == 0 ? "" : "m" + llvm::itostr(index)));
    usedDevices[type] += meshes.back().numDevices();
  }
  return meshes;
}

Draft::Draft(mlir::MLIRContext &context, Choices &choose, DraftStyle style)
    : ProgramBuilder(context, style.meshes.front()), choose(choose), style(std::move(style)),
      currentMesh(this->style.meshes.front()) {
  if (this->style.menu.empty())
    for (const char *name : {"tf.AddV2", "tf.Mul", "tf.Neg", "tf.Sum", "tf.MatMul", "tf.Transpose",
                             "tf.Relayout", "tf.AssignAddVariableOp", "tf.ReadVariableOp"})
      this->style.menu.push_back(findRecipe(name));
}

DType Draft::dtype(DTypeSet allowed) {
  static constexpr DType byUse[] = {F32,  I32, F64, I64, BF16, F16, C64, Bool,
                                    C128, I8,  U8,  I16, U16,  U32, U64, String};
  auto candidates =
      llvm::filter_to_vector<16>(byUse, [&](DType dtype) { return allowed.contains(dtype); });
  return choose.chance(style.rareDTypePercent) ? choose.among(candidates) : candidates.front();
}

int64_t Draft::size(int64_t limit, bool mayBeZero) {
  if (mayBeZero && choose.chance(2))
    return 0;
  if (choose.chance(20))
    return choose.flip() ? 1 : choose.between(1, std::min<int64_t>(limit, 7));
  int64_t size = choose.among(currentMesh.dims()).size;
  if (size > limit)
    return 1;
  int64_t factor =
      choose.chance(25) ? choose.among(currentMesh.dims()).size : choose.among({1, 1, 2, 2, 3});
  return size * factor <= limit ? size * factor : size;
}

Shape Draft::shape(const Wanted &wanted) {
  int64_t rank = choose.among({1, 2, 2, 2, 3, 3, 1, 0, 4, 5});
  if (rank < wanted.minRank || rank > wanted.maxRank)
    rank = choose.between(wanted.minRank, wanted.maxRank);
  Shape shape(rank);
  int64_t budget = rank > 3 ? 400 : 200;
  for (int64_t axis : choose.permutation(rank)) {
    shape[axis] = size(std::min<int64_t>(budget, 12), wanted.mayBeEmpty);
    budget /= std::max<int64_t>(shape[axis], 1);
  }
  return shape;
}

Shape Draft::broadcastable(ShapeRef shape) {
  if (!choose.chance(60))
    return Shape(shape);
  Shape other(shape.drop_front(choose.flip() ? choose.between(0, std::ssize(shape)) : 0));
  bool mayGrow = numElements(shape) <= 64;
  for (int64_t &length : other)
    if (choose.chance(35))
      length = length == 1 && mayGrow ? size(4) : 1;
  if (mayGrow && other.size() == shape.size() && std::ssize(other) < maxRank && choose.chance(25))
    other.insert(other.begin(), size(4));
  return other;
}

Layout Draft::layout(ShapeRef shape) {
  Specs specs(shape.size());
  for (int64_t index : choose.permutation(currentMesh.rank())) {
    const MeshDim &dim = currentMesh.dims()[index];
    Shape free;
    for (int64_t axis = 0; axis < std::ssize(shape); ++axis)
      if (specs[axis].isUnsharded() && shape[axis] % dim.size == 0)
        free.push_back(axis);
    if (!free.empty() && choose.chance(70))
      specs[choose.among(free)] = Spec::named(dim.name);
  }
  return {currentMesh, specs};
}

std::optional<Term> Draft::reuse(llvm::function_ref<bool(const Term &)> fits, bool always) {
  if (!always &&
      !choose.chance(nesting > 0 ? std::max(style.reusePercent, 80) : style.reusePercent))
    return std::nullopt;
  // Looking at the last offers only keeps a long program linear.
  constexpr size_t reach = 32;
  const Offer *found = nullptr;
  for (const Offer &offer : llvm::reverse(llvm::ArrayRef(offers).take_back(reach))) {
    const Term &term = offer.term;
    if (!offer.isReusable || term.sample.size() > largestReused || term.rank() > maxRank ||
        !hasStaticShape(term) || !fits(term))
      continue;
    found = &offer;
    if (always || !choose.chance(40))
      break;
  }
  if (!found)
    return std::nullopt;
  if (found->mesh == currentMesh)
    return found->term;
  ShapeRef shape = found->term.shape();
  return relayout(found->term, choose.chance(40)
                                   ? layout(shape)
                                   : Layout::replicated(currentMesh, std::ssize(shape)));
}

Term Draft::tensor(const Wanted &wanted) {
  DType fallback = dtype(wanted.dtypes);
  auto fits = [&](const Term &term) {
    return fitsShape(wanted, term.sample) &&
           (wanted.dtypes.contains(term.dtype()) || isCastable(term.dtype(), fallback));
  };
  if (std::optional<Term> term = reuse(fits))
    return wanted.dtypes.contains(term->dtype()) ? *term : cast(*term, fallback);
  return input(fallback, shape(wanted));
}

Term Draft::tensor(DType dtype, ShapeRef shape) {
  if (std::optional<Term> term =
          reuse([&](const Term &t) { return t.shape() == shape && isCastable(t.dtype(), dtype); }))
    return cast(*term, dtype);
  if (numElements(shape) <= 48 && choose.chance(10))
    return constant(smallValues(dtype, shape));
  return input(dtype, shape);
}

Term Draft::latestLike(const Term &term) {
  auto fits = [&](const Term &t) {
    return t.shape() == term.shape() && isCastable(t.dtype(), term.dtype());
  };
  std::optional<Term> latest = reuse(fits, /*always=*/true);
  return latest ? cast(*latest, term.dtype()) : input(term.dtype(), term.shape());
}

Term Draft::input(DType dtype, ShapeRef shape) { return input(dtype, shape, layout(shape)); }

Term Draft::input(DType dtype, ShapeRef shape, const Layout &layout) {
  Term term = argument(onesOf(dtype, shape), layout);
  offer(term);
  return term;
}

Term Draft::variable(const Wanted &wanted) {
  for (const auto &[handle, mesh, isReusable] : llvm::reverse(variables)) {
    Tensor contents = contentsOf(handle);
    if (mesh == currentMesh && wanted.dtypes.contains(contents.dtype()) &&
        fitsShape(wanted, contents) && choose.chance(60))
      return handle;
  }
  auto fits = [&](const Term &term) {
    return wanted.dtypes.contains(term.dtype()) && fitsShape(wanted, term.sample);
  };
  if (std::optional<Term> model = reuse(fits))
    return newVariable(model->dtype(), model->shape());
  DType chosen = dtype(wanted.dtypes);
  return newVariable(chosen, shape(wanted));
}

Term Draft::newVariable(DType dtype, ShapeRef shape) {
  variables.push_back({variableArgument(onesOf(dtype, shape), layout(shape)), currentMesh});
  return variables.back().term;
}

Tensor Draft::smallValues(DType dtype, ShapeRef shape) {
  std::vector<int64_t> values(choose.chance(30) ? 1 : numElements(shape));
  for (int64_t &value : values)
    value = choose.among({1, 2, -1, 3, 0, -2, 4, -3});
  Tensor tensor = Tensor::integers(I64, values);
  if (dtype == String) {
    std::vector<std::string> texts(values.size());
    llvm::transform(values, texts.begin(), llvm::itostr);
    tensor = Tensor(String, tensor.shape(), std::move(texts));
  }
  tensor = kernels::converted(tensor, dtype);
  return values.size() == 1 ? kernels::filled(shape, tensor) : tensor.reshaped(shape);
}

Term Draft::known(const Tensor &value) {
  Term term = constant(value);
  if (!choose.chance(style.disguisePercent))
    return term;
  if (value.kind() != Kind::Integer || isUnsigned(value.dtype()) || choose.flip())
    return relayout(term, layout(value.shape()));
  return op("tf.ClipByValue", {argument(value, layout(value.shape())), term, term});
}

Term Draft::list(ShapeRef values, DTypeSet dtypes) {
  return known(Tensor::integers(dtype(dtypes), values));
}

Term Draft::scalar(int64_t value, DTypeSet dtypes) {
  return known(Tensor::integer(dtype(dtypes), value));
}

Term Draft::number(DType dtype, double value) { return constant(kernels::number(dtype, value)); }

Term Draft::sizesOf(const Term &term, DTypeSet dtypes) {
  return choose.chance(30) ? op("tf.Shape", term, {}, dtype(dtypes)) : list(term.shape(), dtypes);
}

Term Draft::indices(ShapeRef shape, int64_t low, int64_t limit, DTypeSet dtypes) {
  DType chosen = dtype(dtypes);
  if (numElements(shape) <= 48 && choose.chance(30)) {
    std::vector<int64_t> values(numElements(shape));
    for (int64_t &value : values)
      value = choose.between(low, limit - 1);
    return known(Tensor(chosen, shape, std::move(values)));
  }
  Term wrapped =
      op("tf.FloorMod", {tensor(chosen, shape), number(chosen, static_cast<double>(limit - low))});
  return low == 0 ? wrapped : op("tf.AddV2", {wrapped, number(chosen, static_cast<double>(low))});
}

Term Draft::clipped(const Term &term, double low, double high) {
  Terms bounds = {number(term.dtype(), low), number(term.dtype(), high)};
  return op("tf.ClipByValue", {term, bounds[0], bounds[1]});
}

Term Draft::cast(const Term &term, DType dtype) {
  return term.dtype() == dtype ? term : op("tf.Cast", term, {}, dtype);
}

Terms Draft::add(llvm::StringRef name, llvm::ArrayRef<Term> operands, const Attrs &attrs,
                 llvm::ArrayRef<DType> dtypes) {
  Terms results = emit(name, operands, attrs, dtypes);
  offer(results);
  return results;
}

void Draft::offer(llvm::ArrayRef<Term> terms) {
  for (const Term &term : terms)
    offers.push_back({term, currentMesh});
}

void Draft::setAside(const Term &term) { offers.push_back({term, currentMesh, false}); }

void Draft::grow(int64_t count) {
  // Recipes that grow may choose each other, which must end whatever the choices are.
  constexpr int deepestGrowth = 4;
  llvm::SaveAndRestore deeper(growth, growth + 1);
  for (int64_t i = 0; i < count && growth <= deepestGrowth; ++i)
    choose.among(style.menu)->addTo(*this);
}

ProgramBuilder::Body Draft::scoped(Body body) {
  return [this, body = std::move(body)](llvm::ArrayRef<Term> arguments) {
    size_t outerOffers = offers.size();
    Mesh outerMesh = currentMesh;
    ++nesting;
    offer(arguments);
    Terms yielded = body(arguments);
    --nesting;
    currentMesh = outerMesh;
    offers.resize(outerOffers);
    return yielded;
  };
}

OwnedModule Draft::finish() {
  for (const auto &[term, mesh, isReusable] : offers) {
    if (llvm::isa<mlir::BlockArgument>(term.value) ||
        (!term.value.use_empty() && !choose.chance(8)))
      continue;
    moveTo(mesh);
    if (!hasStaticShape(term) || !choose.chance(60))
      addResult(term, {});
    else if (choose.flip())
      addResult(term, layout(term.shape()));
    else
      addResult(relayout(term, layout(term.shape())), {});
  }
  return takeModule();
}

} // namespace shardcheck::recipes
