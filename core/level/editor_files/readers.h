#pragma once

#include "core/level/editor_files/editor_file.h"

namespace nodescope {

// The two readers, and what they share. All throw InputError.

EditorFile readRmf(ByteReader in);
EditorFile readJmf(ByteReader in);

/// An .rmf's entities have 12 spare bytes after their keys from this version on, and its objects a visgroup's id from
/// the other.
inline constexpr int kRmfWithSpareBytes = 16;
inline constexpr int kRmfWithVisgroupIds = 14;

/// A count of records of at least this size, which the rest of the file must be able to hold.
std::size_t readCount(ByteReader& in, std::size_t leastSize, std::size_t most, std::string_view what);
/// Reads a count and that many pairs. `readText` reads one string of the format.
void readPairs(ByteReader& in, std::string (*readText)(ByteReader&), Entity& entity, EntityRecord& record);
/// Two axes, each with its shift.
std::array<glm::dvec4, 2> readTextureAxes(ByteReader& in);
/// To the six digits that an export has.
Exact3 asExported(Vec3 point);
/// Makes the keys what an export has: the class first, and a point entity's origin last.
void addOwnFields(Entity& entity, std::string className, std::optional<Vec3> origin);
void addEntity(ByteReader& in, EditorEntity entity, std::vector<EditorEntity>& entities);

/// A path of the editor's, which an export turns into one entity for each stop.
struct EditorPath {
  struct Stop {
    std::string name;
    Vec3 place{};
    Entity keys;
  };
  std::string name;
  std::string className;
  std::int32_t direction = 0;  ///< 0 ends at the last stop, 1 loops, and 2 goes back along the same stops.
  std::vector<Stop> stops;
};
void addStops(ByteReader& in, const EditorPath& path, std::vector<EditorEntity>& entities);

}  // namespace nodescope
