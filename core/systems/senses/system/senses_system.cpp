#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/systems/senses/system/drawing.h"
#include "core/systems/senses/system/earshot.h"
#include "core/systems/senses/system/held_changes.h"
#include "core/systems/senses/system/inspection.h"
#include "core/systems/senses/system/open_senses.h"
#include "core/systems/senses/system/places.h"
#include "core/systems/senses/system/reports.h"
#include "core/systems/senses/system/timeline_list.h"
#include "core/systems/senses/system/tools.h"
#include "core/systems/senses/system/trouble.h"
#include "core/systems/senses/system/why_items.h"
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
      : run_(std::move(cast), progress), overlay_(drawRun(run_)), stages_{stageOf(run_)} {}

  std::string name() const override { return "Sounds and scents"; }
  std::string summary() const override {
    return fmt::format("Sounds and scents: {}, {}, {}{}", counted(cast().monsterCount(), "monster"),
                       counted(cast().sources.size(), "event"), timeText(cast().ticks()),
                       cast().site().level->visibility ? "" : "; no visibility data, so all listen");
  }
  const Overlay& overlay() const override { return overlay_; }
  std::span<const PlacedModel> posedModels() const override { return cast().site().models; }
  Bounds extent() const override {
    Bounds bounds;
    for (const Marker& marker : overlay_.markers) {
      if (marker.mark.item.kind != ItemKind::Entity) bounds.add(marker.position);
    }
    return bounds.grown(kRoomAround);
  }
  std::vector<std::string> hullNames() const override { return {}; }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override {
    EventFacts facts;
    for (const LogEntry& entry : run_.logOf(event + 1)) {
      facts.node = facts.other = itemOf(cast(), entry.stimulus);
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
    if (news.empty())
      news.push_back(fmt::format("the {}player's volume is {}", cast().players.size() > 1 ? "loudest " : "",
                                 run_.playerVolumes()[event + 1]));
    return timeText(event + 1) + ": " + listed(news, 3);
  }
  Drawing highlight(EventIndex event) const override { return {drawMoment(cast(), run_.at(event + 1))}; }
  std::optional<Answer> moment(PlaybackPosition position) const override { return reportMoment(run_, position); }

  Answer inspect(Item item) const override { return inspectItem(run_, item); }
  Answer limits() const override { return {}; }
  Answer overview() const override { return reportOverview(run_); }
  std::vector<Finding> findings(const Progress& progress) const override {
    progress.checkCancelled();
    return findTrouble(run_);
  }
  std::vector<std::string> notes() const override { return cast().notes; }

  Result<Location> locateReference(std::string_view text) const override { return locateIn(cast(), text); }
  std::string reference(Item item) const override { return referenceTo(cast(), item); }
  Bounds boundsOf(Item item) const override {
    if (isEntity(item)) return boundsOfEntity(*cast().site().level, cast().site().models, EntityId(item.index));
    const std::optional<Vec3> place = placeOf(cast(), item);
    return place ? Bounds{*place, *place} : Bounds{};
  }

  std::vector<Question> questions() const override {
    using enum ParameterKind;
    const Parameter time = numberParameter("time", "Time (s)", 0, cast().scenario.seconds);
    const Parameter moment{"moment", "Playback position", Moment};
    Parameter player = numberParameter("player", "Player", 1, Scenario::kMostPlayers, 1);
    player.offered = cast().players.size() > 1;
    const auto asking = [this](Answer (SensesSystem::*answer)(const Values&) const) {
      return [this, answer](const Values& values, const Progress&) { return (this->*answer)(values); };
    };
    return {{{"why",
              "Why didn't it react?",
              "Click a monster or a maker, and then an event, a player's path or something that can be used. Without a "
              "time, it takes the moment when the monster came closest.",
              {{"from", "Monster", Node}, {"to", "Event", Entity}, time}},
             std::bind_front(&SensesSystem::whyNoReaction, this)},
            {{"hears",
              "Who hears a shot from here?",
              "Move the cursor over the floor; a click holds the place.",
              {{"at", "From", Point}, {"weapon", "Weapon", Choice, weaponNames()}, player, time, moment},
              true},
             asking(&SensesSystem::whoHears)},
            {{"sneak", "Where can the player sneak?", {}, {player, time, moment}},
             std::bind_front(&SensesSystem::whereToSneak, this)},
            {{"log", "Who perceived what?", {}, {unoffered(switchParameter("records", "Records"))}},
             asking(&SensesSystem::log)},
            {{"light", "Where is it too bright for cockroaches?", {}, {time, moment}},
             std::bind_front(&SensesSystem::whereItIsBright, this)},
            {{"timeline", "What is on the timeline?"}, asking(&SensesSystem::timeline)},
            {commandForm("info"), asking(&SensesSystem::info)}};
  }

  std::vector<Tool> tools() const override {
    return toolsOf(cast(), [this](Scenario scenario, const Progress& progress) {
      return std::make_shared<const SensesSystem>(Cast(cast().setting, std::move(scenario), progress), progress);
    });
  }
  std::vector<bool> alreadyHolds(std::span<const Change> changes) const override {
    return changesHeldBy(cast(), changes);
  }
  std::optional<Change> dragged(Item item, const Drag& drag) const override {
    const std::optional<Vec3> place = placeOf(cast(), item);
    if (!place || item.kind == ItemKind::Object || (item.kind == ItemKind::Sound && entityBehind(cast(), item)))
      return std::nullopt;
    return Change{"move", {{"what", reference(item)}, {"to", formatPoint(*place + drag.by)}}};
  }

  std::optional<FileType> fileType() const override { return FileType::Scenario; }
  Result<Bytes> encode(const Progress& /*progress*/) const override {
    const std::string text = encodeScenario(cast().scenario);
    return Bytes(asBytes(text).begin(), asBytes(text).end());
  }

 private:
  KeyTable listKeys(KeyFamily family) const override {
    return family == KeyFamily::Links ? KeyTable() : keysOf(cast());
  }
  const Cast& cast() const { return run_.cast(); }
  bool isEntity(Item item) const {
    return item.kind == ItemKind::Entity && item.index < cast().site().level->entities.size();
  }

  Moment momentOf(const Values& values) const { return run_.at(tickIn(cast(), values).value_or(0)); }

  PlayerId playerOf(const Values& values) const {
    const PlayerId player(static_cast<int>(values.number("player").value_or(1)) - 1);
    if (!cast().indexOf(player)) refuse(fmt::format("there is no player {}", player.value + 1));
    return player;
  }

  Answer log(const Values& values) const {
    Answer report = reportRun(run_);
    if (values.flag("records").value_or(false)) addRecords(run_, report);
    return report;
  }

  Answer info(const Values& values) const {
    Answer report = log(values);
    report.tables.clear();
    return report;
  }

  Answer whereToSneak(const Values& values, const Progress& progress) const {
    return answerSneaking(cast(), momentOf(values), progress, playerOf(values));
  }

  Answer whereItIsBright(const Values& values, const Progress& progress) const {
    return answerLight(cast(), momentOf(values), progress);
  }

  Answer timeline(const Values& /*values*/) const {
    Table list = listTimeline(run_);
    std::vector<std::string> items;
    for (const TableRow& row : list.rows) items.push_back(reference(row.item));
    return {.headline = fmt::format("{} on the timeline.", counted(items.size(), "thing")),
            .notes = {"Click one, and edit or remove it in the Inspector."},
            .tables = {std::move(list)},
            .facts = {{"items", std::move(items)}}};
  }

  Answer whoHears(const Values& values) const {
    const int volume = std::array{kShotVolume, kQuietShotVolume, kLoudShotVolume}[values.choice("weapon").value_or(0)];
    return answerWhoHears(cast(), momentOf(values), values.point("at"), volume, playerOf(values));
  }

  Answer whyNoReaction(const Values& values, const Progress& progress) const {
    const Item monster = locate(values.text("from")).value().item;
    return explainItems(run_, monster, locate(values.text("to")).value().item, tickIn(cast(), values), progress);
  }

  Run run_;
  Overlay overlay_;
  std::vector<Stage> stages_;
};

}  // namespace
}  // namespace senses

Result<SystemPtr> openSenses(const SystemInput& input, const std::shared_ptr<const MapGraphs>& nodeGraph,
                             const Progress& progress) {
  Result<senses::Scenario> scenario = input.stored ? senses::loadScenario(*input.stored) : senses::Scenario{};
  if (!scenario) return Failure(scenario.error());
  Result<SystemPtr> played = catchErrors([&]() -> SystemPtr {
    return std::make_shared<const senses::SensesSystem>(senses::Cast(nodeGraph, std::move(*scenario), progress),
                                                        progress);
  });
  if (played) return played;
  return Failure(Error{input.stored.value_or(input.mapFile).describe(), {}, played.error().cause});
}

std::optional<FileRef> findScenario(const FileRef& map, const Level& /*level*/, std::vector<std::string>& /*notes*/) {
  return map.folder().find(map.stem() + ".scenario");
}

}  // namespace nodescope
