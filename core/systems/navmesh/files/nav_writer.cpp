#include "core/base/io/byte_writer.h"
#include "core/systems/navmesh/files/nav_file.h"

namespace nodescope::navmesh {
namespace {

using U8 = std::uint8_t;
using U16 = std::uint16_t;
using U32 = std::uint32_t;

void writeIds(std::span<const U32> ids, ByteWriter& out) {
  out.write<U32>(static_cast<U32>(ids.size()));
  for (const U32 id : ids) out.write<U32>(id);
}

void writeSpots(const Area& area, U32 version, ByteWriter& out) {
  out.write<U8>(static_cast<U8>(area.spots.size()));
  for (const Spot& spot : area.spots) {
    if (version > 1) out.write<U32>(spot.id);
    out.write<Vec3>(spot.position);
    if (version > 1) out.write<U8>(spot.flags);
  }
}

void writeApproaches(const Area& area, ByteWriter& out) {
  out.write<U8>(static_cast<U8>(area.approaches.size()));
  for (const Approach& approach : area.approaches) {
    out.write<U32>(approach.here);
    out.write<U32>(approach.previous);
    out.write<How>(approach.intoHere);
    out.write<U32>(approach.next);
    out.write<How>(approach.intoNext);
  }
}

void writeEncounters(const Area& area, ByteWriter& out) {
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
}

void writeSourceFields(const SourceFields& fields, U32 version, ByteWriter& out) {
  for (const std::vector<U32>& ladders : fields.ladders) {
    if (version >= 7) writeIds(ladders, out);
  }
  if (version >= 8) out.write<std::array<float, 2>>(fields.arrivalTimes);
  if (version >= 11) out.write<std::array<float, 4>>(fields.light);
  if (version < 16) return;
  out.write<U32>(static_cast<U32>(fields.seen.size()));
  for (const SourceFields::Seen& seen : fields.seen) {
    out.write<U32>(seen.area);
    out.write<U8>(seen.how);
  }
  out.write<U32>(fields.seesAs);
}

void writeArea(const Area& area, const Mesh& mesh, ByteWriter& out) {
  const U32 version = mesh.version;
  out.write<U32>(area.id);
  if (version <= 8) out.write<U8>(static_cast<U8>(area.attributes));
  if (version > 8 && version <= 12) out.write<U16>(static_cast<U16>(area.attributes));
  if (version > 12) out.write<U32>(area.attributes);
  out.write<Vec3>(area.low);
  out.write<Vec3>(area.high);
  out.write<float>(area.northEastZ);
  out.write<float>(area.southWestZ);
  for (const std::vector<AreaId>& side : area.connections) writeIds(side, out);
  writeSpots(area, version, out);
  if (version <= 14) writeApproaches(area, out);
  version < 3 ? out.append(area.oldEncounters) : writeEncounters(area, out);
  if (version >= 5) out.write<U16>(area.place);
  writeSourceFields(area.source, version, out);
  if (mesh.gameData == GameData::Approaches) writeApproaches(area, out);
  if (mesh.gameData == GameData::Flags) out.write<U32>(area.source.gameFlags);
}

void writeLadder(const Ladder& ladder, U32 version, ByteWriter& out) {
  out.write<U32>(ladder.id);
  out.write<float>(ladder.width);
  out.write<Vec3>(ladder.top);
  out.write<Vec3>(ladder.bottom);
  out.write<float>(ladder.storedLength);
  out.write<U32>(ladder.facing);
  if (version == 6) out.write<U8>(ladder.dangling ? 1 : 0);
  for (const AreaId id : ladder.topAreas) out.write<U32>(id);
  out.write<U32>(ladder.bottomArea);
}

void writeHeader(const Mesh& mesh, ByteWriter& out) {
  out.write<U32>(kNavMagic);
  out.write<U32>(mesh.version);
  if (mesh.version >= 10) out.write<U32>(mesh.subVersion);
  if (mesh.version >= 4) out.write<U32>(mesh.bspSize.value_or(0));
  if (mesh.version >= 14) out.write<U8>(mesh.analysed);
  if (mesh.version < 5) return;
  out.write<U16>(static_cast<U16>(mesh.places.size()));
  for (const std::string& place : mesh.places) {
    out.write<U16>(static_cast<U16>(place.size()));
    out.append(asBytes(place));
  }
  if (mesh.version >= 12) out.write<U8>(mesh.hasUnnamedAreas);
}

}  // namespace

Bytes encodeNav(const Mesh& mesh) {
  ByteWriter out;
  writeHeader(mesh, out);
  out.write<U32>(static_cast<U32>(mesh.areas.size()));
  for (const Area& area : mesh.areas) writeArea(area, mesh, out);
  if (mesh.isSource()) {
    out.write<U32>(static_cast<U32>(mesh.ladders.size()));
    for (const Ladder& ladder : mesh.ladders) writeLadder(ladder, mesh.version, out);
  }
  out.append(mesh.trailing);
  return std::move(out).take();
}

}  // namespace nodescope::navmesh
