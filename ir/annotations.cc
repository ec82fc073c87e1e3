#include "ir/annotations.h"

#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"
#include "support/error.h"
#include "support/source.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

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
    llvm::Expected<T> value = T::parse(text, limitsOf(text.getContext()).devices);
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

std::optional<Layout> asLayout(Attribute attr) {
  return llvm::expectedToOptional(layoutFromAttr(attr));
}

std::optional<Mesh> asMesh(Attribute attr) { return llvm::expectedToOptional(meshFromAttr(attr)); }

llvm::Error verifyAnnotations(Operation *module) {
  using namespace annotation;
  // Most ops share their attributes with others.
  llvm::SmallPtrSet<const void *, 32> seen;
  std::string fault;
  auto verify = [&](Attribute attr, bool isMesh, Location loc) {
    auto list = dyn_cast_if_present<ArrayAttr>(attr);
    for (Attribute each : list ? list.getValue() : ArrayRef(attr))
      if (llvm::Error error =
              isMesh ? meshFromAttr(each).takeError() : layoutFromAttr(each).takeError()) {
        std::string message = llvm::toString(std::move(error));
        if (fault.empty())
          fault = placeInFile(loc) + ": " + message;
      }
  };
  auto verifyAll = [&](DictionaryAttr attrs, Location loc) {
    if (!attrs || !seen.insert(attrs.getAsOpaquePointer()).second)
      return;
    for (NamedAttribute attr : attrs) {
      StringRef name = attr.getName();
      bool isMesh = name == mesh || name == argMesh || name == defaultMesh;
      bool isList = name == layout || name == inferredResourceLayouts;
      if (!isList && isa<ArrayAttr>(attr.getValue()) &&
          (isMesh || name == argLayout || name == defaultLayout) && fault.empty())
        fault = placeInFile(loc) + ": " + name.str() + " must be a string";
      else if (isMesh || isList || name == argLayout || name == defaultLayout)
        verify(attr.getValue(), isMesh, loc);
    }
  };
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    verifyAll(op->getRawDictionaryAttrs(), op->getLoc());
    if (const OpInfo *info = TfOp(op).info(); info && info->family == "relayout") {
      verify(op->getAttr("layout"), /*isMesh=*/false, op->getLoc());
      verify(op->getAttr("mesh"), /*isMesh=*/true, op->getLoc());
    } else if (auto function = dyn_cast<FunctionOpInterface>(op)) {
      for (unsigned position = 0; position < function.getNumArguments(); ++position)
        verifyAll(function.getArgAttrDict(position),
                  function.isExternal() ? op->getLoc() : function.getArgument(position).getLoc());
      for (unsigned position = 0; position < function.getNumResults(); ++position)
        verifyAll(function.getResultAttrDict(position), op->getLoc());
    }
  });
  return fault.empty() ? llvm::Error::success() : makeError("{0}", fault);
}

Layout verifiedLayout(Attribute attr) { return llvm::cantFail(layoutFromAttr(attr)); }
Mesh verifiedMesh(Attribute attr) { return llvm::cantFail(meshFromAttr(attr)); }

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

llvm::Expected<Layout> readRecordedLayout(Value value) {
  auto result = dyn_cast<OpResult>(value);
  if (!result)
    return Layout();
  auto strings =
      dyn_cast_or_null<ArrayAttr>(result.getOwner()->getDiscardableAttr(annotation::layout));
  // TensorFlow leaves a stale list on an op whose results have changed.
  if (!strings || strings.size() != result.getOwner()->getNumResults())
    return Layout();
  return layoutFromAttr(strings[result.getResultNumber()]);
}

FailureOr<Layout> recordedLayoutOrReport(Value value) {
  return reportedAt(value.getLoc(), readRecordedLayout(value));
}

Layout recordedLayout(Value value) { return llvm::cantFail(readRecordedLayout(value)); }

} // namespace shardcheck
