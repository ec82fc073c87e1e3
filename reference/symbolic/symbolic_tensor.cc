#include "reference/symbolic/symbolic_tensor.h"

#include "reference/symbolic/linear_form.h"
#include "reference/symbolic/rewriting.h"

namespace shardcheck::symbolic {
namespace {

/// Null unless the integers grow evenly along each axis, as those of an iota do.
Term affineFormOf(TermPool &pool, const Tensor &tensor) {
  llvm::SmallVector<Integer, 5> steps;
  for (auto [size, stride] : llvm::zip(tensor.shape(), stridesOf(tensor.shape())))
    steps.push_back(size > 1 ? integerAt(tensor, stride) - integerAt(tensor, 0) : 0);
  Shape index(tensor.rank(), 0);
  for (int64_t position = 0; position < tensor.size(); ++position, advance(index, tensor.shape()))
    if (integerAt(tensor, position) !=
        std::inner_product(index.begin(), index.end(), steps.begin(), integerAt(tensor, 0)))
      return nullptr;
  LinearForm form(pool, integerAt(tensor, 0));
  for (auto [axis, step] : llvm::zip(pool.axes(tensor.shape()), steps))
    form.add(axis, step);
  return form.term();
}

/// The term for a tensor whose elements are all the same.
Term splatOf(TermPool &pool, const Tensor &scalar) {
  if (scalar.kind() == Kind::Complex && scalar.only<Complex>().imag() == 0)
    return pool.real(scalar.only<Complex>().real());
  if (scalar.kind() == Kind::String && scalar.only<std::string>().empty())
    return pool.real(0);
  return pool.read(pool.constantSymbol(scalar), pool.constant(0));
}

} // namespace

SymbolicTensor SymbolicTensor::constant(TermPool &pool, const Tensor &tensor) {
  return of(pool, tensor.dtype(), tensor.shape(), [&](Index index) {
    if (tensor.size() == 0)
      return numberOf(pool, tensor.dtype(), 0);
    if (Term affine = isIntegral(tensor.dtype()) ? affineFormOf(pool, tensor) : nullptr)
      return affine;
    if (tensor.strided(tensor.shape(), Shape(tensor.rank(), 0)).identicalTo(tensor))
      return splatOf(pool, tensor.strided({}, {}));
    return pool.read(pool.constantSymbol(tensor), positionOf(pool, index, tensor.shape()));
  });
}

SymbolicTensor SymbolicTensor::perDevice(TermPool &pool, llvm::ArrayRef<Tensor> tensors) {
  const Tensor &first = tensors.front();
  if (llvm::all_of(tensors, [&](const Tensor &other) { return other.identicalTo(first); }))
    return constant(pool, first);
  if (llvm::any_of(tensors, [&](const Tensor &other) { return other.shape() != first.shape(); }))
    throw Unsupported("the result has another shape on each device");
  return of(pool, first.dtype(), first.shape(), [&](Index index) {
    Term position = positionOf(pool, index, first.shape());
    Term element = nullptr;
    for (int64_t at = first.size(); at-- > 0;) {
      Term here = pool.perDevice([&](int64_t device) { return integerAt(tensors[device], at); });
      element = element ? choice(isLess(position, at + 1), here, element) : here;
    }
    return element;
  });
}

Term SymbolicTensor::at(Index index) const {
  require(index.size() == shape.size(), "expected a tensor of rank {0}, but got the shape {1}",
          index.size(), shapeText(shape));
  return element->variables == 0 ? element : Substitution(pool().axes(shape), index)(element);
}

Term SymbolicTensor::broadcastAt(Index index) const {
  return at(index.take_back(std::min(index.size(), shape.size())));
}

std::vector<Tensor> SymbolicTensor::evaluated(int64_t mostElements) const {
  bool isNumeric = isIntegral(dtype) || kindOf(dtype) == Kind::Real;
  if (isEmpty())
    return {Tensor::zeros(dtype, shape)};
  if (!isNumeric || element->readsData || size() > mostElements)
    return {};
  Terms elements;
  forEachIndex(shape, [&](ShapeRef index) {
    elements.push_back(
        at(llvm::map_to_vector(index, [&](int64_t at) { return pool().constant(at); })));
  });
  if (llvm::all_of(elements, [](Term term) { return term->is(TermKind::Real); })) {
    auto reals = llvm::map_range(elements, [](Term term) { return term->real(); });
    return {Tensor(dtype, shape, std::vector<double>(reals.begin(), reals.end()))};
  }
  if (!llvm::all_of(elements, [](Term term) { return term->dependsOnDeviceAlone(); }))
    return {};
  bool differs = llvm::any_of(elements, [](Term term) { return term->readsDevice; });
  std::vector<Tensor> tensors;
  for (int64_t device = 0; device < (differs ? pool().numDevices() : 1); ++device) {
    std::vector<int64_t> values;
    for (Term term : elements)
      values.push_back(static_cast<int64_t>(term->valueOn(device)));
    tensors.emplace_back(dtype, shape, std::move(values));
  }
  pool().spend(std::ssize(tensors));
  return tensors;
}

SymbolicTensor listOfSizes(TermPool &pool, DType dtype, ShapeRef sizes) {
  require(kindOf(dtype) == Kind::Integer, "sizes must be integers");
  return SymbolicTensor::constant(pool, Tensor::integers(dtype, sizes).rounded());
}

Terms componentsOf(const SymbolicTensor &list) {
  require(isIntegral(list.dtype) && list.size() <= firstOpenVariable,
          "a start must be a short list of integers");
  return llvm::map_to_vector<6>(llvm::seq(list.size()), [&](int64_t position) {
    return list.flatAt(list.pool().constant(position));
  });
}

} // namespace shardcheck::symbolic
