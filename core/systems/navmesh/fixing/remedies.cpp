#include "core/systems/navmesh/fixing/remedies.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

void proposeMark(const Area& area, std::uint32_t bit, Proposals& proposals) {
  const std::string_view name = attribute::kNames[static_cast<std::size_t>(std::countr_zero(bit))];
  if (area.has(bit)) return;
  proposals.add(fmt::format("mark area {} as {}", area.id, name), [id = area.id, name](Proposal& proposal) {
    proposal.mark({&id, 1}, name);
  });
}

void proposeDeleting(const Area& area, Proposals& proposals) {
  proposals.add(fmt::format("delete area {}", area.id), [id = area.id](Proposal& proposal) {
    proposal.remove({&id, 1});
  });
}

void proposeDisconnecting(const View& view, AreaIndex from, AreaIndex to, Proposals& proposals) {
  const AreaId first = view.area(from).id;
  const AreaId second = view.area(to).id;
  proposals.add(fmt::format("disconnect area {} from area {}", first, second),
                [=](Proposal& proposal) { proposal.disconnect(first, second, true); });
}

void proposeForLadder(const View& view, std::uint32_t index, Proposals& proposals) {
  // A GoldSrc game finds a ladder's areas for itself.
  if (!view.mesh().isSource()) return;
  const Ladder& ladder = view.mesh().ladders[index];
  std::set<AreaId> ends(ladder.topAreas.begin(), ladder.topAreas.end());
  ends.insert(ladder.bottomArea);
  ends.erase(0);
  proposals.add(fmt::format("disconnect ladder {}", index), [=](Proposal& proposal) {
    for (const AreaId end : ends) proposal.disconnectLadder(index, end);
  });
}

/// Only a GoldSrc game finds the new area for itself.
void proposeForLooseLadder(const View& view, const Finding& finding, Proposals& proposals) {
  const Ladder& ladder = view.mesh().ladders[finding.item.index];
  const float side = finding.position == ladder.top ? -1 : 1;
  const Vec3 end = finding.position + vectorOf(ladder.facing) * (side * (kHalfWidth + kGrid / 2));
  if (!view.mesh().isSource()) proposeFloorUnder(view, {end, end}, proposals);
}

void proposeForPlace(const View& view, const Diagnosis& diagnosis, Proposals& proposals) {
  using enum Obstacle::Kind;
  const Leg& leg = diagnosis.leg;
  const Obstacle::Kind kind = diagnosis.obstacle.kind;
  std::vector areas{diagnosis.area, leg.to};
  if (leg.from) areas.push_back(leg.from);
  const auto markEach = [&](std::uint32_t bit) {
    for (const AreaIndex area : areas) proposeMark(view.area(area), bit, proposals);
  };
  if (leg.ladder) proposeForLadder(view, *leg.ladder, proposals);
  if (kind == LowCeiling) markEach(attribute::kCrouch);
  if (diagnosis.sender == Diagnosis::Sender::Area)
    proposeCuttingOut(view, diagnosis.area, diagnosis.obstacle.at, proposals);
  if (leg.from && !leg.ladder) {
    const AreaId first = view.area(leg.from).id;
    const AreaId second = view.area(leg.to).id;
    // What cannot be climbed can still be jumped down.
    if ((kind == Ledge || kind == Slope) && view.network->linkBetween(leg.to, leg.from) != nullptr) {
      proposals.add(fmt::format("make the way from area {} to area {} one-way", second, first),
                    [=](Proposal& proposal) { proposal.disconnect(first, second, false); });
    }
    proposeDisconnecting(view, leg.from, leg.to, proposals);
  }
  markEach(attribute::kPrecise);
  if (kind == Gap) markEach(attribute::kNoJump);
  if (kind == Ledge) proposeMark(view.area(leg.to), attribute::kJump, proposals);
  if (kind == Opening || kind == Clip) markEach(attribute::kCrouch);
  proposeCuttingOut(view, diagnosis.area, diagnosis.obstacle.at, proposals);
  for (const AreaIndex area : areas) proposeDeleting(view.area(area), proposals);
}

/// Those that came through the area are joined to where it led.
void deleteAndRejoin(Proposal& proposal, AreaId id) {
  std::vector<std::pair<AreaId, AreaId>> ways;
  const Network& network = *proposal.view.network;
  const AreaIndex gone = network.withId(id);
  for (AreaIndex from(0); gone && from.index() < network.size(); ++from.value) {
    if (network.linkBetween(from, gone) == nullptr) continue;
    for (const Link& link : network.linksOf(gone)) {
      if (link.to != from && link.to != gone && network.linkBetween(from, link.to) == nullptr)
        ways.emplace_back(network.area(from).id, network.area(link.to).id);
    }
  }
  proposal.remove({&id, 1});
  constexpr std::size_t kMostWays = 12;
  ways.resize(std::min(ways.size(), kMostWays));
  for (const std::pair<AreaId, AreaId>& way : ways) {
    // Neighbours that lie diagonally cannot be joined, and need not be.
    std::ignore = catchErrors([&] {
      proposal.connect(way.first, way.second, false);
      return Done();
    });
  }
}

void proposeForDegenerate(const Area& area, Proposals& proposals) {
  const AreaId id = area.id;
  const Vec3 inside = {glm::max(-area.size(), Vec2(0)), 0};
  if (area.size().x != 0 && area.size().y != 0) {
    proposals.add(fmt::format("turn area {} the right way out", id), [=](Proposal& proposal) {
      proposal.reshape(id, "south-east", 2.0F * inside);
      proposal.reshape(id, "all", -inside);
    });
  }
  proposeDeleting(area, proposals);
  proposals.add(fmt::format("delete area {} and connect its neighbours", id),
                [=](Proposal& proposal) { deleteAndRejoin(proposal, id); });
}

AreaSet complementOf(AreaSet set) {
  set.flip();
  return set;
}

/// From where the spawn points that do not get there can go, to anywhere that leads there.
void proposeWayTo(const View& view, AreaIndex goal, Proposals& proposals) {
  const Reach reach(*view.network);
  const AreaSet leadsThere = reach.to({&goal, 1});
  std::vector<AreaIndex> stranded;
  for (const Landmark& landmark : findLandmarks(*view.space)) {
    const AreaIndex area = landmark.isSpawn() ? areaOf(landmark, *view.network) : AreaIndex();
    if (area && !leadsThere[area.index()]) stranded.push_back(area);
  }
  proposeJoining(view, stranded.empty() ? complementOf(leadsThere) : reach.from(stranded), leadsThere, proposals);
}

void proposeWithMap(const View& view, const Finding& finding, Proposals& proposals) {
  const std::string& code = finding.code;
  const AreaIndex area = finding.item.kind == ItemKind::Area ? AreaIndex(finding.item.index) : AreaIndex();
  if (finding.item.kind == ItemKind::Link) {
    const View::LinkRef& ref = view.links[finding.item.index];
    proposeDisconnecting(view, ref.from, ref.link->to, proposals);
    for (const AreaIndex end : {ref.link->to, ref.from}) proposeDeleting(view.area(end), proposals);
  } else if (code == "ladder-loose") {
    proposeForLooseLadder(view, finding, proposals);
  } else if (finding.item.kind == ItemKind::Ladder) {
    proposeForLadder(view, finding.item.index, proposals);
  } else if (finding.item.kind == ItemKind::Entity) {
    proposeFloorUnder(view, finding.bounds, proposals);
  } else if (code == "crouch-missing") {
    proposeMark(view.area(area), attribute::kCrouch, proposals);
  } else if (code == "area-blocked") {
    proposeCuttingOut(view, area, finding.position, proposals);
    proposeDeleting(view.area(area), proposals);
  } else if (code == "mesh-island" || code == "mesh-no-way-out") {
    const AreaSet within = Reach(*view.network).from({&area, 1});
    proposeJoining(view, within, complementOf(within), proposals);
  } else if (code == "team-cut-off" || code == "objective-unreachable") {
    proposeWayTo(view, area, proposals);
  }
}

}  // namespace

const StuckPlace* placeOf(const Examination& found, const Finding& finding) {
  const auto place = std::ranges::find(found.places, finding.position, &StuckPlace::at);
  return finding.code != "bots-stick" || place == found.places.end() ? nullptr : &*place;
}

void proposeFor(const View& view, const Examination& found, const Finding& finding, Proposals& proposals) {
  if (const StuckPlace* place = placeOf(found, finding)) {
    proposeForPlace(view, place->diagnosis, proposals);
  } else if (finding.code == "mesh-bad-id") {
    proposals.add("mend the ids", [area = AreaIndex(finding.item.index)](Proposal& proposal) { proposal.tidy(area); });
  } else if (finding.code == "area-degenerate") {
    proposeForDegenerate(view.area(AreaIndex(finding.item.index)), proposals);
  } else if (view.space) {
    proposeWithMap(view, finding, proposals);
  }
}

}  // namespace nodescope::navmesh
