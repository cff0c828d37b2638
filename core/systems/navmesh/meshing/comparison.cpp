#include "core/systems/navmesh/meshing/comparison.h"

#include <algorithm>
#include <map>

#include "core/base/io/error.h"
#include "core/base/io/inner_progress.h"
#include "core/systems/navmesh/generate/draft.h"
#include "core/systems/navmesh/generate/ladders.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

constexpr float kSameHeight = 2;

using Key = std::array<std::int64_t, 4>;
using Keys = std::vector<Key>;

void makeSet(Keys& keys) {
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

/// Numbers things by their place, so that the same one gets the same number in both meshes.
class Numbering {
 public:
  std::int64_t of(Vec2 low, Vec2 high, float height, float tolerance) {
    auto& stack = known_[{std::lround(low.x), std::lround(low.y), std::lround(high.x), std::lround(high.y)}];
    for (const auto& [other, number] : stack) {
      if (std::abs(other - height) <= tolerance) return number;
    }
    return stack.emplace_back(height, ++count_).second;
  }

 private:
  std::map<Key, std::vector<std::pair<float, std::int64_t>>> known_;
  std::int64_t count_ = 0;
};

struct Contents {
  std::vector<std::int64_t> numbers;
  Keys rectangles, attributes, connections, spots, sniperFlags, encounters, sightings, approaches;
};

Contents contentsOf(const Network& network, Numbering& numbering) {
  Contents all;
  std::map<std::uint32_t, std::int64_t> spotNumbers;
  for (const Area& area : network.mesh.areas) {
    all.numbers.push_back(numbering.of(area.low, area.high, area.centre().z, kSameHeight));
    for (const Spot& spot : area.spots)
      spotNumbers[spot.id] = numbering.of(spot.position * 2.0F, spot.position * 2.0F, spot.position.z, kStep);
  }
  const auto numberOf = [&](AreaId id) { return network.withId(id) ? all.numbers[network.withId(id).index()] : 0; };
  for (std::size_t index = 0; index < network.size(); ++index) {
    const Area& area = network.mesh.areas[index];
    const std::int64_t own = all.numbers[index];
    all.rectangles.push_back({own});
    all.attributes.push_back({own, area.attributes & (attribute::kCrouch | attribute::kJump)});
    for (const Direction side : kDirections) {
      for (const AreaId id : area.connections[side]) all.connections.push_back({own, side, numberOf(id)});
    }
    for (const Spot& spot : area.spots) {
      all.spots.push_back({spotNumbers[spot.id], spot.flags & Spot::kInCover});
      all.sniperFlags.push_back({spotNumbers[spot.id], spot.flags & Spot::kSniper});
    }
    for (const Encounter& each : area.encounters) {
      all.encounters.push_back({own, numberOf(each.from), numberOf(each.to)});
      for (const auto& seen : each.sightings)
        all.sightings.push_back({own, numberOf(each.from), numberOf(each.to), spotNumbers[seen.spot]});
    }
    for (const Approach& each : area.approaches) all.approaches.push_back({own, numberOf(each.here)});
  }
  for (Keys* keys : {&all.rectangles, &all.attributes, &all.connections, &all.spots, &all.sniperFlags, &all.encounters,
                     &all.sightings, &all.approaches})
    makeSet(*keys);
  return all;
}

Agreement agreementOf(const Keys& a, const Keys& b) {
  Keys both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return {both.size(), a.size() + b.size() - both.size()};
}

/// Of the things that both have, how many have the same value.
Agreement agreementOfValues(const Keys& a, const Keys& b) {
  const auto paired = std::ranges::count_if(a, [&](const Key& key) {
    const auto found = std::ranges::lower_bound(b, Key{key[0]});
    return found != b.end() && (*found)[0] == key[0];
  });
  return {agreementOf(a, b).agreeing, static_cast<std::size_t>(paired)};
}

std::vector<AreaIndex> unpaired(const Contents& own, const Contents& other) {
  std::vector<AreaIndex> areas;
  for (std::size_t index = 0; index < own.numbers.size(); ++index) {
    if (!std::ranges::binary_search(other.rectangles, Key{own.numbers[index]})) areas.emplace_back(index);
  }
  return areas;
}

/// By points half a grid step apart, each with the other mesh within a step's height.
double shareCovered(const Network& stored, const Network& generated) {
  constexpr float kMostPointsAlong = 64;
  double whole = 0;
  double covered = 0;
  for (const Area& area : stored.mesh.areas) {
    const glm::ivec2 points = glm::clamp(glm::ceil(area.size() / (kGrid / 2)), 1.0F, kMostPointsAlong);
    const Vec2 patch = area.size() / Vec2(points);
    for (int point = 0; point < points.x * points.y; ++point) {
      const Vec3 at =
          area.nearestTo(Vec2(area.low) + (Vec2(glm::ivec2(point % points.x, point / points.x)) + 0.5F) * patch);
      whole += patch.x * patch.y;
      if (generated.grid().under(raised(at, kStep - 5), 2 * kStep - 5)) covered += patch.x * patch.y;
    }
  }
  return whole > 0 ? covered / whole : 1;
}

/// Generates as far as the rectangles and their connections, again and again, and sets those against a stored mesh.
class Trials {
 public:
  /// The shares of the rectangles and of the connections that agree.
  using Score = std::pair<double, double>;
  static constexpr Score kFailed{-1, -1};

  Trials(const Space& space, const Network& stored)
      : space_(space), ladders_(findLadders(space)), stored_(contentsOf(stored, numbering_)) {}

  Score scoreOf(const Options& options, const Progress& progress) {
    Recording recording;
    Flood flood(space_, Sampling::Exact, options.rules, recording, progress, &memories_[options.rules.stepLine]);
    for (const Vec3 seed : options.seeds) {
      const bool first = recording.samples.empty();
      if (!flood.spreadFrom(seed)) return kFailed;
      if (first) flood.spreadFromLadders(ladders_);
    }
    Draft draft{recording};
    claimRectangles(draft, options.rules.offPlane, progress);
    if (draft.pieces.empty()) return kFailed;
    connectPieces(draft, space_);
    mergePieces(draft);
    squarePieces(draft);
    return scoreOf(draft.pieces);
  }

 private:
  Score scoreOf(std::span<const Piece> pieces) const {
    Numbering numbering = numbering_;
    std::vector<std::int64_t> numbers;
    for (const Piece& piece : pieces)
      numbers.push_back(piece.alive ? numbering.of(piece.low, piece.high, piece.centre().z, kSameHeight) : 0);
    Keys rectangles;
    Keys connections;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      if (!pieces[index].alive) continue;
      rectangles.push_back({numbers[index]});
      for (const Direction side : kDirections) {
        for (const AreaIndex next : pieces[index].connections[side])
          connections.push_back({numbers[index], side, numbers[next.index()]});
      }
    }
    makeSet(rectangles);
    makeSet(connections);
    return {agreementOf(stored_.rectangles, rectangles).share(), agreementOf(stored_.connections, connections).share()};
  }

  const Space& space_;
  std::vector<Ladder> ladders_;
  Numbering numbering_;
  Contents stored_;
  std::map<float, StepMemory> memories_;  ///< By the height at which steps are traced.
};

}  // namespace

Comparison compare(const Network& stored, const Network& generated) {
  Numbering numbering;
  const Contents a = contentsOf(stored, numbering);
  const Contents b = contentsOf(generated, numbering);
  return {agreementOf(a.rectangles, b.rectangles),
          agreementOfValues(a.attributes, b.attributes),
          agreementOf(a.connections, b.connections),
          agreementOf(a.spots, b.spots),
          agreementOfValues(a.sniperFlags, b.sniperFlags),
          agreementOf(a.encounters, b.encounters),
          agreementOf(a.sightings, b.sightings),
          agreementOf(a.approaches, b.approaches),
          shareCovered(stored, generated),
          unpaired(a, b),
          unpaired(b, a)};
}

Options findBestOptions(const Space& space, const Network& stored, const std::vector<Vec3>& seeds,
                        const Progress& progress) {
  std::vector<Options> tries;
  const std::vector<Landmark> landmarks = findLandmarks(space);
  for (const Rules& rules : kRules) {
    if (!seeds.empty()) tries.push_back({Sampling::Exact, seeds, false, true, rules});
    for (const Landmark& landmark : landmarks) {
      if (seeds.empty() && landmark.isSpawn())
        tries.push_back({Sampling::Exact, {landmark.seed()}, false, true, rules});
    }
  }
  Options best{.seeds = seeds, .fromSpawns = seeds.empty()};
  Trials trials(space, stored);
  Trials::Score record = Trials::kFailed;
  // Once all rectangles agree, the rest of a batch may still bring more connections.
  constexpr std::size_t kBatch = 4;
  for (std::size_t index = 0; index < tries.size(); ++index) {
    if (record.first == 1 && (record.second == 1 || index % kBatch == 0)) break;
    const Progress inner =
        innerProgress(progress, "Trying spawn points", static_cast<float>(index) / static_cast<float>(tries.size()));
    const Result<Trials::Score> score = catchErrors([&] { return trials.scoreOf(tries[index], inner); });
    if (!score || *score <= record) continue;
    record = *score;
    best = tries[index];
  }
  best.quick = false;
  return best;
}

}  // namespace nodescope::navmesh
