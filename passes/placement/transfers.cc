#include "passes/placement/transfers.h"

#include "passes/support/types.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::passes {

Operation *createSend(OpBuilder &builder, Location loc, Value value, StringRef key, Mesh target) {
  return createOp(builder, loc, "tf.DTensorSend", {}, value,
                  {{"key", builder.getStringAttr(key)},
                   {"target_mesh", builder.getAttr<dtensor::MeshAttr>(target)}});
}

Operation *createReceive(OpBuilder &builder, Location loc, Type type, StringRef key, Mesh target) {
  return createOp(builder, loc, "tf.DTensorRecv", type, {},
                  {{"key", builder.getStringAttr(key)},
                   {"mesh", builder.getAttr<dtensor::MeshAttr>(target)},
                   {"shape", shapeAttrOf(type)}});
}

} // namespace shardcheck::passes
