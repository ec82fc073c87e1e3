#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/Support/FormatVariadic.h"

#include <stdexcept>

namespace shardcheck {

/// Operands or attributes on which an op is not defined. Kernels throw it, and the classes below,
/// so that each is as short as its definition. The interpreter turns it into a value.
class Fault : public std::runtime_error {
public:
  using runtime_error::runtime_error;
};

/// Something valid that the interpreter cannot run.
class Unsupported : public Fault {
public:
  using Fault::Fault;
};

/// `Precise` elements in a kernel that is written for doubles; see `OpSemantics::runPrecisely`.
class NeedsDoubles : public Unsupported {
public:
  NeedsDoubles() : Unsupported("the op cannot run in binary128") {}
};

/// Something that the user has not allowed.
class Refused : public Fault {
public:
  using Fault::Fault;
};

/// Work past one of the `Limits`.
class LimitExceeded : public Refused {
public:
  LimitExceeded(const Limit &limit, const std::string &amount)
      : Refused(limit.exceededBy(amount)) {}
};

/// Throws a `Fault` whose message is formatted as by `llvm::formatv`.
template <typename... Args> [[noreturn]] void fault(const char *format, Args &&...args) {
  throw Fault(llvm::formatv(format, std::forward<Args>(args)...).str());
}

/// Faults unless the condition holds. The arguments are evaluated either way: keep them cheap.
template <typename... Args> void require(bool condition, const char *format, Args &&...args) {
  if (!condition) [[unlikely]]
    fault(format, std::forward<Args>(args)...);
}

} // namespace shardcheck
