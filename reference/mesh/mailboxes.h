#pragma once

#include "reference/interpreter/machine.h"

namespace shardcheck {

/// What meshes send each other. A send never waits, and a device's nth receive on a channel gets
/// what some device sent there as its nth.
class Mailboxes {
public:
  /// The key that pairs the ops, and the position of the device that the channel belongs to.
  using Channel = std::pair<std::string, int64_t>;

  /// Whether a receive leaves the message for other devices, or uses it up.
  enum class Delivery : uint8_t { ToAll, ToOne };

  void send(const Channel &channel, Tensors message, Context context);
  /// `awaited` names the message in the report of a deadlock.
  Task receive(Channel channel, const Step &step, Context context, Tensors &message,
               std::string awaited, Delivery delivery = Delivery::ToAll);

private:
  struct Mailbox {
    /// The nth entry has the nth message of each sender.
    std::vector<llvm::SmallVector<Tensors, 1>> rounds;
    /// By the index of the device.
    llvm::DenseMap<int64_t, size_t> numSent, numRead;
    std::vector<Scheduler::Fiber *> waiting;
  };
  std::map<Channel, Mailbox> mailboxes;
};

} // namespace shardcheck
