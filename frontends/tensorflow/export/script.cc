#include "frontends/tensorflow/export/script.h"

#include "frontends/tensorflow/export/python_text.h"
#include "frontends/tensorflow/export/translator.h"
#include "frontends/tensorflow/signature.h"
#include "ir/annotations.h"
#include "support/error.h"
#include "support/literals.h"

namespace shardcheck {
namespace {

constexpr llvm::StringLiteral preamble =
    R"("""Runs one program on DTensor and unsharded, and exits with 1 if the two differ."""
import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor
)";

constexpr llvm::StringLiteral runner = R"(

def shards(value, layout):
    """The part of an array that each device holds."""
    sizes = {name: layout.mesh.dim_size(name) for name in layout.mesh.dim_names}
    for point in np.ndindex(*sizes.values()):
        part = np.asarray(value.numpy(), value.dtype.as_numpy_dtype)
        for name, index in zip(sizes, point):
            if name in layout.sharding_specs:
                part = np.split(part, sizes[name], layout.sharding_specs.index(name))[index]
        yield part


def run(function, arguments):
    results = function(*arguments)
    return results + [a.read_value() for a in arguments if isinstance(a, tf.Variable)]


def run_unsharded(compile=lambda function: function):
    return run(compile(lambda *args: program(lambda value, *_, **__: value, *args)),
               [tf.Variable(value) if mutable else value for value, _, _, mutable in inputs()])


def mesh(index):
    name, dims, devices, first_id = MESHES[index]
    made = dtensor.create_mesh(dims, name, [f"CPU:{n}" for n in devices])
    if first_id == 0:
        return made
    ids = made.global_device_ids() + first_id
    return dtensor.Mesh(made.dim_names, ids.reshape(made.shape()), ids.ravel().tolist(),
                        made.local_devices(), name)


def layout(specs, index):
    return dtensor.Layout([spec or dtensor.UNSHARDED for spec in specs], mesh(index))


@tf.function(autograph=False)
def sharded_program(*args):
    def relayout(value, specs=None, index=0, like=None):
        if like is not None:
            return dtensor.relayout_like(value, like)
        return dtensor.relayout(value, layout(specs, index))

    return program(relayout, *args)


def run_sharded():
    def place(value, specs, index, mutable):
        parts = [tf.constant(part, value.dtype) for part in shards(value, layout(specs, index))]
        packed = dtensor.pack(parts, layout(specs, index))
        return dtensor.DVariable(packed) if mutable else packed

    arguments = [place(*row) for row in inputs()]
    with dtensor.default_mesh(mesh(0)):
        return run(sharded_program, arguments)


def close(got, want, dtype):
    if got.shape != want.shape or not (dtype.is_floating or dtype.is_complex):
        return np.array_equal(got, want)
    got, want = got.astype(complex), want.astype(complex)
    tolerance = {2: 3e-2, 4: 1e-4, 8: 1e-10}[dtype.real_dtype.size]
    scale = np.abs(want[np.isfinite(want)]).max(initial=1)
    return np.allclose(got, want, 0, tolerance * scale, equal_nan=True)


def main():
    count = 1 + max(max(devices) for _, _, devices, _ in MESHES)
    tf.config.set_logical_device_configuration(
        tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * count)
    differs = False
    for index, (want, got) in enumerate(zip(run_unsharded(), run_sharded())):
        placed = dtensor.fetch_layout(got)
        print(f"output {index}, sharded {placed.sharding_specs}")
        for device, (part, piece) in enumerate(zip(dtensor.unpack(got), shards(want, placed))):
            part = np.asarray(part.numpy(), piece.dtype)
            same = close(part, piece, want.dtype)
            differs |= not same
            print(f"  device {device}: unsharded {piece.tolist()}, DTensor {part.tolist()}",
                  "" if same else "DIFFERENT")
    return int(differs)


if __name__ == "__main__":
    sys.exit(main())
)";

/// The imports that only some programs need.
std::string importsFor(llvm::StringRef program) {
  std::string imports;
  if (program.contains("gen_xla_ops."))
    imports += "from tensorflow.compiler.tf2xla.ops import gen_xla_ops\n";
  if (program.contains("context.anonymous_name"))
    imports += "from tensorflow.python.eager import context\n";
  return imports;
}

llvm::ArrayRef<std::string> namedDevices(Mesh mesh) {
  const MeshParts &parts = mesh.parts();
  return parts.globalDevices.empty() ? parts.localDevices : parts.globalDevices;
}

/// Each device of the program, of whatever type, becomes a logical CPU. They keep their order, by
/// which collectives rank them.
std::string meshTable(llvm::ArrayRef<Mesh> meshes) {
  auto orderOf = [](llvm::StringRef name) {
    auto [kind, number] = name.rsplit(':');
    return std::tuple(kind, number.size(), number);
  };
  std::set<decltype(orderOf(""))> cpus;
  for (Mesh mesh : meshes)
    for (const std::string &device : namedDevices(mesh))
      cpus.insert(orderOf(device));
  std::string text = "\n# Each mesh's name, dimensions, devices and first global id.\nMESHES = [\n";
  for (Mesh mesh : meshes) {
    const MeshParts &parts = mesh.parts();
    Shape devices;
    for (const std::string &device : namedDevices(mesh))
      devices.push_back(std::distance(cpus.begin(), cpus.find(orderOf(device))));
    if (std::ssize(devices) != mesh.numDevices() || mesh.isSingleDevice())
      throw Unsupported("the mesh " + mesh.describe() + ", which is not a grid in one process,");
    auto dims = llvm::map_to_vector(mesh.dims(), [](const MeshDim &dim) {
      return "(" + pythonString(dim.name) + ", " + llvm::itostr(dim.size) + ")";
    });
    text += llvm::formatv("    ({0}, {1}, {2}, {3}),\n", pythonString(parts.name),
                          python::list(dims), python::shape(devices), parts.globalIds.front());
  }
  return text + "]\n";
}

std::string inputTable(const Signature &signature, const NamedTensors &inputs,
                       python::Translator &translator) {
  std::string text =
      "\n\ndef inputs():\n"
      "    \"\"\"Each argument's value, specs and mesh, and whether it is a variable.\"\"\"\n"
      "    return [\n";
  for (const DTensorPort &port : dtensorSignatureOf(signature).arguments) {
    auto found = inputs.find(port.name);
    if (found == inputs.end() || !found->second)
      throw Unsupported("the argument " + port.name + ", which has no value,");
    const Tensor &value = found->second;
    bool isPlaced = !port.layout.isEmpty() && port.layout.rank() == value.rank();
    text += llvm::formatv("        ({0}, {1}, {2}),\n", python::constant(value),
                          isPlaced ? translator.placement(port.layout)
                                   : python::shape(Shape(value.rank(), -1)) + ", 0",
                          port.isVariable ? "True" : "False");
  }
  return text + "    ]\n";
}

} // namespace

llvm::Expected<std::string> writeDTensorScript(const Program &program, const NamedTensors &inputs) {
  const Signature &signature = program.signature();
  if (signature.isPerDevice)
    return makeError("only a global program can be exported, and this one is already expanded");
  llvm::Expected<Mesh> defaultMesh =
      meshFromAttr(program.module()->getAttr(annotation::defaultMesh));
  if (!defaultMesh)
    return defaultMesh.takeError();
  try {
    python::Translator translator(*defaultMesh);
    std::string table = inputTable(signature, inputs, translator);
    std::string function = translator.program(signature.entry, signature.takesDeviceId);
    if (translator.meshes().empty())
      return makeError("the program names no mesh");
    std::string note = program.hasRandomOps()
                           ? "# DTensor draws other random numbers for each shard, by design.\n"
                           : "";
    return preamble.str() + importsFor(function) + meshTable(translator.meshes()) + "\n\n" + note +
           function + table + runner.str();
  } catch (const Fault &fault) {
    return makeError("{0} cannot be exported", fault.what());
  }
}

} // namespace shardcheck
