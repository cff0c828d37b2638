#include <algorithm>

#include "core/systems/navmesh/bots/bot.h"

namespace nodescope::navmesh {
namespace {

/// Where the bot was at a frame, and which part of its route it was on.
Mishap mishapAt(const Network& network, const BotRun& run, std::size_t index) {
  const BotFrame& frame = run.frames[index];
  const std::vector<Waypoint>& path = run.paths[frame.path];
  const std::size_t next = frame.steering.waypoint;
  Mishap mishap{.frame = index, .feet = frame.body.feet, .target = path[next].position};
  mishap.leg.to = path[next].area;
  for (std::size_t before = next; before-- > 0 && !mishap.leg.from;) {
    if (path[before].area != mishap.leg.to) mishap.leg.from = path[before].area;
  }
  if (const Ladder* ladder = frame.steering.intent.ladder)
    mishap.leg.ladder = static_cast<std::uint32_t>(ladder - network.mesh.ladders.data());
  return mishap;
}

/// Why a bot that was not stuck left the path of these frames. Nothing if it was only crossing a large area.
std::optional<Mishap> whyPathEnded(const Network& network, const BotRun& run, std::size_t first, std::size_t last) {
  constexpr std::size_t kLookBack = std::size_t{3} * kFramesPerSecond;
  constexpr float kHeadway = 100;
  const std::size_t earlier = last - std::min(last - first, kLookBack);
  Mishap mishap = mishapAt(network, run, last);
  if (mishap.target.z - mishap.feet.z > kJump && !mishap.leg.ladder) {
    for (std::size_t index = last; index-- > earlier;) {
      const Body& body = run.frames[index].body;
      if (!(body.onGround || body.onLadder) || body.feet.z - mishap.feet.z <= kJump) continue;
      Mishap fall = mishapAt(network, run, index);
      fall.fall = body.feet.z - mishap.feet.z;
      fall.frames = last - index;
      return fall;
    }
  } else if (glm::distance(run.frames[earlier].body.feet, mishap.feet) > kHeadway) {
    return std::nullopt;
  }
  mishap.frame = earlier;
  mishap.frames = last - earlier + 1;
  return mishap;
}

}  // namespace

std::vector<Mishap> mishapsOf(const Network& network, const BotRun& run) {
  std::vector<Mishap> mishaps;
  std::size_t pathStart = 0;
  for (std::size_t index = 0; index < run.frames.size(); ++index) {
    const BotFrame& frame = run.frames[index];
    if (frame.stuck) {
      if (index == pathStart || !run.frames[index - 1].stuck) mishaps.push_back(mishapAt(network, run, index));
      ++mishaps.back().frames;
    }
    const bool isLast = index + 1 == run.frames.size();
    if (isLast ? run.outcome == Outcome::Arrived : run.frames[index + 1].path == frame.path) continue;
    if (const auto mishap = frame.stuck ? std::nullopt : whyPathEnded(network, run, pathStart, index))
      mishaps.push_back(*mishap);
    pathStart = index + 1;
  }
  if (run.outcome != Outcome::GaveUp || run.frames.empty()) return mishaps;
  if (mishaps.empty()) mishaps.push_back(mishapAt(network, run, run.frames.size() - 1));
  mishaps.back().endsRun = true;
  return mishaps;
}

}  // namespace nodescope::navmesh
