#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/arguments.h"
#include "core/model/level_places.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/earshot.h"
#include "core/systems/senses/system/open_senses.h"
#include "core/systems/senses/system/reports.h"
#include "core/systems/senses/system/tools.h"
#include "core/systems/senses/system/why_not.h"
#include "core/systems/senses/system/words.h"

namespace nodescope {
namespace senses {
namespace {

constexpr float kRoomAround = 256;

std::vector<std::string> weaponNames() {
  return {"shot", "quiet-shot", "loud-shot"};
}

/// Event n of the timeline is tick n + 1, so a playback position is a tick.
class SensesSystem final : public NavigationSystem {
 public:
  SensesSystem(Cast cast, const Progress& progress)
      : run_(std::move(cast), progress), overlay_(drawRun(run_)), stages_{{"Game time", 0, run_.cast().ticks()}} {}

  std::string name() const override { return "Sounds and scents"; }
  std::string summary() const override {
    return fmt::format("Sounds and scents: {}, {}, {}{}", counted(cast().monsters.size(), "monster"),
                       counted(cast().sources.size(), "event"), timeText(cast().ticks()),
                       cast().site().level->visibility ? "" : "; no visibility data, so all listen");
  }
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override {
    Bounds bounds;
    for (const Marker& marker : overlay_.markers) bounds.add(marker.position);
    return bounds.grown(kRoomAround);
  }
  std::vector<std::string> hullNames() const override { return {}; }
  std::vector<LegendEntry> legend(const OverlayFilter& /*filter*/) const override { return legendOf(run_); }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override {
    EventFacts facts;
    for (const LogEntry& entry : run_.logOf(event + 1)) {
      facts.node = facts.other = itemOf(entry.source);
      if (entry.monster) facts.subject = itemOf(entry.monster);
      facts.tone = std::max(facts.tone, toneOf(entry.what));
      facts.where.add(entry.sound.origin);
    }
    return facts;
  }
  std::string tell(EventIndex event) const override {
    std::vector<std::string> news;
    for (const LogEntry& entry : run_.logOf(event + 1)) {
      news.insert(toneOf(entry.what) == Tone::Plain ? news.end() : news.begin(), tellEntry(cast(), entry));
    }
    if (news.empty()) news.push_back(fmt::format("the player's volume is {}", run_.playerVolumes()[event + 1]));
    return timeText(event + 1) + ": " + listed(news, 3);
  }
  Drawing highlight(EventIndex event) const override { return {drawMoment(cast(), run_.at(event + 1))}; }
  std::optional<double> eventsPerSecond() const override { return kTicksPerSecond; }
  std::optional<Answer> moment(PlaybackPosition position) const override { return reportMoment(run_, position); }

  Answer inspect(Item item) const override {
    if (isEntity(item)) return describeEntity(*cast().site().level, cast().site().models, EntityId(item.index));
    if (!placeOf(cast(), item)) return {};
    if (item.kind == ItemKind::Actor) return inspectMonster(run_, MonsterId(item.index));
    return item.kind == ItemKind::Sound ? inspectSource(run_, SourceId(item.index))
                                        : inspectPathPoint(run_, item.index);
  }
  Answer limits() const override { return reportPool(run_); }
  std::vector<Finding> findings() const override { return findTrouble(run_); }
  std::vector<std::string> notes() const override { return cast().notes; }

  Result<Location> locate(std::string_view text) const override { return locateIn(cast(), text); }
  std::string reference(Item item) const override { return referenceTo(cast(), item); }
  Bounds boundsOf(Item item) const override {
    if (isEntity(item)) return boundsOfEntity(*cast().site().level, cast().site().models, EntityId(item.index));
    const std::optional<Vec3> place = placeOf(cast(), item);
    return place ? Bounds{*place, *place} : Bounds{};
  }

  std::vector<Question> questions() const override {
    using enum ParameterKind;
    const Parameter time{"time", "Time (s)", Text};
    const Parameter moment{"moment", "Playback position", Moment};
    return {{"why",
             "Why didn't it react?",
             "Click a monster, and then an event or the player's path. Without a time, it takes the moment when the "
             "monster came closest.",
             {{"from", "Monster", Node}, {"to", "Event", Node}, time}},
            {"hears",
             "Who hears a shot from here?",
             "Move the cursor over the floor; a click holds the place.",
             {{"at", "From", Point}, {"weapon", "Weapon", Choice, weaponNames()}, time, moment},
             true},
            {"sneak", "Where can the player sneak?", {}, {time, moment}},
            {"log", "Who perceived what?", {}, {}}};
  }
  Result<Answer> ask(std::string_view question, const Arguments& arguments) const override {
    return catchErrors([&] { return answer(question, arguments); });
  }

  std::vector<Question> tools() const override { return toolsOf(cast()); }
  Result<SystemPtr> changed(const Change& change, const Progress& progress) const override {
    return catchErrors([&]() -> SystemPtr {
      return std::make_shared<const SensesSystem>(Cast(cast().graphs, applyChange(cast(), change)), progress);
    });
  }
  std::optional<Change> dragged(Item item, Vec3 by) const override {
    const std::optional<Vec3> place = placeOf(cast(), item);
    if (!place) return std::nullopt;
    return Change{"move", {{"what", reference(item)}, {"to", formatPoint(*place + by)}}};
  }
  std::optional<FileKind> fileKind() const override { return FileKind{"Scenario", ".scenario"}; }
  Result<Bytes> encode() const override {
    const std::string text = encodeScenario(cast().scenario);
    return Bytes(asBytes(text).begin(), asBytes(text).end());
  }

 private:
  const Cast& cast() const { return run_.cast(); }
  bool isEntity(Item item) const {
    return item.kind == ItemKind::Entity && item.index < cast().site().level->entities.size();
  }

  Answer answer(std::string_view question, const Arguments& arguments) const {
    if (question == "log" || question == "info") {
      Answer report = reportRun(run_);
      if (question == "info") report.tables.clear();
      if (switchArgument(arguments, "records")) addRecords(run_, report);
      return report;
    }
    const std::optional<Tick> tick = tickIn(cast(), arguments);
    if (question == "sneak") return answerSneaking(cast(), run_.at(tick.value_or(0)));
    if (question == "hears") {
      const int volume = std::array{kShotVolume, kQuietShotVolume,
                                    kLoudShotVolume}[choiceArgument<std::size_t>(arguments, "weapon", weaponNames())];
      return answerWhoHears(cast(), run_.at(tick.value_or(0)), pointArgument(arguments, "at"), volume);
    }
    if (question != "why") refuse(fmt::format("\"{}\" cannot be asked of sounds and scents", question));
    Item monster = locate(argument(arguments, "from")).value().item;
    Item event = locate(argument(arguments, "to")).value().item;
    if (event.kind == ItemKind::Actor) std::swap(monster, event);
    if (monster.kind != ItemKind::Actor || (event.kind != ItemKind::Sound && event.kind != ItemKind::Spot)) {
      refuse("this takes a monster that listens, and an event or the player");
    }
    return explainReaction(run_, MonsterId(monster.index),
                           event.kind == ItemKind::Sound ? SourceId(event.index) : SourceId{}, tick);
  }

  Run run_;
  Overlay overlay_;
  std::vector<Stage> stages_;
};

}  // namespace
}  // namespace senses

Result<SystemPtr> openSenses(const SystemInput& input, const Progress& progress) {
  Result<senses::Scenario> scenario = input.stored ? senses::loadScenario(*input.stored) : senses::Scenario{};
  if (!scenario) return Failure(scenario.error());
  Result<SystemPtr> played = catchErrors([&]() -> SystemPtr {
    return std::make_shared<const senses::SensesSystem>(senses::Cast(input.nodeGraph(progress), std::move(*scenario)),
                                                        progress);
  });
  if (played) return played;
  return Failure(Error{input.stored.value_or(input.mapFile).describe(), {}, played.error().cause});
}

std::optional<FileRef> findScenario(const FileRef& map, const Level& /*level*/, std::vector<std::string>& /*notes*/) {
  return map.folder().find(map.stem() + ".scenario");
}

}  // namespace nodescope
