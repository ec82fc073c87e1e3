#include "reference/interpreter/deadlock.h"

#include "reference/mesh/exchanges.h"
#include "support/source.h"

namespace shardcheck {

RunFailure describeDeadlock(const Machine &machine) {
  std::vector<const Wait *> waits;
  llvm::DenseSet<const Device *> blocked;
  for (const Scheduler::Fiber &fiber : machine.scheduler.unfinished())
    if (fiber.wait) {
      waits.push_back(fiber.wait);
      blocked.insert(fiber.wait->device);
    }
  assert(!waits.empty() && "a fiber waits for its children only while one of them is blocked");
  std::ranges::sort(waits, {}, [](const Wait *wait) { return wait->device->index; });
  auto nameOf = [](const Device &device) {
    return device.mesh.isEmpty() ? "the program" : device.mesh.describeDevice(device.position);
  };

  // Devices that wait at one op for the same thing share a line.
  std::vector<std::pair<std::string, std::vector<std::string>>> lines;
  llvm::StringMap<size_t> lineOf;
  for (const Wait *wait : waits) {
    std::string place = sourceOf(wait->op->getLoc());
    std::string what = (machine.dialect.nameOf(wait->op) + (place.empty() ? "" : " at " + place) +
                        " " + wait->reason())
                           .str();
    auto [entry, isNew] = lineOf.try_emplace(what, lines.size());
    if (isNew)
      lines.push_back({what, {}});
    lines[entry->second].second.push_back(nameOf(*wait->device));
  }
  constexpr size_t shown = 12;
  std::string text = "no device can go on";
  for (const auto &[what, who] : llvm::ArrayRef(lines).take_front(shown))
    text += "\n" + describeSeveral(who) + (who.size() == 1 ? " waits in " : " wait in ") + what;
  if (lines.size() > shown)
    text += "\nand so do the devices of " + llvm::utostr(lines.size() - shown) + " more groups";
  std::vector<std::string> ended;
  for (const Device &device : machine.devices)
    if (!blocked.contains(&device))
      ended.push_back(nameOf(device));
  if (!ended.empty())
    text += "\n" + describeSeveral(ended) + (ended.size() == 1 ? " has" : " have") + " ended";
  const Wait &first = *waits.front();
  return {RunFailure::Kind::Deadlock,
          text,
          {first.op, machine.dialect.semanticsOf(first.op), first.device->mesh,
           first.device->position}};
}

} // namespace shardcheck
