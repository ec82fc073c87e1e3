#pragma once

#include "shardcheck/support/limits.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shardcheck {

/// One named axis of a mesh.
struct MeshDim {
  std::string name;
  int64_t size = 1;
};

/// Everything that a mesh string says.
struct MeshParts {
  std::string name;
  std::vector<MeshDim> dims;
  std::vector<int64_t> globalIds;
  std::vector<int64_t> localIds;
  std::vector<std::string> localDevices;
  std::vector<std::string> globalDevices;
  bool useXlaSpmd = false;
  /// The whole mesh is `localDevices[0]`, and it prints as that name.
  bool singleDevice = false;
};

/// A grid of devices, laid out row-major. Meshes are interned, so copies and comparisons cost a
/// pointer.
class Mesh {
public:
  /// The empty mesh, `empty_mesh`.
  Mesh();

  /// Reads any of TensorFlow's mesh strings. The error says what is wrong with it.
  static llvm::Expected<Mesh> parse(llvm::StringRef text, const Limit &limit = Limits().devices);
  /// Checks the parts as `parse` does.
  static llvm::Expected<Mesh> fromParts(MeshParts parts, const Limit &limit = Limits().devices);
  /// The mesh `NAME|DIMS|*TYPE`. The dimensions must be valid.
  static Mesh grid(llvm::ArrayRef<MeshDim> dims, llvm::StringRef deviceType = "CPU",
                   llvm::StringRef name = "");

  const MeshParts &parts() const { return storage->parts; }
  /// The long form, which `parse` reads back to this mesh.
  const std::string &str() const { return storage->text; }
  /// A short form for people: `x=2,y=2`, with the name and any device type but CPU.
  std::string describe() const;

  bool isEmpty() const { return numDevices() == 0; }
  bool isSingleDevice() const { return parts().singleDevice; }
  bool usesXlaSpmd() const { return parts().useXlaSpmd; }
  llvm::ArrayRef<MeshDim> dims() const { return parts().dims; }
  int64_t rank() const { return std::ssize(parts().dims); }
  int64_t numDevices() const { return std::ssize(parts().globalIds); }
  /// `CPU`, `GPU` or `TPU`; empty if the mesh names no device.
  llvm::StringRef deviceType() const { return storage->deviceType; }

  /// The position of a dimension, if the mesh has it.
  std::optional<int64_t> dimIndex(llvm::StringRef name) const;
  /// The size of a dimension; 1 for any other name, such as `unsharded`.
  int64_t dimSize(llvm::StringRef name) const;

  bool operator==(const Mesh &) const = default;
  friend llvm::hash_code hash_value(Mesh mesh) { return llvm::hash_value(mesh.storage); }

private:
  struct Storage {
    MeshParts parts;
    std::string text;
    std::string deviceType;
  };
  explicit Mesh(const Storage *storage) : storage(storage) {}

  const Storage *storage;
};

} // namespace shardcheck
