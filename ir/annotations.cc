#include "ir/annotations.h"

#include "ir/dialects.h"
#include "ir/error.h"

using namespace mlir;

namespace shardcheck {
namespace {

template <typename T> FailureOr<T> reportedAt(Location loc, llvm::Expected<T> value) {
  if (!value)
    return emitError(loc, llvm::toString(value.takeError()));
  return std::move(*value);
}

} // namespace

llvm::Expected<Layout> layoutFromAttr(Attribute attr) {
  if (!attr)
    return Layout();
  if (auto layout = dyn_cast<dtensor::LayoutAttr>(attr))
    return layout.getValue();
  auto text = dyn_cast<StringAttr>(attr);
  if (!text)
    return makeError("expected a layout string, but got {0}", attr);
  if (text.empty())
    return Layout();

  auto *dialect = attr.getContext()->getOrLoadDialect<dtensor::DTensorDialect>();
  std::scoped_lock lock(dialect->layoutCacheMutex);
  Attribute &known = dialect->layoutOfString[text];
  if (!known) {
    llvm::Expected<Layout> layout = Layout::parse(text);
    if (!layout)
      return layout;
    known = dtensor::LayoutAttr::get(attr.getContext(), *layout);
  }
  return cast<dtensor::LayoutAttr>(known).getValue();
}

FailureOr<Layout> layoutFromAttr(Attribute attr, Location loc) {
  return reportedAt(loc, layoutFromAttr(attr));
}

llvm::Expected<Mesh> meshFromAttr(Attribute attr) {
  if (!attr)
    return Mesh();
  if (auto mesh = dyn_cast<dtensor::MeshAttr>(attr))
    return mesh.getValue();
  auto text = dyn_cast<StringAttr>(attr);
  if (!text)
    return makeError("expected a mesh string, but got {0}", attr);
  return text.empty() ? Mesh() : Mesh::parse(text);
}

FailureOr<Mesh> meshFromAttr(Attribute attr, Location loc) {
  return reportedAt(loc, meshFromAttr(attr));
}

StringAttr layoutToString(MLIRContext *context, const Layout &layout) {
  auto *dialect = context->getOrLoadDialect<dtensor::DTensorDialect>();
  Attribute key = dtensor::LayoutAttr::get(context, layout);
  std::scoped_lock lock(dialect->layoutCacheMutex);
  Attribute &text = dialect->stringOfLayout[key];
  if (!text)
    text = StringAttr::get(context, layout.str());
  return cast<StringAttr>(text);
}

void setResultLayouts(Operation *op, ArrayRef<Layout> layouts) {
  SmallVector<Attribute> strings;
  for (const Layout &layout : layouts)
    strings.push_back(layoutToString(op->getContext(), layout));
  op->setDiscardableAttr(annotation::layout, ArrayAttr::get(op->getContext(), strings));
}

Layout recordedLayout(Value value) {
  auto result = dyn_cast<OpResult>(value);
  if (!result)
    return {};
  auto strings =
      dyn_cast_or_null<ArrayAttr>(result.getOwner()->getDiscardableAttr(annotation::layout));
  // TensorFlow leaves a stale list on an op whose results have changed.
  if (!strings || strings.size() != result.getOwner()->getNumResults())
    return {};
  return llvm::expectedToOptional(layoutFromAttr(strings[result.getResultNumber()]))
      .value_or(Layout());
}

} // namespace shardcheck
