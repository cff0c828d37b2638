#pragma once

#include <optional>
#include <string>

#include "core/base/io/bytes.h"
#include "core/systems/navmesh/quad.h"

namespace nodescope::navmesh {

/// As in the file: there are gaps, and 0 is none.
using AreaId = std::uint32_t;

inline constexpr std::uint32_t kLastGoldSrcVersion = 5;
inline constexpr std::uint32_t kLastVersion = 16;

namespace attribute {
inline constexpr std::uint32_t kCrouch = 1;
inline constexpr std::uint32_t kJump = 2;
inline constexpr std::uint32_t kPrecise = 4;
inline constexpr std::uint32_t kNoJump = 8;
/// By bit. GoldSrc has the first four.
inline constexpr std::array kNames{"crouch", "jump",     "precise",      "no jump",    "stop",  "run",
                                   "walk",   "avoid",    "transient",    "don't hide", "stand", "no hostages",
                                   "stairs", "no merge", "obstacle top", "cliff"};
}  // namespace attribute

/// How an area is entered. The first four are the directions.
enum class How : std::uint8_t { North, East, South, West, LadderUp, LadderDown, Jump, None };

struct Spot {
  static constexpr std::uint8_t kInCover = 1;
  static constexpr std::uint8_t kGoodSniper = 2;
  static constexpr std::uint8_t kIdealSniper = 4;
  static constexpr std::uint8_t kSniper = kGoodSniper | kIdealSniper;
  static constexpr std::uint8_t kExposed = 8;  ///< Only in Source.

  std::uint32_t id = 0;
  Vec3 position{0};
  std::uint8_t flags = 0;
};

/// Where an enemy comes into view.
struct Approach {
  AreaId here = 0;
  AreaId previous = 0;
  How intoHere = How::None;
  AreaId next = 0;
  How intoNext = How::None;
};

/// The hiding spots that come into view on one way across an area.
struct Encounter {
  struct Sighting {
    std::uint32_t spot = 0;
    std::uint8_t along = 0;  ///< 255 is the whole way.
  };
  AreaId from = 0;
  Direction fromSide = North;
  AreaId to = 0;
  Direction toSide = North;
  std::vector<Sighting> sightings;
};

/// What only Source's files hold of an area. Nothing here uses it, but edits keep it right.
struct SourceFields {
  struct Seen {
    AreaId area = 0;
    std::uint8_t how = 0;  ///< 0 cancels an inherited entry.
  };
  enum LadderWay : std::uint8_t { Up, Down };

  std::array<std::vector<std::uint32_t>, 2> ladders;  ///< Their ids, by LadderWay.
  std::array<float, 2> arrivalTimes{};
  std::array<float, 4> light{1, 1, 1, 1};
  std::vector<Seen> seen;
  AreaId seesAs = 0;  ///< Whose list it inherits.
  std::uint32_t gameFlags = 0;
};

struct Area : Quad {
  AreaId id = 0;
  std::uint32_t attributes = 0;
  std::array<std::vector<AreaId>, 4> connections;
  std::vector<Spot> spots;
  std::vector<Approach> approaches;
  std::vector<Encounter> encounters;
  std::uint16_t place = 0;  ///< From 1; 0 is none.
  SourceFields source;
  Bytes oldEncounters;       ///< As versions 1 and 2 have them, with their count.
  std::optional<Vec3> home;  ///< Its centre before it was reshaped, by which a key finds it. No file has it.

  bool has(std::uint32_t bits) const { return (attributes & bits) != 0; }
  bool isDegenerate() const { return size().x <= 0 || size().y <= 0; }
};

struct Ladder {
  enum Top : std::uint8_t { Forward, Left, Right, Behind };

  Vec3 top{0};
  Vec3 bottom{0};
  float width = 32;
  Direction facing = North;  ///< The side that it is climbed from.
  std::array<AreaId, 4> topAreas{};
  AreaId bottomArea = 0;
  bool dangling = false;  ///< It ends too high to be reached, so it only leads down.
  std::uint32_t id = 0;
  float storedLength = 0;  ///< Often not the distance between its ends.

  float length() const { return top.z - bottom.z; }
  bool isLoose() const { return bottomArea == 0 || topAreas == std::array<AreaId, 4>{}; }
};

/// What a game adds to each area of a late Source file. Sub-versions are per game, so they do not tell.
enum class GameData : std::uint8_t { None, Approaches, Flags };

/// What a .nav file holds. Ids may name areas that do not exist.
struct Mesh {
  std::uint32_t version = kLastGoldSrcVersion;
  std::optional<std::uint32_t> bspSize;
  std::vector<std::string> places;  ///< The file's own bytes, with their NUL.
  std::vector<Area> areas;
  std::vector<Ladder> ladders;  ///< GoldSrc files have none; they come from the map.
  Bytes trailing;               ///< What an older, longer file left behind.
  std::uint32_t subVersion = 0;
  GameData gameData = GameData::None;
  std::uint8_t analysed = 0;
  std::uint8_t hasUnnamedAreas = 0;

  bool isSource() const { return version > kLastGoldSrcVersion; }
  /// The area's place without its NUL; empty if it has none.
  std::string_view placeOf(const Area& area) const {
    if (area.place == 0 || area.place > places.size()) return {};
    const std::string_view name = places[area.place - 1];
    return name.substr(0, name.find('\0'));
  }
};

}  // namespace nodescope::navmesh
