#include "support/process/python_process.h"

#include "support/error.h"
#include "support/process/child.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace json = llvm::json;

namespace shardcheck {

llvm::Expected<std::unique_ptr<PythonProcess>>
PythonProcess::start(const std::string &python, const char *source,
                     llvm::ArrayRef<std::string> arguments) {
  std::unique_ptr<PythonProcess> child(new PythonProcess);
  child->owner = getpid();
  if (llvm::Error error = ScratchFolder::make().moveInto(child->scratch))
    return error;
  if (llvm::Error error = ProcessGroup::make().moveInto(child->group))
    return error;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return makeError("cannot start {0}: {1}", python, std::strerror(errno));
  child->channel = ends[0];

  std::vector<std::string> words = {python, "-c", source};
  llvm::append_range(words, arguments);
  // As standard error, the lease is inherited by whatever Python starts.
  llvm::Error failure =
      startCommand(std::move(words), {.streams = {ends[1], ends[1], child->scratch->lease()},
                                      .group = child->group->id(),
                                      .environment = {"TMPDIR=" + child->scratch->path()}})
          .moveInto(child->process);
  close(ends[1]);
  if (failure)
    return makeError("cannot start {0}: {1}; name another with --python", python,
                     llvm::toString(std::move(failure)));

  if (llvm::Error error = child->receive().moveInto(child->theGreeting))
    return makeError("{0}: {1}", python, llvm::toString(std::move(error)));
  if (std::optional<llvm::StringRef> error = child->theGreeting.getString("error"))
    return makeError("{0}: {1}, or name another Python with --python", python, *error);
  return child;
}

PythonProcess::~PythonProcess() {
  close(channel);
  if (isOurs() && process > 0) {
    kill(-group->id(), SIGTERM);
    waitForChild(process);
  }
}

bool PythonProcess::isOurs() const { return owner == getpid(); }

void PythonProcess::send(json::Object message) const {
  std::string line = llvm::formatv("{0}\n", json::Value(std::move(message)));
  for (llvm::StringRef rest = line; !rest.empty();) {
    ssize_t sent =
        llvm::sys::RetryAfterSignal(-1, ::send, channel, rest.data(), rest.size(), MSG_NOSIGNAL);
    rest = rest.drop_front(sent > 0 ? sent : rest.size());
  }
}

bool PythonProcess::awaitMessage(std::chrono::milliseconds longest) const {
  pollfd readable{.fd = channel, .events = POLLIN};
  return llvm::StringRef(unread).contains('\n') ||
         poll(&readable, 1, static_cast<int>(longest.count())) > 0;
}

bool PythonProcess::readMore() {
  std::array<char, 16384> buffer{};
  ssize_t count = llvm::sys::RetryAfterSignal(-1, ::read, channel, buffer.data(), buffer.size());
  unread.append(buffer.data(), std::max<ssize_t>(count, 0));
  return count > 0;
}

llvm::Expected<json::Object> PythonProcess::receive() {
  size_t end = unread.find('\n');
  for (size_t searched = unread.size(); end == std::string::npos && readMore();)
    end = unread.find('\n', std::exchange(searched, unread.size()));
  std::optional<json::Value> value =
      llvm::expectedToOptional(json::parse(llvm::StringRef(unread).take_front(end)));
  if (end == std::string::npos || !value || !value->getAsObject())
    return makeError("Python ended without an answer");
  unread.erase(0, end + 1);
  return std::move(*value->getAsObject());
}

void PythonProcess::finish(std::chrono::seconds longest) {
  shutdown(channel, SHUT_WR);
  do
    unread.clear();
  while (awaitMessage(longest) && readMore());
}

} // namespace shardcheck
