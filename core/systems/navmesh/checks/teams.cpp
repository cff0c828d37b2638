#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/bots/reach.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

using Areas = std::vector<AreaIndex>;

struct Team {
  Landmark::Kind kind;
  std::string_view name;
  Areas spawns;  ///< One for each spawn point that is on the mesh.
};

Areas outsideOf(const AreaSet& set, const Areas& areas) {
  Areas outside;
  std::ranges::copy_if(areas, std::back_inserter(outside), [&](AreaIndex area) { return !set[area.index()]; });
  return outside;
}

std::string nameOfSpawns(const Team& team, const Areas& some) {
  if (some.size() == team.spawns.size()) return fmt::format("any spawn point of the {}", team.name);
  return fmt::format("{} of the {} spawn points of the {}", some.size(), team.spawns.size(), team.name);
}

class TeamCheck {
 public:
  TeamCheck(const View& view, std::span<const LadderFault> ladders, std::vector<Finding>& findings)
      : view_(view), ladders_(ladders), findings_(findings), reach_(*view.network) {}

  void checkWayTo(const Team& enemy, const Team& team) {
    const Areas stranded = outsideOf(reach_.to(enemy.spawns), team.spawns);
    if (enemy.spawns.empty() || stranded.empty()) return;
    const bool theyMeet = outsideOf(reach_.to(membersOf(reach_.from(enemy.spawns))), stranded).empty();
    // Spawn rooms that can only be left may be meant so. A broken ladder is not.
    const bool mayBeMeant = theyMeet && ladderToBlame(view_, ladders_, stranded, enemy.spawns) == nullptr;
    const std::string message =
        fmt::format("No route leads from {} to where the {} spawn.", nameOfSpawns(team, stranded), enemy.name);
    add({"team-cut-off", mayBeMeant ? Severity::Warning : Severity::Error, message,
         theyMeet ? "The teams meet only if the other comes out." : "Those bots never meet the other team."},
        stranded, enemy.spawns);
  }

  void checkWayTo(const Entity& objective, AreaIndex area, std::span<const Team> teams) {
    const AreaSet leadsThere = reach_.to({&area, 1});
    const bool hasBothTeams = std::ranges::none_of(teams, [](const Team& team) { return team.spawns.empty(); });
    Areas stranded;
    std::vector<std::string> names;
    for (const Team& team : teams) {
      const Areas own = outsideOf(leadsThere, team.spawns);
      if (own.empty() || (hasBothTeams && !isNeededBy(team.kind, objective))) continue;
      names.push_back(nameOfSpawns(team, own));
      stranded.insert(stranded.end(), own.begin(), own.end());
    }
    if (stranded.empty()) return;
    const bool isEveryone = stranded.size() == teams.front().spawns.size() + teams.back().spawns.size();
    addObjective(isEveryone ? "any spawn point" : fmt::format("{}", fmt::join(names, " or ")), objective.describe(),
                 stranded, {area});
  }

  void checkWayBack(const Entity& hostage, AreaIndex area, const Areas& zones) {
    if (!zones.empty() && !reach_.to(zones)[area.index()])
      addObjective(hostage.describe(), "a rescue zone", {area}, zones);
  }

 private:
  void addObjective(const std::string& from, const std::string& to, const Areas& starts, const Areas& goals) {
    add({"objective-unreachable", Severity::Error, fmt::format("No route leads from {} to {}.", from, to),
         "Bots never get there."},
        starts, goals);
  }

  void add(Finding finding, const Areas& starts, const Areas& goals) {
    finding.advice =
        "If players get there on foot, connect the areas with the mesh tools (F4). If not, open a way that needs no "
        "lift, teleporter, long jump or deadly fall.";
    finding = aboutAreas(std::move(finding), view_, std::span(goals).first(1));
    finding.followUp = {"Show how far they get",
                        "route",
                        {{"from", formatPoint(view_.area(starts.front()).centre())},
                         {"to", formatPoint(finding.position)},
                         {"costs", "fastest"}}};
    if (const LadderFault* ladder = ladderToBlame(view_, ladders_, starts, goals)) {
      blameOn(ladder->finding, finding);
      finding.effect += fmt::format(" Ladder {} would lead there.", ladder->finding.item.index);
    } else {
      // All that the same spawn points cannot reach is one problem.
      const std::string key = "stranded " + blameKeyOf(view_, areaItem(starts.front()));
      const auto first = std::ranges::find(findings_, key, [](const Finding& each) { return each.blame.key; });
      finding.blame = first == findings_.end() ? Blame{key, finding.message, {}, finding.position} : first->blame;
      finding.blame.isRoot = first == findings_.end();
    }
    findings_.push_back(std::move(finding));
  }

  const View& view_;
  std::span<const LadderFault> ladders_;
  std::vector<Finding>& findings_;
  Reach reach_;
};

}  // namespace

void checkTeams(const View& view, std::span<const LadderFault> ladders, std::vector<Finding>& findings) {
  std::array teams{Team{Landmark::Kind::CounterTerrorist, "counter-terrorists"},
                   Team{Landmark::Kind::Terrorist, "terrorists"}};
  std::vector<std::pair<const Entity*, AreaIndex>> objectives;
  Areas rescueZones;
  for (const Landmark& landmark : findLandmarks(*view.space)) {
    const AreaIndex area = areaOf(landmark, *view.network);
    if (!area) continue;
    const Entity& entity = view.space->level().entity(landmark.entity);
    if (landmark.isSpawn()) std::ranges::find(teams, landmark.kind, &Team::kind)->spawns.push_back(area);
    if (!landmark.isSpawn()) objectives.emplace_back(&entity, area);
    if (entity.className().ends_with("_hostage_rescue")) rescueZones.push_back(area);
  }
  TeamCheck check(view, ladders, findings);
  check.checkWayTo(teams[1], teams[0]);
  check.checkWayTo(teams[0], teams[1]);
  for (const auto& [entity, area] : objectives) {
    check.checkWayTo(*entity, area, teams);
    if (entity->className() == "hostage_entity") check.checkWayBack(*entity, area, rescueZones);
  }
}

}  // namespace nodescope::navmesh
