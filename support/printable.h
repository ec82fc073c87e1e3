#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/raw_ostream.h"

// Text that comes from a file's name, a program or another compiler may hold any bytes.
namespace shardcheck {

/// Replaces each character that a terminal would obey or that XML forbids, and each byte that is
/// not UTF-8. `escape` gets its bytes, and its code point or else the byte. Tabs and newlines stay.
std::string replaceUnprintable(llvm::StringRef text,
                               llvm::function_ref<std::string(llvm::StringRef, uint32_t)> escape);

/// With those written as `\x1b` and `\uffff`.
std::string printable(llvm::StringRef text);

/// GitHub Actions obeys a line of a log that starts with `::` or holds `##[`. This writes the last
/// character of either as `\x3a` or `\x5b`, in text that may come in any pieces.
class WorkflowCommandGuard {
public:
  std::string defuse(llvm::StringRef text);

private:
  bool isPastOpening = false;
  /// How many of each the text so far ends in.
  size_t colons = 0;
  size_t hashes = 0;
};

/// Hands `printable` text, and its own colours, on to another stream, a line at a time.
class PrintableStream final : public llvm::raw_ostream {
public:
  explicit PrintableStream(llvm::raw_ostream &out, bool goesToWorkflowLog = false)
      : raw_ostream(/*unbuffered=*/true), out(out) {
    enable_colors(out.colors_enabled());
    if (goesToWorkflowLog)
      commandGuard.emplace();
  }

  ~PrintableStream() override { handOn(); }

  raw_ostream &changeColor(Colors color, bool bold, bool background) override;
  raw_ostream &resetColor() override;

private:
  void write_impl(const char *data, size_t size) override;
  uint64_t current_pos() const override { return out.tell() + pending.size(); }
  void handOn();

  llvm::raw_ostream &out;
  std::string pending;
  std::optional<WorkflowCommandGuard> commandGuard;
};

/// Whether this process runs in a step of a GitHub Actions workflow.
bool isUnderGitHubActions();

/// Standard output and standard error, for all text that is meant for people. Under GitHub Actions,
/// no text that they get becomes a workflow command.
llvm::raw_ostream &printableOuts();
llvm::raw_ostream &printableErrs();

} // namespace shardcheck
