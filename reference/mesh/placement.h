#pragma once

#include "reference/mesh/device_mesh.h"
#include "reference/tensor/tensor.h"

namespace shardcheck {

/// A rectangular part of a tensor.
struct Box {
  Shape origin;
  Shape sizes;
};

/// Which part of a tensor each device of a mesh holds. The tensor is cut into a grid of tiles, and
/// any device may hold any tile, so this covers several mesh axes on one dimension and any order of
/// devices. Devices with the same tile are replicas, or hold partial sums of it.
class Placement {
public:
  /// What happens where a dimension is no multiple of its number of tiles.
  enum class Fit : uint8_t {
    /// That is a fault.
    Even,
    /// All buffers have the size of the first tile, and the last ones end in padding. Padding is
    /// poison: it may hold anything, and must not reach a result.
    Padded,
    /// Each tile has the size that its holders give it.
    Ragged,
  };
  static constexpr int64_t noTile = -1;

  struct Parts {
    DeviceMesh mesh;
    /// The number of tiles along each dimension of the tensor.
    Shape tiles;
    /// For each device, the row-major number of its tile, or `noTile`.
    std::vector<int64_t> tileOf;
    /// Empty, or for each device which term of its tile's sum it holds, counted from 0.
    std::vector<int64_t> termOf;
    Fit fit = Fit::Even;
    /// The shape of the whole tensor if it is padded, as its buffers cannot tell.
    Shape paddedWhole;
    /// For people: the mesh axes that cut each dimension, empty where none do, and all in one text
    /// such as `x,*`.
    std::vector<std::string> axisNames;
    std::string description;
    /// If the placement names the axes of the mesh, and the mesh itself does not: `x=2,y=2`.
    std::string meshDescription;
  };

  /// The empty placement, which says nothing: whoever has the tensor has it whole.
  Placement() = default;
  explicit Placement(Parts parts);
  static Placement replicated(DeviceMesh mesh, int64_t rank);

  bool isEmpty() const { return !data; }
  DeviceMesh mesh() const { return data ? data->mesh : DeviceMesh(); }
  Fit fit() const { return data ? data->fit : Fit::Even; }
  int64_t rank() const { return data ? std::ssize(data->tiles) : 0; }
  int64_t numTiles(int64_t axis) const { return axis < rank() ? data->tiles[axis] : 1; }
  /// Whether there is more than one tile. If not, the placement fits a tensor of any rank.
  bool isSplit() const { return data && data->isSplit; }
  /// How many partial sums make up a tile.
  int64_t numTerms() const { return data ? data->numTerms : 1; }
  llvm::ArrayRef<std::string> axisNames() const;
  std::string describe() const { return data ? data->description : ""; }
  std::string describeMesh() const {
    return data && !data->meshDescription.empty() ? data->meshDescription : mesh().describe();
  }

  bool holdsTile(int64_t device) const { return !data || data->tileOf[device] != noTile; }
  /// The index of a device's tile in the grid.
  Shape tileIndexOf(int64_t device) const;
  int64_t termOf(int64_t device) const { return numTerms() > 1 ? data->termOf[device] : 0; }
  /// The first device with the same tile, or with any tile if this one has none.
  int64_t firstHolderOf(int64_t device) const { return data ? data->firstHolder[device] : 0; }

  /// The shape of each device's buffer. Faults unless the placement fits the tensor.
  Shape bufferShape(ShapeRef whole) const;
  /// The inverse. A placement of another rank splits nothing.
  Shape wholeShape(ShapeRef buffer) const;
  /// The part of the tensor that a device holds, at the start of its buffer.
  Box boxOf(ShapeRef whole, int64_t device) const;
  /// A device's buffer: its tile or its term of that, with poison in all that is left over.
  Tensor bufferOf(const Tensor &whole, int64_t device) const;

  /// The same parts on the same devices, whatever they are called.
  bool operator==(const Placement &other) const;

private:
  struct Data : Parts {
    bool isSplit = false;
    int64_t numTerms = 1;
    std::vector<int64_t> firstHolder;
  };
  std::shared_ptr<const Data> data;
};

} // namespace shardcheck
