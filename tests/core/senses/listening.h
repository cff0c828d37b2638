#pragma once

#include <gmock/gmock.h>

#include "core/nodegraph/builder.h"
#include "core/systems/senses/system/why_not.h"
#include "tests/support/text_map.h"

namespace nodescope::senses {

inline constexpr Stimulus kThePlayer{.player = kFirstPlayer};

inline testing::TextMap hall() {
  return testing::TextMap().room({{-2048, -512, 0}, {2048, 512, 256}});
}

inline std::shared_ptr<const MapGraphs> graphsOf(const std::shared_ptr<const Site>& site) {
  return std::make_shared<const MapGraphs>(FileRef{}, site, std::nullopt, buildGraph(*site, {}));
}

/// One monster at the origin, and a player who stands far off.
class Listening : public ::testing::Test {
 protected:
  void cast(std::string_view name, Mood mood = Mood::Idle) {
    scenario_.monsters = {{{}, "monster_" + std::string(name), Vec3{0}, 0, mood}};
  }
  void drop(SourceKind kind, double time, Vec3 at) { scenario_.events.push_back(Source::of(kind, time, at)); }
  senses::Run play() const { return senses::Run(Cast(graphs_, scenario_)); }
  Vec3 ears() const { return play().cast().monsters[0].ears(*play().cast().monsters[0].entry.at); }
  std::vector<Happening> deeds() const {
    std::vector<Happening> all;
    const senses::Run run = play();
    for (const LogEntry& entry : run.log()) {
      if (entry.monster) all.push_back(entry.what);
    }
    return all;
  }
  std::string verdict(const Stimulus& stimulus = {SourceId(0)}, std::optional<Tick> tick = {}) const {
    return std::get<std::string>(explainReaction(play(), MonsterId(0), stimulus, tick).facts.at(0).value);
  }
  /// Gives the level other looks, or other visibility.
  void alter(const std::function<void(Level&)>& change) {
    Level level = *graphs_->site()->level;
    change(level);
    graphs_ = graphsOf(std::make_shared<const Site>(std::make_shared<const Level>(level), graphs_->site()->profile));
  }
  /// One plane parts leaf 1, where x > 500, from leaf 2, and each sees only itself.
  void partVisibilityAt500() {
    alter([](Level& level) {
      const auto root = static_cast<HullRef>(level.hullNodes.size());
      const HullRef rest = level.models[0].roots[0];
      level.hullNodes.push_back({{{1, 0, 0}, 500, 0}, {rest, rest}});
      level.models[0].roots[0] = root;
      const std::string rows{1, 2};
      level.visibility =
          std::make_shared<const Visibility>(std::vector<Visibility::Children>(level.hullNodes.size(), {-2, -3}),
                                             std::vector{-1, 0, 1}, Bytes(asBytes(rows).begin(), asBytes(rows).end()));
    });
  }

  std::shared_ptr<const MapGraphs> graphs_ = graphsOf(hall().site());
  Scenario scenario_{.seconds = 10, .path = {{{-2000, 0, 0}}}};
};

}  // namespace nodescope::senses
