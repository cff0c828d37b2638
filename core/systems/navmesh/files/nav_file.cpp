#include "core/systems/navmesh/files/nav_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_reader.h"
#include "core/base/io/byte_writer.h"
#include "core/base/io/impostor.h"

namespace nodescope::navmesh {
namespace {

constexpr std::uint32_t kMagic = 0xFEEDFACE;
constexpr std::uint32_t kLastVersion = 16;
constexpr std::size_t kLeastAreaBytes = 59;

/// What a game adds to each area of a late Source file. Sub-versions are per game, so they do not tell.
enum class GameData : std::uint8_t { None, Approaches, Flags };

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

void readEncounters(ByteReader& in, std::uint32_t version, Area& area) {
  for (std::uint32_t count = readCount(in, 11, "encounters"); count > 0; --count) {
    if (version < 3) {
      in.skip(32);
      in.skip(in.u8() * std::size_t{16});
      continue;
    }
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
  if (area.size().x < 0 || area.size().y < 0) in.fail(fmt::format("the corners of area {} are swapped", area.id));
  for (std::vector<AreaId>& side : area.connections) {
    side.resize(readCount(in, 4, "connections"));
    for (AreaId& id : side) id = in.u32();
  }
  area.spots.resize(in.u8());
  for (Spot& spot : area.spots)
    spot = version == 1 ? Spot{0, in.point(), Spot::kInCover} : Spot{in.u32(), in.point(), in.u8()};
  if (version <= 14) readApproaches(in, area);
  readEncounters(in, version, area);
  if (version >= 5) area.place = in.u16();
  // The ladders name their areas themselves.
  for (int way = 0; version >= 7 && way < 2; ++way) in.records(in.u32(), 4, "ladders of an area");
  if (version >= 8) in.skip(8);
  if (version >= 11) in.skip(16);
  if (version >= 16) {
    in.records(in.u32(), 5, "visible areas");
    in.skip(4);
  }
  if (gameData == GameData::Approaches) readApproaches(in, area);
  if (gameData == GameData::Flags) in.skip(4);
  return area;
}

Ladder readLadder(ByteReader& in, std::uint32_t version) {
  Ladder ladder;
  in.skip(4);
  ladder.width = in.coordinate();
  ladder.top = in.point();
  ladder.bottom = in.point();
  in.skip(4);
  ladder.facing = directionFrom(in, in.u32());
  if (version == 6) ladder.dangling = in.u8() != 0;
  for (AreaId& id : ladder.topAreas) id = in.u32();
  ladder.bottomArea = in.u32();
  return ladder;
}

Mesh readBody(ByteReader in, Mesh mesh, GameData gameData) {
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
  if (bytes.size() < 4 || in.u32() != kMagic) throw InputError(wrongKindOfFile(file, bytes, "a bot mesh"));
  Mesh mesh{in.u32()};
  if (mesh.version < 1 || mesh.version > kLastVersion)
    in.fail(fmt::format("mesh version {} is not known; 1 to {} are", mesh.version, kLastVersion));
  const std::uint32_t subVersion = mesh.version >= 10 ? in.u32() : 0;
  if (mesh.version >= 4) mesh.bspSize = in.u32();
  if (mesh.version >= 14) in.skip(1);
  for (int count = mesh.version >= 5 ? in.u16() : 0; count > 0; --count)
    mesh.places.emplace_back(asText(in.bytes(in.u16())));
  if (mesh.version >= 12) in.skip(1);
  if (mesh.version < 10) return readBody(in, mesh, GameData::None);

  std::array shapes{GameData::None, GameData::Approaches, GameData::Flags};
  if (subVersion < shapes.size()) std::swap(shapes[0], shapes[subVersion]);
  std::optional<Error> first;
  for (const GameData shape : shapes) {
    Result<Mesh> result = catchErrors([&] { return readBody(in, mesh, shape); });
    if (result) return std::move(*result);
    if (!first) first = result.error();
  }
  first->cause += "; it is damaged, or from a game with a layout of its own, such as Left 4 Dead or CS:GO";
  throw InputError(*first);
}

void writeArea(const Area& area, ByteWriter& out) {
  using U8 = std::uint8_t;
  using U32 = std::uint32_t;
  out.write<U32>(area.id);
  out.write<U8>(static_cast<U8>(area.attributes));
  out.write<Vec3>(area.low);
  out.write<Vec3>(area.high);
  out.write<float>(area.northEastZ);
  out.write<float>(area.southWestZ);
  for (const std::vector<AreaId>& side : area.connections) {
    out.write<U32>(static_cast<U32>(side.size()));
    for (const AreaId id : side) out.write<U32>(id);
  }
  out.write<U8>(static_cast<U8>(area.spots.size()));
  for (const Spot& spot : area.spots) {
    out.write<U32>(spot.id);
    out.write<Vec3>(spot.position);
    out.write<U8>(spot.flags);
  }
  out.write<U8>(static_cast<U8>(area.approaches.size()));
  for (const Approach& approach : area.approaches) {
    out.write<U32>(approach.here);
    out.write<U32>(approach.previous);
    out.write<How>(approach.intoHere);
    out.write<U32>(approach.next);
    out.write<How>(approach.intoNext);
  }
  out.write<U32>(static_cast<U32>(area.encounters.size()));
  for (const Encounter& encounter : area.encounters) {
    out.write<U32>(encounter.from);
    out.write<U8>(encounter.fromSide);
    out.write<U32>(encounter.to);
    out.write<U8>(encounter.toSide);
    out.write<U8>(static_cast<U8>(encounter.sightings.size()));
    for (const auto& sighting : encounter.sightings) {
      out.write<U32>(sighting.spot);
      out.write<U8>(sighting.along);
    }
  }
  out.write<std::uint16_t>(area.place);
}

}  // namespace

Result<Mesh> loadNav(const FileRef& file) {
  return catchErrors([&] { return read(file.read().value(), file); });
}

Bytes encodeNav(const Mesh& mesh) {
  ByteWriter out;
  out.write<std::uint32_t>(kMagic);
  out.write<std::uint32_t>(kLastGoldSrcVersion);
  out.write<std::uint32_t>(mesh.bspSize.value_or(0));
  out.write<std::uint16_t>(static_cast<std::uint16_t>(mesh.places.size()));
  for (const std::string& place : mesh.places) {
    out.write<std::uint16_t>(static_cast<std::uint16_t>(place.size()));
    out.append(asBytes(place));
  }
  out.write<std::uint32_t>(static_cast<std::uint32_t>(mesh.areas.size()));
  for (const Area& area : mesh.areas) writeArea(area, out);
  if (mesh.version == kLastGoldSrcVersion) out.append(mesh.trailing);
  return std::move(out).take();
}

}  // namespace nodescope::navmesh
