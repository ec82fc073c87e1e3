#include "reference/interpreter/signature.h"

#include "support/error.h"

namespace shardcheck {
namespace {

std::optional<Tensor> convertTo(DType dtype, const Tensor &array) {
  if (kindOf(dtype) != array.kind())
    return std::nullopt;
  Tensor converted = array.retagged(dtype).rounded();
  if (array.kind() != Kind::Integer)
    return converted;
  bool changesSign = isUnsigned(dtype) != isUnsigned(array.dtype()) &&
                     llvm::any_of(array.ints(), [](int64_t n) { return n < 0; });
  if (changesSign || converted.ints() != array.ints())
    return std::nullopt;
  return converted;
}

} // namespace

bool Port::admits(ShapeRef actual) const {
  return !shape || std::ranges::equal(*shape, actual, [](int64_t wanted, int64_t size) {
    return wanted < 0 || wanted == size;
  });
}

std::string Port::typeText() const {
  if (!dtype)
    return "a tensor of any type";
  return shape ? spellType(*dtype, *shape) : "tensor<*x" + nameOf(*dtype).str() + ">";
}

bool Signature::uses(const Port &argument) const {
  return argument.isReadIndirectly ||
         !mlir::func::FuncOp(entry).getArgument(argument.position).use_empty();
}

llvm::Expected<NamedTensors> fitInputs(const Signature &signature, const NamedTensors &arrays) {
  llvm::StringMap<const Port *> ports;
  for (const Port &port : signature.arguments)
    ports[port.name] = &port;
  NamedTensors inputs;
  for (const auto &[name, array] : arrays) {
    const Port *port = ports.lookup(name);
    if (!port && signature.arguments.empty())
      return makeError("there is an array '{0}', but the program takes no inputs", name);
    if (!port)
      return makeError("there is an array '{0}', but the program's inputs are named {1} to {2}",
                       name, signature.arguments.front().name, signature.arguments.back().name);
    std::optional<Tensor> value = convertTo(port->dtype.value_or(array.dtype()), array);
    if (!value || !port->admits(array.shape()))
      return makeError("{0} must be {1}, but the array is {2}{3}", name, port->typeText(),
                       port->spellType(array.dtype(), array.shape()),
                       !value && array.kind() == kindOf(port->dtype.value_or(array.dtype()))
                           ? ", with values out of range"
                           : "");
    inputs[name] = *value;
  }
  return inputs;
}

} // namespace shardcheck
