#include "shardcheck/support/limits.h"

#include "mlir/IR/Dialect.h"

namespace shardcheck {
namespace {

/// A dialect is how MLIR lets a context own an object.
class LimitsDialect final : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LimitsDialect)
  explicit LimitsDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<LimitsDialect>()) {}
  static constexpr llvm::StringLiteral getDialectNamespace() { return "shardcheck_limits"; }

  Limits limits;
};

} // namespace

const Limits &limitsOf(mlir::MLIRContext *context) {
  static const Limits defaults;
  const auto *holder = context->getLoadedDialect<LimitsDialect>();
  return holder ? holder->limits : defaults;
}

void setLimits(mlir::MLIRContext &context, const Limits &limits) {
  context.getOrLoadDialect<LimitsDialect>()->limits = limits;
}

} // namespace shardcheck
