#include "reference/interpreter/mailboxes.h"

namespace shardcheck {
namespace {

/// The position of a named device in a mesh; the first one's if the mesh has no such name.
int64_t positionOfDevice(Mesh mesh, llvm::StringRef name) {
  const MeshParts &parts = mesh.parts();
  if (auto global = llvm::find(parts.globalDevices, name); global != parts.globalDevices.end())
    return global - parts.globalDevices.begin();
  for (auto [device, id] : llvm::zip(parts.localDevices, parts.localIds))
    if (device == name)
      return llvm::find(parts.globalIds, id) - parts.globalIds.begin();
  return 0;
}

std::string hostKeyOf(TfOp op) {
  return (op.stringAttr("tensor_name") + " from " + op.stringAttr("send_device") + " to " +
          op.stringAttr("recv_device"))
      .str();
}

/// A message of `DTensorSend` starts with the number of senders, which the receiver cannot know.
Task receiveLogical(const Step &step, Context context, Tensors &values) {
  Mailboxes &mailboxes = context.machine.mailboxes;
  std::string key = step.op.stringAttr("key").str();
  co_await mailboxes.receive({key, 0}, step, context, values);
  if (int64_t sender = context.peer % values.front().only<int64_t>(); sender != 0)
    co_await mailboxes.receive({key, sender}, step, context, values);
  values.erase(values.begin());
}

} // namespace

void Mailboxes::send(const Channel &channel, Tensors message, Scheduler &scheduler) {
  Mailbox &mailbox = mailboxes[channel];
  mailbox.messages.push_back(std::move(message));
  for (Scheduler::Fiber *fiber : std::exchange(mailbox.waiting, {}))
    scheduler.wake(*fiber);
}

Task Mailboxes::receive(Channel channel, const Step &step, Context context, Tensors &message) {
  Scheduler &scheduler = context.machine.scheduler;
  Mailbox &mailbox = mailboxes[channel];
  size_t wanted = mailbox.numRead[context.device.index]++;
  auto reason = [&] {
    llvm::StringRef sender = step.op.stringAttr("send_device");
    return sender.empty() ? "for the send with key \"" + channel.first + "\""
                          : "for a send from " + sender.str();
  };
  Wait wait{&context.device, step.op, reason};
  while (mailbox.messages.size() <= wanted) {
    mailbox.waiting.push_back(&scheduler.current());
    co_await scheduler.block(&wait);
  }
  message = mailbox.messages[wanted];
}

Task runTransfer(const Step &step, Context context, Tensors &values) {
  TfOp op = step.op;
  Mailboxes &mailboxes = context.machine.mailboxes;
  std::string key = op.stringAttr("key").str();
  auto send = [&](const Mailboxes::Channel &channel) {
    mailboxes.send(channel, std::exchange(values, {}), context.machine.scheduler);
  };
  if (op.is("tf.DTensorSend")) {
    values.insert(values.begin(), Tensor::integer(DType::I64, context.numPeers));
    send({key, context.peer});
  } else if (op.is("tf.DTensorRecv")) {
    co_await receiveLogical(step, context, values);
  } else if (op.is("tf._HostSend")) {
    // TensorFlow leaves these unguarded, and only the one on the named device is heard.
    if (positionOfDevice(context.device.mesh, op.stringAttr("send_device")) == context.peer)
      send({hostKeyOf(op), 0});
    values.clear();
  } else if (op.is("tf._HostRecv")) {
    co_await mailboxes.receive({hostKeyOf(op), 0}, step, context, values);
  } else if (op.is("tf.XlaSendToHost")) {
    send({key, context.peer});
  } else if (op.is("tf._XlaRecvAtHostV2")) {
    co_await mailboxes.receive({key, values.back().only<int64_t>()}, step, context, values);
  } else if (op.is("tf._XlaSendFromHostV2")) {
    auto ordinal = values.back().only<int64_t>();
    values.pop_back_n(2);
    send({key, ordinal});
  } else if (op.is("tf.XlaRecvFromHost")) {
    co_await mailboxes.receive({key, context.peer}, step, context, values);
  } else {
    // The key of the compiled program, which only the two host ops take, and ignore.
    values.assign(1, Tensor::zeros(DType::String, {3}));
  }
}

} // namespace shardcheck
