#include "frontends/hlo/edits/edits.h"
#include "frontends/hlo/listing/geometry.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace shardcheck::hlo::edits {
namespace {

using llvm::StringRef;

/// The default first, and then one step towards it.
Shape stepsTowards(int64_t plain, int64_t value) {
  if (std::abs(value - plain) <= 1)
    return Shape(value != plain, plain);
  return {plain, value + (value < plain ? 1 : -1)};
}

/// The texts of an attribute with one of its dimensions, or one number of that, made plainer.
template <typename Axis>
std::vector<std::string> plainerAxes(const std::vector<Axis> &axes, llvm::ArrayRef<Axis> plain,
                                     std::initializer_list<int64_t Axis::*> fields,
                                     std::string (*spell)(llvm::ArrayRef<Axis>)) {
  std::vector<std::string> texts;
  for (size_t index = 0; index < std::min(axes.size(), plain.size()); ++index) {
    std::vector<Axis> changed = axes;
    changed[index] = plain[index];
    if (spell(changed) != spell(axes))
      texts.push_back(spell(changed));
    for (int64_t Axis::*field : fields)
      for (int64_t value : stepsTowards(plain[index].*field, axes[index].*field)) {
        changed = axes;
        changed[index].*field = value;
        texts.push_back(spell(changed));
      }
  }
  return texts;
}

std::vector<std::string> plainerValues(StringRef key, StringRef text, ShapeRef operand) {
  using namespace listing;
  if (key == "window")
    return plainerAxes<WindowAxis>(readWindow(text), std::vector<WindowAxis>(operand.size()),
                                   {&WindowAxis::baseDilation, &WindowAxis::windowDilation,
                                    &WindowAxis::reversal, &WindowAxis::stride, &WindowAxis::low,
                                    &WindowAxis::high, &WindowAxis::size},
                                   spellWindow);
  if (key == "padding")
    return plainerAxes<PaddingAxis>(readPadding(text), std::vector<PaddingAxis>(operand.size()),
                                    {&PaddingAxis::interior, &PaddingAxis::low, &PaddingAxis::high},
                                    spellPadding);
  if (key == "slice")
    return plainerAxes<SliceAxis>(
        readSlice(text),
        llvm::map_to_vector(operand, [](int64_t size) { return SliceAxis{0, size}; }),
        {&SliceAxis::stride, &SliceAxis::start, &SliceAxis::limit}, spellSlice);
  std::vector<std::string> texts;
  Shape sizes = integersIn(text);
  if (key == "dynamic_slice_sizes" || key == "slice_sizes" || key == "k")
    for (size_t index = 0; index < sizes.size(); ++index)
      for (int64_t value : stepsTowards(1, sizes[index])) {
        Shape changed = sizes;
        changed[index] = value;
        texts.push_back(key == "k" ? joined(changed) : braced(changed));
      }
  return texts;
}

void cropConstant(Instruction &constant, ShapeRef shape) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(constant.literal, words, "{}(), \n");
  size_t each = constant.type.element.starts_with('c') ? 2 : 1;
  if (words.size() != each * numElements(constant.type.shape))
    return;
  std::vector<std::string> elements;
  forEachIndex(shape, [&](ShapeRef index) {
    size_t at = each * flatten(index, constant.type.shape);
    elements.push_back(each == 1 ? words[at].str()
                                 : ("(" + words[at] + ", " + words[at + 1] + ")").str());
  });
  constant.literal = listing::nestedLiteral(shape, elements);
}

void replaceSize(Instruction &op, int64_t from, int64_t to) {
  Shape shape = op.type.shape;
  std::ranges::replace(shape, from, to);
  if (op.opcode == "constant" && shape != op.type.shape)
    cropConstant(op, shape);
  op.type.shape = shape;
  for (StringRef key : {"dynamic_slice_sizes", "slice_sizes", "fft_length"})
    if (Shape sizes = op.integers(key); !sizes.empty()) {
      std::ranges::replace(sizes, from, to);
      op.set(key, listing::braced(sizes));
    }
  if (op.opcode == "slice") {
    std::vector<listing::SliceAxis> slice = listing::readSlice(op.get("slice"));
    for (listing::SliceAxis &axis : slice)
      axis.limit = axis.limit == from ? to : axis.limit;
    op.set("slice", spellSlice(slice));
  }
}

/// A convolution's window has the sizes of its kernel.
void fitWindowToKernel(Instruction &op, const Computation &computation) {
  StringRef labels = op.get("dim_labels").split('_').second.split("->").first;
  std::vector<listing::WindowAxis> window = listing::readWindow(op.get("window"));
  for (auto [label, size] : llvm::zip(labels, computation.at(op.operands.at(1)).type.shape))
    if (llvm::isDigit(label))
      window.at(label - '0').size = size;
  op.set("window", spellWindow(window));
}

/// The source of a select-and-scatter has one element for each window.
void fitSourceToWindow(const Instruction &op, Computation &computation) {
  std::vector<listing::WindowAxis> window = listing::readWindow(op.get("window"));
  Shape shape = computation.at(op.operands.at(0)).type.shape;
  for (auto [size, axis] : llvm::zip(shape, window))
    size = axis.count(size);
  for (Instruction *source = &computation.at(op.operands.at(1));;
       source = &computation.at(source->operands[0])) {
    source->type.shape = shape;
    if (!source->isConstraint())
      return;
  }
}

/// Changes the operand or the attribute that must follow from the others.
void refit(Computation &computation) {
  for (Instruction &op : computation.instructions)
    if (op.opcode == "convolution")
      fitWindowToKernel(op, computation);
    else if (op.opcode == "select-and-scatter")
      fitSourceToWindow(op, computation);
}

Shape smallerSizes(int64_t size, int64_t devices) {
  std::set<int64_t> sizes{1, 2, devices, size / 2, size - devices, size - 1};
  return llvm::filter_to_vector<5>(sizes, [&](int64_t each) { return each > 0 && each < size; });
}

} // namespace

Edits simplifyAttribute(const Module &program) {
  return editsOfEachOp(program, [](const Instruction &op, const Computation &owner, AddEdit add) {
    if (op.operands.empty())
      return;
    for (const auto &[key, text] : op.attributes)
      for (const std::string &plainer :
           plainerValues(key, text, owner.at(op.operands[0]).type.shape))
        add([key, plainer](Instruction &each, Computation &computation, Module &) {
          each.set(key, plainer);
          refit(computation);
        });
  });
}

Edits shrinkSize(const Module &program) {
  std::set<int64_t, std::greater<>> sizes;
  Edits ofOne =
      editsOfEachOp(program, [&](const Instruction &op, const Computation &owner, AddEdit add) {
        if (!llvm::is_contained({"parameter", "iota", "broadcast", "constant"}, op.opcode))
          return;
        sizes.insert(op.type.shape.begin(), op.type.shape.end());
        if (op.opcode == "parameter" && &owner == &program.entry())
          for (auto [axis, size] : llvm::enumerate(op.type.shape))
            for (int64_t smaller : smallerSizes(size, program.partitions))
              add([axis, smaller](Instruction &each, Computation &entry, Module &) {
                each.type.shape[axis] = smaller;
                refit(entry);
              });
      });
  Edits edits;
  for (int64_t size : sizes)
    for (int64_t smaller : smallerSizes(size, program.partitions))
      edits.emplace_back([size, smaller](Module &copy) {
        for (Computation &computation : copy.computations) {
          for (Instruction &op : computation.instructions)
            replaceSize(op, size, smaller);
          refit(computation);
        }
      });
  llvm::append_range(edits, ofOne);
  return edits;
}

} // namespace shardcheck::hlo::edits
