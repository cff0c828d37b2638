#include "core/systems/waypoints/outputs/cues.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"
#include "core/systems/waypoints/outputs/output_queue.h"

namespace nodescope::waypoints {
namespace {

/// For all of a map's cues together, so that a map full of loops still opens at once.
constexpr std::size_t kMostCueEvents = 20 * kMostArrivals;

void follow(const Connections& connections, Cue& cue, std::size_t& events) {
  OutputQueue queue(connections);
  queue.fire(cue.source, cue.output, 0);
  for (const std::size_t last = events + kMostArrivals;
       events < last && queue.nextTime() && *queue.nextTime() <= kLongestChainSeconds; ++events) {
    for (const Arrival& arrival : queue.advance()) {
      ++events;
      if (arrival.switchesLinks() && std::ranges::count(cue.effects, arrival.target, &Cue::Effect::target) == 0)
        cue.effects.push_back({arrival.target, arrival.kind == Response::Kind::LinksOn, arrival.time});
    }
  }
}

}  // namespace

std::vector<Cue> findCues(const Connections& connections) {
  std::vector<Cue> cues;
  std::size_t events = 0;
  for (EntityId id(0); id.index() < connections.level().entities.size(); ++id.value) {
    if (!connections.leadsToLinks(id) || (connections.hasSenders(id) && onlyPassesOn(connections.level().entity(id))))
      continue;
    for (std::string& output : connections.outputsToLinks(id)) {
      if (events > kMostCueEvents) return cues;
      Cue cue{id, std::move(output)};
      follow(connections, cue, events);
      if (!cue.effects.empty()) cues.push_back(std::move(cue));
    }
  }
  return cues;
}

std::string chooseOutput(const Connections& connections, EntityId entity, std::string_view named) {
  std::vector<std::string> outputs = connections.outputsToLinks(entity);
  if (!named.empty() && std::ranges::count(outputs, lowerCase(named)) > 0) return lowerCase(named);
  const Entity& source = connections.level().entity(entity);
  if (outputs.empty()) refuse(fmt::format("{} has no output that leads to a link", source.describe()));
  if (named.empty()) {
    const std::vector<std::string> usual = usualOutputsOf(source);
    const auto found = std::ranges::find_first_of(usual, outputs);
    return found != usual.end() ? *found : outputs.front();
  }
  std::ranges::transform(outputs, outputs.begin(), spelledOutput);
  refuse(fmt::format("of the outputs of {}, \"{}\" is none that leads to a link; there are {}", source.describe(),
                     displayText(named), listed(outputs, outputs.size())));
}

}  // namespace nodescope::waypoints
