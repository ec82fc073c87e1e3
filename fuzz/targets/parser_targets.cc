#include "frontends/front_end.h"
#include "frontends/tensorflow/checkpoint/bundle.h"
#include "fuzz/targets/targets.h"
#include "reference/interpreter/interpreter.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/reader.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"

#include <isa-l/crc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace shardcheck::targets {
namespace {

template <typename Parsed> std::string failureToReadBack(llvm::StringRef text) {
  std::optional<Parsed> first = llvm::expectedToOptional(Parsed::parse(text));
  if (!first || llvm::expectedToOptional(Parsed::parse(first->str())) == first)
    return "";
  return "this does not read back: " + first->str();
}

NamedTensors arraysIn(llvm::StringRef bytes) {
  if (!bytes.starts_with("PK"))
    return {{"array", parseNpy(bytes)}};
  int file = memfd_create("arrays", MFD_CLOEXEC);
  llvm::scope_exit closeFile([&] { close(file); });
  llvm::raw_fd_ostream(file, /*shouldClose=*/false) << bytes;
  return llvm::expectedToOptional(readNpz("/proc/self/fd/" + llvm::itostr(file), targetLimits()))
      .value_or(NamedTensors());
}

/// Makes the checksum of a LevelDB table's first block right, or no change to its records would
/// reach our parser. In a small table, that checksum ends where the footer's first offset points.
std::string withRepairedChecksum(std::string table) {
  constexpr size_t footerSize = 48;
  if (table.size() < footerSize)
    return table;
  auto *start = reinterpret_cast<uint8_t *>(table.data());
  uint8_t *footer = start + table.size() - footerSize;
  uint64_t end = llvm::decodeULEB128(footer, nullptr, footer + sizeof(uint64_t));
  if (end > sizeof(uint32_t) && end <= table.size() - footerSize) {
    int length = static_cast<int>(end - sizeof(uint32_t));
    uint32_t checksum = ~crc32_iscsi(start, length, ~0U);
    llvm::support::endian::write32le(start + length, std::rotr(checksum, 15) + 0xa282ead8);
  }
  return table;
}

/// Whether some work ends without a `Fault`, which is how `reference/` refuses bad input.
bool succeeds(llvm::function_ref<void()> work) {
  try {
    work();
    return true;
  } catch (const Fault &) {
    return false;
  }
}

} // namespace

std::string layouts(llvm::StringRef bytes) {
  return failureToReadBack<Mesh>(bytes) + failureToReadBack<Layout>(bytes);
}

std::string dumps(llvm::StringRef bytes) {
  // Bytecode is read by MLIR alone.
  if (bytes.starts_with("ML\xEFR"))
    return "";
  std::unique_ptr<mlir::MLIRContext> context = createContext(targetLimits());
  std::optional<OwnedModule> module =
      llvm::expectedToOptional(parseModule(bytes, "dump", *context));
  if (!module)
    return "";
  llvm::consumeError(loadProgram(**module).takeError());
  std::string text = printModule(**module);
  // MLIR itself reads `@""`, but does not print it.
  if (llvm::StringRef(text).contains("<<INVALID EMPTY SYMBOL>>"))
    return "";
  return llvm::toString(parseModule(text, "printed", *context).takeError());
}

std::string sliceSpecs(llvm::StringRef bytes) {
  std::optional<SliceSpec> spec;
  if (!succeeds([&] { spec = parseSliceSpec(bytes); }) || !spec ||
      !succeeds([&] { spec->slice.shapeWithin(spec->fullShape); }))
    return "";
  std::string text;
  for (int64_t size : spec->fullShape)
    text += llvm::itostr(size) + " ";
  text += spec->slice.str();
  std::optional<SliceSpec> again = parseSliceSpec(text);
  bool isSame = again && again->fullShape == spec->fullShape &&
                sliceKey("name", again->slice) == sliceKey("name", spec->slice);
  return isSame ? "" : "this does not read back: " + text;
}

std::string arrays(llvm::StringRef bytes) {
  NamedTensors read;
  succeeds([&] { read = arraysIn(bytes); });
  for (const auto &[name, tensor] : read)
    if (std::string written = toNpy(tensor); toNpy(parseNpy(written)) != written)
      return name + " does not read back";
  return "";
}

std::string checkpoints(llvm::StringRef bytes) {
  if (bytes.size() < sizeof(uint16_t))
    return "";
  size_t dataSize = llvm::support::endian::read16le(bytes.data());
  bytes = bytes.drop_front(sizeof(uint16_t));
  FileSpace files;
  files.write(dataPath("in", 0, 1),
              llvm::MemoryBuffer::getMemBufferCopy(bytes.substr(0, dataSize)));
  files.write(indexPath("in"), llvm::MemoryBuffer::getMemBufferCopy(
                                   withRepairedChecksum(bytes.substr(dataSize).str())));
  BundleIndex index;
  succeeds([&] { index = readIndex(files, "in"); });
  for (const std::string &name : llvm::make_first_range(index.entries)) {
    Tensor tensor;
    if (!succeeds([&] { tensor = restoreTensor(files, "in", name, std::nullopt); }))
      continue;
    saveBundle(files, "out", {{"copy", std::nullopt, tensor}});
    if (!restoreTensor(files, "out", "copy", std::nullopt).identicalTo(tensor))
      return name + " does not read back";
  }
  return "";
}

} // namespace shardcheck::targets
