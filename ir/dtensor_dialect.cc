#include "shardcheck/ir/dialects.h"

#include "mlir/IR/DialectImplementation.h"

#include "ir/dtensor_dialect.cc.inc"
#define GET_ATTRDEF_CLASSES
#include "ir/dtensor_attrdef.cc.inc"

using namespace mlir;

namespace shardcheck::dtensor {
namespace {

template <typename Attr, typename Value>
Attribute attrOrError(DialectAsmParser &parser, llvm::Expected<Value> value) {
  if (value)
    return Attr::get(parser.getContext(), *value);
  parser.emitError(parser.getNameLoc(), llvm::toString(value.takeError()));
  return {};
}

} // namespace

void DTensorDialect::initialize() { addAttributes<MeshAttr, LayoutAttr>(); }

// The bodies are not MLIR tokens, so they are taken as text.
Attribute DTensorDialect::parseAttribute(DialectAsmParser &parser, Type) const {
  auto [keyword, body] = parser.getFullSymbolSpec().split('<');
  body.consume_back(">");
  if (keyword == "mesh")
    return attrOrError<MeshAttr>(parser, Mesh::parse(body, limitsOf(getContext()).devices));
  if (keyword == "layout")
    return attrOrError<LayoutAttr>(parser, Layout::parse(body, limitsOf(getContext()).devices));
  parser.emitError(parser.getNameLoc(), "expected #dtensor.mesh<…> or #dtensor.layout<…>");
  return {};
}

void DTensorDialect::printAttribute(Attribute attr, DialectAsmPrinter &printer) const {
  if (auto mesh = dyn_cast<MeshAttr>(attr))
    printer << "mesh<" << mesh.getValue().str() << ">";
  else
    printer << "layout<" << cast<LayoutAttr>(attr).getValue().str() << ">";
}

} // namespace shardcheck::dtensor
