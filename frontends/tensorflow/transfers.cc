// The ops that send values from one mesh to another.

#include "frontends/tensorflow/actions.h"
#include "reference/mesh/mailboxes.h"

namespace shardcheck {
namespace {

std::string hostKeyOf(TfOp op) {
  return (op.stringAttr("tensor_name") + " from " + op.stringAttr("send_device") + " to " +
          op.stringAttr("recv_device"))
      .str();
}

Task receiveOn(const Mailboxes::Channel &channel, const Step &step, Context context,
               Tensors &values, Mailboxes::Delivery delivery = Mailboxes::Delivery::ToAll) {
  llvm::StringRef sender = TfOp(step.op).stringAttr("send_device");
  return context.machine.mailboxes.receive(channel, step, context, values,
                                           sender.empty()
                                               ? "the send with key \"" + channel.first + "\""
                                               : "a send from " + sender.str(),
                                           delivery);
}

/// A message of `DTensorSend` starts with the number of senders, which the receiver cannot know.
Task receiveLogical(const Step &step, Context context, Tensors &values) {
  std::string key = TfOp(step.op).stringAttr("key").str();
  co_await receiveOn({key, 0}, step, context, values);
  if (int64_t sender = context.peer % values.front().only<int64_t>(); sender != 0)
    co_await receiveOn({key, sender}, step, context, values);
  values.erase(values.begin());
}

} // namespace

Task runTransfer(const Step &step, Context context, Tensors &values) {
  TfOp op = step.op;
  Mailboxes &mailboxes = context.machine.mailboxes;
  std::string key = op.stringAttr("key").str();
  auto send = [&](const Mailboxes::Channel &channel) {
    mailboxes.send(channel, std::exchange(values, {}), context);
  };
  if (op.is("tf.DTensorSend")) {
    values.insert(values.begin(), Tensor::integer(DType::I64, context.numPeers));
    send({key, context.peer});
  } else if (op.is("tf.DTensorRecv")) {
    co_await receiveLogical(step, context, values);
  } else if (op.is("tf._HostSend")) {
    // The device names are only a part of the key. TensorFlow leaves these ops unguarded, so every
    // device sends or receives, and a mesh with more devices than its sender waits for ever.
    send({hostKeyOf(op), 0});
  } else if (op.is("tf._HostRecv")) {
    co_await receiveOn({hostKeyOf(op), 0}, step, context, values, Mailboxes::Delivery::ToOne);
  } else if (op.is("tf.XlaSendToHost")) {
    send({key, context.peer});
  } else if (op.is("tf._XlaRecvAtHostV2")) {
    co_await receiveOn({key, values.back().only<int64_t>()}, step, context, values);
  } else if (op.is("tf._XlaSendFromHostV2")) {
    auto ordinal = values.back().only<int64_t>();
    values.pop_back_n(2);
    send({key, ordinal});
  } else if (op.is("tf.XlaRecvFromHost")) {
    co_await receiveOn({key, context.peer}, step, context, values);
  } else {
    // The key of the compiled program, which only the two host ops take, and ignore.
    values.assign(1, Tensor::zeros(DType::String, {3}));
  }
}

} // namespace shardcheck
