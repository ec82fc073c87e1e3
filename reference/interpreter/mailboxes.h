#pragma once

#include "reference/interpreter/machine.h"

namespace shardcheck {

/// What meshes send each other. A send never waits. Each receiving device reads the messages of a
/// channel in the order sent, whatever other devices have read.
class Mailboxes {
public:
  /// The key that pairs the ops, and the position of the device that the channel belongs to.
  using Channel = std::pair<std::string, int64_t>;

  void send(const Channel &channel, Tensors message, Scheduler &scheduler);
  Task receive(Channel channel, const Step &step, Context context, Tensors &message);

private:
  struct Mailbox {
    std::vector<Tensors> messages;
    /// By the index of the receiving device.
    llvm::DenseMap<int64_t, size_t> numRead;
    std::vector<Scheduler::Fiber *> waiting;
  };
  std::map<Channel, Mailbox> mailboxes;
};

} // namespace shardcheck
