#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> imageOps() {
  static constexpr OpRow rows[] = {
      {"AdjustContrastv2(images, contrast_factor) -> output"},
      {"AdjustSaturation(images, scale) -> output"},
      {"EncodePng(image) {compression: int = -1} -> contents", Effect::None,
       "its bytes depend on the version of the PNG library"},
      {"ResizeBilinear(images, size) {align_corners: bool = false, half_pixel_centers: bool = "
       "false} -> resized_images"},
      {"ResizeBilinearGrad(grads, original_image) {align_corners: bool = false, "
       "half_pixel_centers: bool = false} -> output"},
      {"ResizeNearestNeighbor(images, size) {align_corners: bool = false, half_pixel_centers: bool "
       "= false} -> resized_images"},
      {"ResizeNearestNeighborGrad(grads, size) {align_corners: bool = false, half_pixel_centers: "
       "bool = false} -> output"},
  };
  return rows;
}

} // namespace shardcheck
