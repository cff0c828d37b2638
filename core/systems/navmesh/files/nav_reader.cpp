#include "core/systems/navmesh/files/nav_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_reader.h"
#include "core/base/io/impostor.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kLeastAreaBytes = 59;

/// A count that the rest of the file has room for.
std::uint32_t readCount(ByteReader& in, std::size_t leastBytes, std::string_view what) {
  const std::uint32_t count = in.u32();
  if (count > in.remaining() / leastBytes) in.fail(fmt::format("{} {} do not fit in the file", count, what));
  return count;
}

Direction directionFrom(const ByteReader& in, std::uint32_t value) {
  return kDirections[in.checkedIndex(value, kDirections.size(), "direction")];
}

void readApproaches(ByteReader& in, Area& area) {
  for (int count = in.u8(); count > 0; --count)
    area.approaches.push_back({in.u32(), in.u32(), in.read<How>(), in.u32(), in.read<How>()});
}

std::vector<std::uint32_t> readIds(ByteReader& in, std::string_view what) {
  std::vector<std::uint32_t> ids(readCount(in, 4, what));
  for (std::uint32_t& id : ids) id = in.u32();
  return ids;
}

Bytes readOldEncounters(ByteReader& in) {
  ByteReader start = in;
  for (std::uint32_t count = readCount(in, 33, "encounters"); count > 0; --count) {
    in.skip(32);
    in.skip(in.u8() * std::size_t{16});
  }
  const ByteSpan bytes = start.bytes(in.position() - start.position());
  return {bytes.begin(), bytes.end()};
}

void readSourceFields(ByteReader& in, std::uint32_t version, SourceFields& fields) {
  if (version >= 7) fields.ladders = {readIds(in, "ladders of an area"), readIds(in, "ladders of an area")};
  if (version >= 8) fields.arrivalTimes = in.read<std::array<float, 2>>();
  if (version >= 11) fields.light = in.read<std::array<float, 4>>();
  if (version < 16) return;
  fields.seen.resize(readCount(in, 5, "visible areas"));
  for (SourceFields::Seen& seen : fields.seen) seen = {in.u32(), in.u8()};
  fields.seesAs = in.u32();
}

void readEncounters(ByteReader& in, Area& area) {
  for (std::uint32_t count = readCount(in, 11, "encounters"); count > 0; --count) {
    Encounter encounter{in.u32(), directionFrom(in, in.u8()), in.u32(), directionFrom(in, in.u8())};
    encounter.sightings.resize(in.u8());
    for (auto& sighting : encounter.sightings) sighting = {in.u32(), in.u8()};
    area.encounters.push_back(std::move(encounter));
  }
}

Area readArea(ByteReader& in, std::uint32_t version, GameData gameData) {
  Area area;
  area.id = in.u32();
  area.attributes = version <= 8 ? in.u8() : version <= 12 ? in.u16() : in.u32();
  static_cast<Quad&>(area) = {in.point(), in.point(), in.coordinate(), in.coordinate()};
  for (std::vector<AreaId>& side : area.connections) side = readIds(in, "connections");
  area.spots.resize(in.u8());
  for (Spot& spot : area.spots)
    spot = version == 1 ? Spot{0, in.point(), Spot::kInCover} : Spot{in.u32(), in.point(), in.u8()};
  if (version <= 14) readApproaches(in, area);
  if (version < 3) area.oldEncounters = readOldEncounters(in);
  if (version >= 3) readEncounters(in, area);
  if (version >= 5) area.place = in.u16();
  readSourceFields(in, version, area.source);
  if (gameData == GameData::Approaches) readApproaches(in, area);
  if (gameData == GameData::Flags) area.source.gameFlags = in.u32();
  return area;
}

Ladder readLadder(ByteReader& in, std::uint32_t version) {
  Ladder ladder;
  ladder.id = in.u32();
  ladder.width = in.coordinate();
  ladder.top = in.point();
  ladder.bottom = in.point();
  ladder.storedLength = in.f32();
  ladder.facing = directionFrom(in, in.u32());
  if (version == 6) ladder.dangling = in.u8() != 0;
  for (AreaId& id : ladder.topAreas) id = in.u32();
  ladder.bottomArea = in.u32();
  return ladder;
}

Mesh readBody(ByteReader in, Mesh mesh, GameData gameData) {
  mesh.gameData = gameData;
  for (std::uint32_t count = readCount(in, kLeastAreaBytes, "areas"); count > 0; --count)
    mesh.areas.push_back(readArea(in, mesh.version, gameData));
  if (mesh.version <= kLastGoldSrcVersion) {
    const ByteSpan rest = in.bytes(in.remaining());
    mesh.trailing.assign(rest.begin(), rest.end());
  } else {
    mesh.ladders.resize(readCount(in, 60, "ladders"));
    for (Ladder& ladder : mesh.ladders) ladder = readLadder(in, mesh.version);
    if (in.remaining() > 0) in.fail(fmt::format("{} bytes follow the ladders", in.remaining()));
  }
  std::uint32_t spotId = 0;
  for (Area& area : mesh.areas) {
    for (Spot& spot : area.spots) spot.id = mesh.version == 1 ? ++spotId : spot.id;
  }
  return mesh;
}

Mesh read(ByteSpan bytes, const FileRef& file) {
  ByteReader in(bytes, file.describe());
  if (bytes.size() < 4 || in.u32() != kNavMagic) throw InputError(wrongKindOfFile(file, bytes, "a bot mesh"));
  Mesh mesh{in.u32()};
  if (mesh.version < 1 || mesh.version > kLastVersion)
    in.fail(fmt::format("mesh version {} is not known; 1 to {} are", mesh.version, kLastVersion));
  if (mesh.version >= 10) mesh.subVersion = in.u32();
  if (mesh.version >= 4) mesh.bspSize = in.u32();
  if (mesh.version >= 14) mesh.analysed = in.u8();
  for (int count = mesh.version >= 5 ? in.u16() : 0; count > 0; --count)
    mesh.places.emplace_back(asText(in.bytes(in.u16())));
  if (mesh.version >= 12) mesh.hasUnnamedAreas = in.u8();
  if (mesh.version < 10) return readBody(in, mesh, GameData::None);

  std::array shapes{GameData::None, GameData::Approaches, GameData::Flags};
  if (mesh.subVersion < shapes.size()) std::swap(shapes[0], shapes[mesh.subVersion]);
  std::optional<Error> first;
  for (const GameData shape : shapes) {
    Result<Mesh> result = catchErrors([&] { return readBody(in, mesh, shape); });
    if (result) return std::move(*result);
    if (!first) first = result.error();
  }
  first->cause += "; it is damaged, or from a game with a layout of its own, such as Left 4 Dead";
  throw InputError(*first);
}

}  // namespace

Result<Mesh> loadNav(const FileRef& file) {
  return catchErrors([&] { return read(file.read().value(), file); });
}

}  // namespace nodescope::navmesh
