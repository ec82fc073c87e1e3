#include "frontends/hlo/listing/geometry.h"

#include "reference/tensor/fault.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::listing {
namespace {

struct WindowField {
  StringRef key;
  int64_t WindowAxis::*first;
  int64_t WindowAxis::*second = nullptr;
};
constexpr WindowField windowFields[] = {{"size", &WindowAxis::size},
                                        {"stride", &WindowAxis::stride},
                                        {"pad", &WindowAxis::low, &WindowAxis::high},
                                        {"lhs_dilate", &WindowAxis::baseDilation},
                                        {"rhs_dilate", &WindowAxis::windowDilation},
                                        {"rhs_reversal", &WindowAxis::reversal}};

std::string spellField(const WindowField &field, ArrayRef<WindowAxis> window) {
  auto spell = [&](const WindowAxis &axis) {
    return llvm::itostr(axis.*field.first) +
           (field.second ? "_" + llvm::itostr(axis.*field.second) : "");
  };
  return field.key.str() + "=" + llvm::join(llvm::map_range(window, spell), "x");
}

/// The two or three numbers of each dimension, with the third filled in.
std::vector<Shape> readTriples(StringRef text, char separator, int64_t third) {
  std::vector<Shape> triples;
  for (StringRef part : llvm::split(text, separator))
    if (Shape numbers = integersIn(part); numbers.size() >= 2) {
      numbers.resize(3, third);
      triples.push_back(numbers);
    }
  return triples;
}

} // namespace

int64_t WindowAxis::count(int64_t length) const {
  require(size > 0 && stride > 0 && baseDilation > 0 && windowDilation > 0, "a bad window");
  int64_t room =
      PaddingAxis{low, high, baseDilation - 1}.padded(length) - (((size - 1) * windowDilation) + 1);
  return room < 0 ? 0 : (room / stride) + 1;
}

std::vector<WindowAxis> readWindow(StringRef text) {
  std::vector<WindowAxis> window;
  for (StringRef part : llvm::split(text.trim("{}"), ' '))
    for (const WindowField &field : windowFields) {
      if (part.split('=').first != field.key)
        continue;
      Shape numbers = integersIn(part);
      size_t each = field.second ? 2 : 1;
      window.resize(std::max(window.size(), numbers.size() / each));
      for (size_t axis = 0; axis < numbers.size() / each; ++axis) {
        window[axis].*field.first = numbers[axis * each];
        if (field.second)
          window[axis].*field.second = numbers[(axis * each) + 1];
      }
    }
  return window;
}

std::string spellWindow(ArrayRef<WindowAxis> window) {
  std::vector<WindowAxis> neutral(window.size());
  std::vector<std::string> fields;
  for (const WindowField &field : windowFields)
    if (std::string text = spellField(field, window);
        !window.empty() && (field.key == "size" || text != spellField(field, neutral)))
      fields.push_back(text);
  return "{" + llvm::join(fields, " ") + "}";
}

std::vector<PaddingAxis> readPadding(StringRef text) {
  std::vector<PaddingAxis> padding;
  for (const Shape &numbers : readTriples(text, 'x', 0))
    padding.push_back({numbers[0], numbers[1], numbers[2]});
  return padding;
}

std::string spellPadding(ArrayRef<PaddingAxis> padding) {
  auto spell = [](const PaddingAxis &axis) {
    return joined({axis.low, axis.high, axis.interior}, "_");
  };
  return llvm::join(llvm::map_range(padding, spell), "x");
}

std::vector<SliceAxis> readSlice(StringRef text) {
  std::vector<SliceAxis> slice;
  for (const Shape &numbers : readTriples(text, ',', 1))
    slice.push_back({numbers[0], numbers[1], numbers[2]});
  return slice;
}

std::string spellSlice(ArrayRef<SliceAxis> slice) {
  auto spell = [](const SliceAxis &axis) {
    return "[" + joined({axis.start, axis.limit}, ":") +
           (axis.stride == 1 ? "" : ":" + llvm::itostr(axis.stride)) + "]";
  };
  return "{" + llvm::join(llvm::map_range(slice, spell), ", ") + "}";
}

} // namespace shardcheck::hlo::listing
