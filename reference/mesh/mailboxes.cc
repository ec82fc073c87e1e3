#include "reference/mesh/mailboxes.h"

namespace shardcheck {
void Mailboxes::send(const Channel &channel, Tensors message, Context context) {
  Mailbox &mailbox = mailboxes[channel];
  size_t round = mailbox.numSent[context.device.index]++;
  mailbox.rounds.resize(std::max(mailbox.rounds.size(), round + 1));
  mailbox.rounds[round].push_back(std::move(message));
  for (Scheduler::Fiber *fiber : std::exchange(mailbox.waiting, {}))
    context.machine.scheduler.wake(*fiber);
}

Task Mailboxes::receive(Channel channel, const Step &step, Context context, Tensors &message,
                        std::string awaited, Delivery delivery) {
  Scheduler &scheduler = context.machine.scheduler;
  Mailbox &mailbox = mailboxes[channel];
  size_t wanted = mailbox.numRead[context.device.index]++;
  auto reason = [&] { return "for " + awaited; };
  Wait wait{&context.device, step.op, reason};
  while (mailbox.rounds.size() <= wanted || mailbox.rounds[wanted].empty()) {
    mailbox.waiting.push_back(&scheduler.current());
    co_await scheduler.block(&wait);
  }
  auto &round = mailbox.rounds[wanted];
  message = delivery == Delivery::ToOne ? round.pop_back_val() : round.front();
}

} // namespace shardcheck
