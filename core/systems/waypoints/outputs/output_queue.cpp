#include "core/systems/waypoints/outputs/output_queue.h"

#include "core/base/io/text.h"

namespace nodescope::waypoints {

void OutputQueue::fire(EntityId entity, std::string_view output, float now) {
  for (const Connections::Wire& wire : connections_->of(entity)) {
    if (wire.output != output || !connections_->leadsToLinks(wire)) continue;
    if (wire.times < 1 || timesFired_[&wire]++ < wire.times) events_.emplace(now + wire.delay, Event{entity, &wire});
  }
}

std::optional<float> OutputQueue::nextTime() const {
  return events_.empty() ? std::nullopt : std::optional(events_.begin()->first);
}

Response OutputQueue::deliver(EntityId target, std::string_view input, std::string_view parameter, float now) {
  const Entity& entity = connections_->level().entity(target);
  if (!states_.contains(target)) states_[target] = EntityState::atStart(entity);
  Response response = respond(connections_->level(), entity, states_[target], lowerCase(input), parameter);
  if (response.dropsEarlierSequels || response.dropsSentOutputs) {
    std::erase_if(events_, [&](const auto& entry) {
      const Event& event = entry.second;
      return event.source == target &&
             (event.wire != nullptr ? response.dropsSentOutputs : response.dropsEarlierSequels);
    });
  }
  for (const Response::Sequel& sequel : response.sequels) {
    if (sequel.isInput || sequel.delay > 0) {
      events_.emplace(now + sequel.delay, Event{target, nullptr, sequel});
    } else {
      fire(target, sequel.name, now);
    }
  }
  return response;
}

std::vector<Arrival> OutputQueue::advance() {
  const auto entry = events_.extract(events_.begin());
  const float now = entry.key();
  const Event& event = entry.mapped();
  std::vector<Arrival> arrivals;
  if (event.wire != nullptr) {
    for (const EntityId target : event.wire->targets) {
      if (!connections_->leadsToLinks(target)) continue;
      const Response response = deliver(target, event.wire->input, event.wire->parameter, now);
      arrivals.push_back({now, event.source, event.wire, target, response.kind, response.whyIgnored});
    }
  } else if (event.sequel.isInput) {
    deliver(event.source, event.sequel.name, {}, now);
  } else {
    fire(event.source, event.sequel.name, now);
  }
  return arrivals;
}

}  // namespace nodescope::waypoints
