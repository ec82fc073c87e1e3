#include "reference/interpreter/obstacles.h"

#include "support/source.h"

namespace shardcheck {
namespace {

/// As the interpreter holds it. An unknown dimension counts as 1.
double bytesOf(std::optional<DType> dtype, ShapeRef shape) {
  double bytes = dtype && kindOf(*dtype) == Kind::Complex ? sizeof(Complex) : sizeof(double);
  for (int64_t size : shape)
    bytes *= size < 0 ? 1 : static_cast<double>(size);
  return bytes;
}

double bytesOf(mlir::Type type) {
  auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  return ranked ? bytesOf(dtypeOf(type), ranked.getShape()) : 0;
}

std::string amountText(double bytes) { return llvm::formatv("{0:f0}", bytes); }

std::string needText(double bytes) {
  return bytes < 1e9
             ? llvm::formatv("running the program needs about {0:f2} MB", bytes / 1e6).str()
             : llvm::formatv("running the program needs about {0:f1} GB", bytes / 1e9).str();
}

constexpr const char *explainInstead =
    "\n`shardcheck explain` shows its layouts and traffic without running it";

class MemoryEstimate {
public:
  /// The most bytes that a body's own values take at once on one device, in the order of the text.
  double peakOf(const Body &body) {
    if (auto [known, isNew] = peaks.try_emplace(&body, 0); !isNew)
      return known->second;
    llvm::SmallDenseMap<Slot, double, 32> live;
    double now = 0;
    double peak = 0;
    for (const Step &step : body.steps) {
      for (const Body *inner : step.bodies)
        peak = std::max(peak, now + peakOf(*inner));
      for (unsigned result = 0; result < step.numResults; ++result) {
        double bytes = bytesOf(step.op->getResult(result).getType());
        if (bytes > largestBytes)
          std::tie(largestBytes, largest) = std::pair(bytes, step.op);
        if (!sharesElements(step))
          now += live[step.firstResult + result] =
              std::min(bytes, shares.lookup_or(step.op->getResult(result), bytes));
      }
      peak = std::max(peak, now);
      for (Slot slot : step.lastUses)
        now -= live.lookup(slot);
    }
    return peaks[&body] = peak;
  }

  /// Replicas hold a result once. This is each device's share of such a one.
  llvm::DenseMap<mlir::Value, double> shares;
  double largestBytes = 0;
  mlir::Operation *largest = nullptr;

private:
  /// Its results are an operand's or a variable's elements, or those of all devices at once.
  static bool sharesElements(const Step &step) {
    return step.action() == Action::Constant || step.semantics->has(Trait::SharesElements);
  }

  llvm::DenseMap<const Body *, double> peaks;
};

RunFailure failureAt(mlir::Operation *op, const Plan &plan, RunFailure::Kind kind,
                     std::string message) {
  return {kind, std::move(message), {op}, plan.dialect.nameOf(op).str()};
}

std::string describeUnsupported(const Plan &plan) {
  if (plan.unsupportedType)
    return llvm::formatv("the type {0} is not supported", plan.unsupportedType);
  std::string message =
      "shardcheck cannot run this op" + plan.dialect.whyUnsupported(plan.unsupported.front());
  for (mlir::Operation *other : llvm::drop_begin(plan.unsupported))
    message += ", nor " + plan.dialect.nameOf(other).str();
  return message + " (`" + plan.dialect.listingCommand().str() + "` lists what is supported)";
}

} // namespace

std::optional<RunFailure> findObstacle(const Signature &signature, const Plan &plan,
                                       MemoryUse &memory) {
  if (!plan.unsupported.empty())
    return failureAt(plan.unsupported.front(), plan, RunFailure::Kind::Unsupported,
                     describeUnsupported(plan));
  if (!signature.missing.empty())
    return RunFailure{RunFailure::Kind::Unsupported, signature.missing};
  mlir::func::FuncOp entry = signature.entry;
  const Limit &tensorLimit = limitsOf(entry.getContext()).tensorBytes;
  auto place = [&] { return placeInFile(entry.getLoc()); };
  std::optional<RunFailure> tooLarge;
  for (const Port &port : signature.arguments) {
    double bytes = bytesOf(port.dtype, port.shape.value_or(Shape()));
    if (bytes > static_cast<double>(tensorLimit.value) && !tooLarge)
      tooLarge = {RunFailure::Kind::Limit, place() + ": " + port.name + " is " + port.typeText() +
                                               ": " + tensorLimit.exceededBy(amountText(bytes))};
    memory.inputs += bytes;
    memory.outputs += port.isVariable ? bytes : 0;
  }
  int64_t devices = 1;
  for (DeviceMesh mesh : signature.meshes)
    devices = std::max(devices, mesh.numDevices());
  MemoryEstimate estimate;
  for (const Port &port : signature.results) {
    double bytes = bytesOf(port.dtype, port.shape.value_or(Shape()));
    memory.outputs += bytes;
    if (signature.isPerDevice && port.shape && port.placement.numTerms() == 1)
      estimate.shares[entry.front().back().getOperand(port.position)] =
          bytes / static_cast<double>(devices);
  }
  double perDevice = estimate.peakOf(*plan.entry);
  if (estimate.largestBytes > static_cast<double>(tensorLimit.value) && !tooLarge)
    tooLarge = failureAt(estimate.largest, plan, RunFailure::Kind::Limit,
                         tensorLimit.exceededBy(amountText(estimate.largestBytes)));

  memory.values = perDevice * static_cast<double>(devices);
  memory.hasOversizedTensor = tooLarge.has_value();
  if (!tooLarge)
    return memoryShortage(signature, memory.ofOneRun());
  tooLarge->message += "\n" + needText(memory.ofOneRun()) + explainInstead;
  return tooLarge;
}

std::optional<RunFailure> memoryShortage(const Signature &signature, double need) {
  const Limit &limit = limitsOf(signature.entry->getContext()).memoryBytes;
  if (need <= static_cast<double>(limit.value))
    return std::nullopt;
  mlir::func::FuncOp entry = signature.entry;
  return RunFailure{RunFailure::Kind::Limit, placeInFile(entry.getLoc()) + ": " + needText(need) +
                                                 ": " + limit.exceededBy(amountText(need)) +
                                                 explainInstead};
}

} // namespace shardcheck
