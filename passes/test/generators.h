#pragma once

#include "passes/support/device_grid.h"

#include <rapidcheck.h>

// Draws for properties; they work only inside one.
namespace shardcheck::passes::test {

/// Of rank 1 to 3, with sizes 1 to 4.
inline Mesh anyMesh() {
  std::vector<MeshDim> dims = {{"x"}, {"y"}, {"z"}};
  dims.resize(*rc::gen::element(1, 2, 3));
  for (MeshDim &dim : dims)
    dim.size = *rc::gen::element(2, 1, 3, 4);
  return Mesh::grid(dims);
}

/// A valid layout; a request may hold `any`.
inline Layout anyLayout(Mesh mesh, int64_t rank, bool isRequest = false) {
  Specs specs(rank);
  for (Spec &spec : specs)
    if (isRequest && *rc::gen::arbitrary<bool>())
      spec = Spec::any();
  for (Spec dim : allDimensions(mesh))
    if (int64_t axis = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<int64_t>(-1, rank));
        axis >= 0)
      specs[axis] = dim;
  return {mesh, specs};
}

} // namespace shardcheck::passes::test
