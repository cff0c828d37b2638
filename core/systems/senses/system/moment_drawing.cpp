#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/model/overlay/rows.h"
#include "core/systems/senses/light.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr float kFacingLength = 112;
constexpr Colour kFlashColour = Colour::fromHex(0xFFF4B8);

Colour colourOfState(const MonsterState& state) {
  if (!state.listening || state.mood == Mood::Asleep) return colours::kMuted;
  return state.mood == Mood::Idle ? colours::kGood : colours::kHighlight;
}

void addFacing(Overlay& overlay, Vec3 at, float yaw, const Mark& mark) {
  const Vec3 ahead{std::cos(glm::radians(yaw)), std::sin(glm::radians(yaw)), 0};
  overlay.lines.push_back({at, at + ahead * kFacingLength, 2, true, mark});
}

bool isAtWork(const MonsterState& state) {
  return state.perceived.any() || !state.way.empty();
}

void drawState(const Cast& cast, const Moment& now, MonsterId id, Overlay& overlay) {
  const MonsterState& state = now.monsters[id.index()];
  const Listener& monster = cast.monster(id);
  const Vec3 ears = monster.ears(state.origin);
  const Mark mark{colourOfState(state)};
  overlay.markers.push_back({ears, iconOfClass(monster.entry.className), 18, mark});
  if (cast.monsters.size() > kMostNamed && !isAtWork(state)) return;
  addFacing(overlay, ears, state.yaw, mark);
  const std::string conditions = state.listening ? conditionsText(state) : "not listening";
  const Label label{ears, monster.name + ": " + stateText(state) + (conditions.empty() ? "" : "; " + conditions), mark};
  // Labels that come first get the free places.
  overlay.labels.insert(state.perceived.any() ? overlay.labels.begin() : overlay.labels.end(), label);
  for (Pool::Slot slot = 0; slot < Pool::kSize; ++slot) {
    if (!state.perceived[static_cast<std::size_t>(slot)]) continue;
    const bool best = slot == state.bestSound || slot == state.bestScent;
    overlay.lines.push_back({now.pool[slot].origin, ears, best ? 3.0F : 1.0F, best, {colourOf(now.pool[slot].types)}});
  }
  Vec3 from = state.origin;
  for (auto point = state.way.rbegin(); point != state.way.rend(); from = *point++)
    overlay.lines.push_back({monster.ears(from), monster.ears(*point), 1.5F, false, mark});
}

void drawPlayer(const Cast& cast, const Moment& now, std::size_t index, Overlay& overlay) {
  const Sound& slot = now.pool[cast.players[index].player().value];
  const Mark mark{colourOf(slot.types)};
  overlay.markers.push_back({slot.origin, MarkerShape::Disc, 15, mark});
  addSphere(overlay, slot.origin, static_cast<float>(slot.volume), mark);
  if (cast.players.size() > 1)
    overlay.labels.insert(overlay.labels.begin(), {slot.origin, nameOf(cast, slot.stimulus), mark});
  const auto addKey = [&](const LegendKey& key) {
    if (std::ranges::count(overlay.keys, key) == 0) overlay.keys.push_back(key);
  };
  addKey({(slot.types & kCombat) != 0 ? "A player, and how far the weapon carries"
                                      : "A player, and how far the noise carries",
          mark.colour, MarkerShape::Disc});

  const PlayerState& player = now.players[index];
  const float radius = brightRadiusOf(player.flash);
  if (radius <= 0) return;
  overlay.polygons.push_back({addCircle(overlay, player.eyes(), {radius, 0, 0}, {0, radius, 0}, 1.5F, {kFlashColour}),
                              {faded(kFlashColour, 70)}});
  addKey({"Where a muzzle flash is bright (our own values)", kFlashColour, MarkerShape::Ring});
}

}  // namespace

Overlay drawMoment(const Cast& cast, const Moment& now) {
  Overlay overlay;
  for (MonsterId id(0); id.index() < now.monsters.size(); ++id.value) {
    if (now.monsters[id.index()].present) drawState(cast, now, id, overlay);
  }
  if (overlay.labels.size() > kMostNamed) overlay.labels.resize(kMostNamed);
  for (std::size_t index = 0; index < cast.players.size(); ++index) drawPlayer(cast, now, index, overlay);
  for (const LegendKey& key : {LegendKey{"An idle monster that listens", colours::kGood, MarkerShape::Square},
                               LegendKey{"An alert monster", colours::kHighlight, MarkerShape::Square},
                               LegendKey{"Asleep, or not listening", colours::kMuted, MarkerShape::Square}}) {
    if (std::ranges::any_of(overlay.markers, [&](const Marker& each) { return each.mark.colour == key.colour; }))
      overlay.keys.push_back(key);
  }
  return overlay;
}

}  // namespace nodescope::senses
