#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include "ir/tf_type_dialect.cc.inc"
#define GET_TYPEDEF_CLASSES
#include "ir/tf_type_typedef.cc.inc"
#define GET_ATTRDEF_CLASSES
#include "ir/tf_type_attrdef.cc.inc"

using namespace mlir;

namespace shardcheck::tf_type {

void TfTypeDialect::initialize() {
  addTypes<StringType, ResourceType, VariantType>();
  addAttributes<ShapeAttr, FuncAttr>();
}

Attribute ShapeAttr::parse(AsmParser &parser, Type) {
  SmallVector<int64_t> shape;
  if (parser.parseLess())
    return {};
  bool unranked = succeeded(parser.parseOptionalStar());
  if ((!unranked &&
       parser.parseDimensionList(shape, /*allowDynamic=*/true, /*withTrailingX=*/false)) ||
      parser.parseGreater())
    return {};
  return get(parser.getContext(), shape, unranked);
}

void ShapeAttr::print(AsmPrinter &printer) const {
  printer << (getUnranked() ? "<*" : "<");
  printer.printDimensionList(getShape());
  printer << ">";
}

} // namespace shardcheck::tf_type
