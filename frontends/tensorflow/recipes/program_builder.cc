#include "frontends/tensorflow/recipes/program_builder.h"

#include "frontends/tensorflow/recipes/layouts.h"
#include "frontends/tensorflow/recipes/outline.h"
#include "ir/annotations.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace shardcheck::recipes {
namespace {

SmallVector<Value> valuesOf(ArrayRef<Term> terms) {
  return llvm::map_to_vector(terms, [](const Term &term) { return term.value; });
}

struct AttrMaker {
  Attribute operator()(bool value) const { return builder.getBoolAttr(value); }
  Attribute operator()(int64_t value) const { return builder.getI64IntegerAttr(value); }
  Attribute operator()(double value) const {
    return builder.getF32FloatAttr(static_cast<float>(value));
  }
  Attribute operator()(const std::string &value) const { return builder.getStringAttr(value); }
  Attribute operator()(const Shape &value) const { return builder.getI64ArrayAttr(value); }
  Attribute operator()(Attribute value) const { return value; }

  Builder &builder;
};

bool isStateless(Operation *op) {
  WalkResult result = op->walk([](Operation *inner) {
    Effect effect = TfOp(inner).info()->effect;
    bool pure = effect == Effect::None || inner->getNumRegions() > 0 ||
                TfOp(inner).boolAttr("is_stateless");
    return pure ? WalkResult::advance() : WalkResult::interrupt();
  });
  return !result.wasInterrupted();
}

} // namespace

ProgramBuilder::ProgramBuilder(MLIRContext &context, Mesh defaultMesh)
    : builder(&context), module(ModuleOp::create(builder.getUnknownLoc())) {
  (*module)->setAttr(annotation::defaultMesh, builder.getStringAttr(shortText(defaultMesh)));
  builder.setInsertionPointToEnd(module->getBody());
  main = func::FuncOp::create(builder, builder.getUnknownLoc(), "main",
                              builder.getFunctionType(typeOf(DType::I32, {}), {}));
  builder.setInsertionPointToEnd(main.addEntryBlock());
}

RankedTensorType ProgramBuilder::typeOf(DType dtype, ShapeRef shape) {
  return RankedTensorType::get(shape, elementTypeOf(dtype, builder.getContext()));
}

Term ProgramBuilder::argument(const Tensor &sample, const Layout &layout) {
  argumentLayouts.push_back(layout);
  return {main.front().addArgument(typeOf(sample.dtype(), sample.shape()), main.getLoc()), sample};
}

Term ProgramBuilder::variableArgument(const Tensor &sample, const Layout &layout) {
  Term handle = argument(variableNamed(""), layout);
  write(handle.sample, sample);
  declareContents(handle, sample.dtype(), sample.shape());
  return handle;
}

Term ProgramBuilder::constant(const Tensor &value) {
  return {createConst(builder, main.getLoc(), tensorToAttr(value, builder.getContext())),
          value.rounded()};
}

TfOp ProgramBuilder::create(StringRef name, ValueRange operands, const Attrs &attrs,
                            ArrayRef<DType> dtypes) {
  SmallVector<NamedAttribute> attributes;
  for (const Attr &attr : attrs)
    attributes.emplace_back(attr.name, std::visit(AttrMaker{builder}, attr.value));
  auto types = llvm::map_to_vector(dtypes, [&](DType dtype) -> Type { return typeOf(dtype, {}); });
  if (types.empty())
    types.assign(findOp(name)->results.size(), typeOf(DType::I32, {}));
  return createOp(builder, main.getLoc(), name, types, operands, attributes);
}

Terms ProgramBuilder::emit(StringRef name, ArrayRef<Term> operands, const Attrs &attrs,
                           ArrayRef<DType> dtypes) {
  TfOp op = create(name, valuesOf(operands), attrs, dtypes);
  auto samples = llvm::map_to_vector<4>(operands, [](const Term &term) { return term.sample; });
  return typed(op, findKernel(*op.info())->run({op, samples, *this}));
}

Terms ProgramBuilder::emitGiving(StringRef name, ArrayRef<Term> operands, const Attrs &attrs,
                                 ArrayRef<Tensor> samples) {
  auto dtypes = llvm::map_to_vector(samples, [](const Tensor &sample) { return sample.dtype(); });
  return typed(create(name, valuesOf(operands), attrs, dtypes), samples);
}

Terms ProgramBuilder::typed(TfOp op, ArrayRef<Tensor> samples) {
  ++opCount;
  Terms terms;
  for (auto [result, sample] : llvm::zip_equal(op->getResults(), samples)) {
    bool passesListOn =
        sample.kind() == Kind::Variant && dtypeOf(op->getOperand(0).getType()) == DType::Variant;
    result.setType(passesListOn ? op->getOperand(0).getType()
                                : typeOf(sample.dtype(), sample.shape()));
    terms.push_back({result, sample.rounded()});
  }
  return terms;
}

Shape ProgramBuilder::shapeOf(StringRef name, ArrayRef<Tensor> operands, const Attrs &attrs) {
  TfOp op = create(name, {}, attrs, {});
  Shape shape(findKernel(*op.info())->run({op, operands, *this}).front().shape());
  op->erase();
  return shape;
}

Term ProgramBuilder::relayout(const Term &term, const Layout &layout) {
  return op("tf.Relayout", term, {{"layout", shortText(layout)}});
}

Terms ProgramBuilder::withBodies(StringRef name, ArrayRef<Term> operands, ArrayRef<Term> arguments,
                                 ArrayRef<Body> bodies, Form form) {
  OperationState state(main.getLoc(), name);
  state.addOperands(valuesOf(operands));
  Terms yielded;
  for (const Body &body : bodies) {
    OpBuilder::InsertionGuard guard(builder);
    Block *block = builder.createBlock(state.addRegion());
    Terms inner(arguments);
    for (Term &term : inner)
      term.value = block->addArgument(term.value.getType(), main.getLoc());
    yielded = body(inner);
    createOp(builder, main.getLoc(), "tf.Yield", {}, valuesOf(yielded));
  }
  state.addTypes(TypeRange(ValueRange(valuesOf(yielded))));
  Operation *op = builder.create(state);
  ++opCount;
  if (!name.ends_with("Call"))
    op->setAttr("is_stateless", builder.getBoolAttr(isStateless(op)));
  if (form == Form::Functions)
    op = outlineBodies(op, *module);
  for (auto [term, result] : llvm::zip_first(yielded, op->getResults()))
    term.value = result;
  return yielded;
}

Terms ProgramBuilder::conditional(const Term &condition, const Body &ifTrue, const Body &ifFalse,
                                  Form form) {
  return withBodies("tf.IfRegion", condition, {}, {ifTrue, ifFalse}, form);
}

Terms ProgramBuilder::selection(const Term &index, ArrayRef<Body> branches, Form form) {
  return withBodies("tf.CaseRegion", index, {}, branches, form);
}

Terms ProgramBuilder::loop(ArrayRef<Term> initial, const Body &condition, const Body &step,
                           Form form) {
  return withBodies("tf.WhileRegion", initial, initial, {condition, step}, form);
}

Terms ProgramBuilder::call(StringRef name, const Body &body) {
  return withBodies(name, {}, {}, body, Form::Functions);
}

Terms ProgramBuilder::callAgain(Terms results, function_ref<Layout(ShapeRef)> layoutFor) {
  Operation *first = results.front().value.getDefiningOp();
  IRMapping moved;
  for (Value operand : first->getOperands()) {
    if (isResource(operand.getType()))
      continue;
    ShapeRef shape = cast<TensorType>(operand.getType()).getShape();
    moved.map(operand, relayout({operand, Tensor::zeros(*dtypeOf(operand.getType()), shape)},
                                layoutFor(shape))
                           .value);
  }
  for (auto [term, result] : llvm::zip(results, builder.clone(*first, moved)->getResults()))
    term.value = result;
  return results;
}

void ProgramBuilder::declareContents(const Term &container, DType dtype, ShapeRef shape) {
  TensorType contents = typeOf(dtype, shape);
  Type element = tf_type::VariantType::get(builder.getContext(), contents);
  if (container.kind() == Kind::Resource)
    element = tf_type::ResourceType::get(builder.getContext(), contents);
  Value(container.value).setType(RankedTensorType::get({}, element));
}

void ProgramBuilder::declareDynamic(const Term &term) {
  Shape shape(term.shape());
  shape.front() = ShapedType::kDynamic;
  Value(term.value).setType(cast<RankedTensorType>(term.value.getType()).clone(shape));
}

void ProgramBuilder::addResult(const Term &term, const Layout &layout) {
  results.emplace_back(term.value, layout);
}

OwnedModule ProgramBuilder::takeModule() {
  Block &entry = main.front();
  auto returned = func::ReturnOp::create(builder, main.getLoc(),
                                         llvm::to_vector(llvm::make_first_range(results)));
  auto textAttr = [&](StringRef name, const auto &meshOrLayout) {
    return builder.getNamedAttr(name, builder.getStringAttr(shortText(meshOrLayout)));
  };
  SmallVector<DictionaryAttr> argumentAttrs = {builder.getDictionaryAttr({})};
  for (const Layout &layout : argumentLayouts) {
    if (entry.getArgument(argumentAttrs.size()).use_empty())
      entry.eraseArgument(argumentAttrs.size());
    else
      argumentAttrs.push_back(builder.getDictionaryAttr(
          {textAttr(annotation::argLayout, layout), textAttr(annotation::argMesh, layout.mesh())}));
  }
  main.setType(builder.getFunctionType(entry.getArgumentTypes(), returned.getOperandTypes()));
  main.setAllArgAttrs(argumentAttrs);
  for (auto [index, layout] : llvm::enumerate(llvm::make_second_range(results)))
    if (!layout.isEmpty())
      main.setResultAttrs(index, textAttr(annotation::defaultLayout, layout));
  return std::move(module);
}

Tensor ProgramBuilder::variableNamed(StringRef name) {
  variables.emplace_back();
  return Tensor::integer(DType::Resource, std::ssize(variables) - 1);
}

bool ProgramBuilder::isInitialized(const Tensor &handle) { return static_cast<bool>(read(handle)); }

Tensor ProgramBuilder::read(const Tensor &handle) { return variables[handle.only<int64_t>()]; }

void ProgramBuilder::write(const Tensor &handle, Tensor value) {
  variables[handle.only<int64_t>()] = std::move(value);
}

} // namespace shardcheck::recipes
