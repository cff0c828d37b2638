#include "core/systems/senses/scenario.h"
#include "tests/core/findings/provocation.h"

namespace nodescope::testing {
namespace {

using senses::Source;
using senses::SourceKind;

TextMap arena() {
  return TextMap().room({{-1024, -512, 0}, {1024, 512, 256}});
}

/// The monster is at the origin, and the player far off.
Trouble played(const TextMap& map, std::string monster, std::vector<Source> events) {
  senses::Scenario scenario{.seconds = 5, .path = {{{-1000, 0, 0}}}};
  scenario.monsters = {{{}, std::move(monster), Vec3{0}}};
  scenario.events = std::move(events);
  const std::string text = senses::encodeScenario(scenario);
  return Trouble(map).with({"a.scenario", {text.begin(), text.end()}});
}

Trouble shotIntoAFullPool() {
  std::vector events(63, Source::of(SourceKind::Gib, 0, {900, 0, 0}));
  events.push_back(Source::of(SourceKind::Gunshot, 2, {100, 0, 0}));
  return played(arena(), "monster_zombie", std::move(events));
}

/// A gap of 48 lets a human through, but not the large hull.
Trouble foodBeyondAGap() {
  const TextMap map = arena()
                          .box({{140, -512, 0}, {160, -24, 256}})
                          .box({{140, 24, 0}, {160, 512, 256}})
                          .node({40, 0, 16})
                          .node({260, 0, 16});
  return played(map, "monster_bullchicken", {Source::of(SourceKind::Gib, 1, {300, 0, 4})});
}

Trouble foodBeyondABreakable() {
  const TextMap map =
      arena().brushEntity("func_breakable", {{140, -512, 0}, {160, 512, 256}}).node({40, 0, 16}).node({260, 0, 16});
  return played(map, "monster_bullchicken", {Source::of(SourceKind::Gib, 1, {300, 0, 4})});
}

Trouble grenadeInTheOpen() {
  return played(arena().node({0, 0, 16}).node({-100, 100, 16}), "monster_human_grunt",
                {Source::of(SourceKind::Grenade, 1, {-200, 0, 4})});
}

Trouble pathIntoASealedCorner() {
  const std::string text = senses::encodeScenario(
      {.seconds = 2, .path = {{{-1000, 0, 0}}, {.at = {0, 0, 0}, .course = senses::Course::Floor}}});
  return Trouble(arena().box({{-940, -512, 0}, {-920, 512, 256}})).with({"a.scenario", {text.begin(), text.end()}});
}

}  // namespace

std::vector<Provocation> sensesProvocations() {
  return {
      {"sound-dropped", Severity::Warning, "gunshot", shotIntoAFullPool},
      {"no-route-to-food", Severity::Warning, "bullchicken", foodBeyondAGap},
      {"stopped-on-the-way", Severity::Warning, "func_breakable (*1) stops it", foodBeyondABreakable},
      {"no-cover", Severity::Warning, "human_grunt", grenadeInTheOpen},
      {"no-way-for-player", Severity::Warning, "point:1", pathIntoASealedCorner},
  };
}

}  // namespace nodescope::testing
