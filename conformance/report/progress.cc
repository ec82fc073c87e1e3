#include "conformance/report/progress.h"

#include "support/printable.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Process.h"

namespace shardcheck {

Progress::Progress() : onTerminal(llvm::sys::Process::StandardErrIsDisplayed()) {}

bool Progress::isDue() const {
  return onTerminal &&
         std::chrono::steady_clock::now() - lastDrawn > std::chrono::milliseconds(100);
}

void Progress::show(const llvm::Twine &text) {
  if (!isDue())
    return;
  unsigned columns = llvm::sys::Process::StandardErrColumns();
  std::string line = printable(text.str());
  line = line.substr(0, std::min<size_t>(line.find('\n'), (columns > 0 ? columns : 80) - 1));
  // The cut may have split a character.
  size_t whole = line.size();
  llvm::json::isUTF8(line, &whole);
  llvm::errs() << "\r\033[K" + line.substr(0, whole);
  drawn = true;
  lastDrawn = std::chrono::steady_clock::now();
}

void Progress::show(int64_t done, int64_t total, const llvm::Twine &text) {
  if (!isDue())
    return;
  constexpr int64_t width = 20;
  std::string bar(std::clamp<int64_t>(width * done / std::max<int64_t>(total, 1), 0, width), '#');
  bar.resize(width, '.');
  show(llvm::formatv("[{0}] {1}/{2} {3}", bar, done, total, text.str()).str());
}

void Progress::clear() {
  if (std::exchange(drawn, false))
    llvm::errs() << "\r\033[K";
}

} // namespace shardcheck
