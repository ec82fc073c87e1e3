// Holds the kernels against what real TensorFlow gave; see record_answers.py.

#include "conformance/recipes/recipe.h"
#include "ir/dialects.h"
#include "ir/reader.h"
#include "reference/interpreter/interpreter.h"
#include "reference/kernels/support/pointwise.h"
#include "reference/tensor_attr.h"
#include "reference/tensor_text.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <gtest/gtest.h>

namespace shardcheck {
namespace {

Tensors recorded(mlir::ModuleOp module, llvm::StringRef name) {
  return llvm::map_to_vector<1>(module->getAttrOfType<mlir::ArrayAttr>(name), tensorFromAttr);
}

bool isFinite(Complex z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }

double largestMagnitude(const Tensor &tensor) {
  double largest = 0;
  if (isFloating(tensor.dtype()))
    for (Tensor wide = kernels::converted(tensor, DType::C128); Complex z : wide.complexes())
      largest = isFinite(z) ? std::max(largest, std::abs(z)) : largest;
  return largest;
}

/// TensorFlow rounds each step inside an op to the dtype, and we round only the result. Moved data
/// must be the same to the bit.
struct Tolerance {
  Tolerance(mlir::ModuleOp module, llvm::ArrayRef<Tensor> inputs) {
    module.walk([&](mlir::Operation *op) {
      const Kernel *kernel = TfOp(op).info() ? findKernel(*TfOp(op).info()) : nullptr;
      if (!kernel || (kernel->rounding == Rounding::Exact && !kernel->random))
        return;
      for (mlir::Type type : llvm::concat<mlir::Type>(llvm::to_vector(op->getOperandTypes()),
                                                      llvm::to_vector(op->getResultTypes())))
        if (std::optional<DType> dtype = dtypeOf(valueTypeOf(type)); dtype && isFloating(*dtype))
          relative = std::max(relative, relativeErrorOf(*dtype));
    });
    for (const Tensor &input : inputs)
      inputScale = std::max(inputScale, largestMagnitude(input));
  }

  static double relativeErrorOf(DType dtype) {
    if (byteWidth(dtype) == 2)
      return 4 * epsilonOf(dtype);
    return realPartOf(dtype) == DType::F32 ? 1e-5 : 1e-12;
  }

  bool admits(Complex ours, Complex theirs, double outputScale) const {
    if (isFinite(ours) && isFinite(theirs))
      return std::abs(ours - theirs) <= relative * std::max(outputScale, inputScale);
    // Libraries differ in which parts of a complex infinity are NaN.
    if (ours.imag() != 0 || theirs.imag() != 0)
      return !isFinite(ours) && !isFinite(theirs);
    return ours == theirs || (std::isnan(ours.real()) && std::isnan(theirs.real()));
  }

  double relative = 0;
  double inputScale = 0;
};

/// Empty if the two agree.
std::string differenceOf(const Tensor &ours, const Tensor &theirs, const Tolerance &tolerance) {
  if (typeText(ours) != typeText(theirs))
    return "we give " + typeText(ours) + ", TensorFlow " + typeText(theirs);
  if (!isFloating(ours.dtype()))
    return ours.identicalTo(theirs)
               ? ""
               : "we give " + tensorText(ours) + ", TensorFlow " + tensorText(theirs);
  Tensor a = kernels::converted(ours, DType::C128);
  Tensor b = kernels::converted(theirs, DType::C128);
  double scale = largestMagnitude(theirs);
  for (int64_t i = 0; i < a.size(); ++i)
    if (!tolerance.admits(a.complexes()[i], b.complexes()[i], scale))
      return llvm::formatv("at {0} of {1} we give {2}, TensorFlow {3}", i, typeText(ours),
                           elementText(ours, i), elementText(theirs, i));
  return "";
}

std::string replay(llvm::StringRef text, mlir::MLIRContext &context) {
  llvm::Expected<OwnedModule> module = parseModule(text, "record", context);
  if (!module)
    return llvm::toString(module.takeError());
  Program program = llvm::cantFail(Program::load(**module));
  Tensors inputs = recorded(**module, "recorded.inputs");
  NamedTensors named;
  for (auto [port, input] : llvm::zip_equal(program.signature().arguments, inputs))
    named[port.name] = input;
  RunResult run = program.run(named);
  if (run.failure)
    return run.failure->str();
  Tolerance tolerance(**module, inputs);
  for (auto [ours, theirs] : llvm::zip_equal(run.outputs, recorded(**module, "recorded.outputs")))
    if (std::string difference = differenceOf(ours.value.shards.front(), theirs, tolerance);
        !difference.empty())
      return ours.name + ": " + difference;
  return "";
}

TEST(RecordedAnswers, AreWhatTheKernelsGive) {
  std::string folder = llvm::sys::Process::GetEnv("SHARDCHECK_ANSWERS").value_or("corpus/kernels");
  auto context = createContext();
  for (const recipes::Recipe *recipe : recipes::allRecipes()) {
    // Their files and transfers have tests of their own.
    if (llvm::is_contained({"checkpoint", "transfer"}, findOp(recipe->name)->family))
      continue;
    auto file =
        llvm::MemoryBuffer::getFile(folder + "/" + recipe->name.split('.').second + ".mlir");
    if (!file) {
      ADD_FAILURE() << "no answers are recorded for " << recipe->name.str();
      continue;
    }
    for (llvm::StringRef text : llvm::split((*file)->getBuffer(), "// -----\n"))
      if (std::string difference = replay(text, *context); !difference.empty())
        ADD_FAILURE() << text.split('\n').first.str() << ": " << difference;
  }
}

} // namespace
} // namespace shardcheck
