#include "ir/annotations.h"

#include "ir/dialects.h"
#include "support/error.h"

using namespace mlir;

namespace shardcheck {
namespace {

template <typename T> FailureOr<T> reportedAt(Location loc, llvm::Expected<T> value) {
  if (!value)
    return emitError(loc, llvm::toString(value.takeError()));
  return std::move(*value);
}

template <typename Attr, typename T> llvm::Expected<T> parsedOnce(StringAttr text) {
  auto *dialect = text.getContext()->getOrLoadDialect<dtensor::DTensorDialect>();
  std::scoped_lock lock(dialect->stringCacheMutex);
  Attribute &known = dialect->valueOfString[text];
  if (!isa_and_nonnull<Attr>(known)) {
    llvm::Expected<T> value = T::parse(text);
    if (!value)
      return value;
    known = Attr::get(text.getContext(), *value);
  }
  return cast<Attr>(known).getValue();
}

template <typename Attr> StringAttr printedOnce(Attr attr) {
  auto &dialect = cast<dtensor::DTensorDialect>(attr.getDialect());
  std::scoped_lock lock(dialect.stringCacheMutex);
  Attribute &text = dialect.stringOfValue[attr];
  if (!text)
    text = StringAttr::get(attr.getContext(), attr.getValue().str());
  return cast<StringAttr>(text);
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

  return parsedOnce<dtensor::LayoutAttr, Layout>(text);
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
  return text.empty() ? Mesh() : parsedOnce<dtensor::MeshAttr, Mesh>(text);
}

FailureOr<Mesh> meshFromAttr(Attribute attr, Location loc) {
  return reportedAt(loc, meshFromAttr(attr));
}

StringAttr layoutToString(MLIRContext *context, const Layout &layout) {
  return printedOnce(dtensor::LayoutAttr::get(context, layout));
}

StringAttr meshToString(MLIRContext *context, Mesh mesh) {
  return printedOnce(dtensor::MeshAttr::get(context, mesh));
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
