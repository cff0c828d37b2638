#pragma once

#include "core/base/io/file_source.h"
#include "core/level/entity.h"

/// Pieces of a .vmf's text, laid out as Hammer writes them.
namespace nodescope::testing::vmf {

using Pairs = std::vector<KeyValue>;

std::string pairs(const Pairs& keys);
std::string block(std::string_view name, std::string_view content);

std::string side(Vec3 first, Vec3 second, Vec3 third, std::string_view material, std::string_view more = {});
std::string solid(int id, const Bounds& box, std::string_view material = "DEV/DEV_MEASUREGENERIC01");
/// The box's top is a displacement of 5 by 5 vertices. The second of its third row is raised, half by its offset.
std::string hill(int id, const Bounds& box, float height);

std::string world(std::string_view content);
/// A sealed world from -256 -256 0 to 256 256 256, whose brushes have the IDs 2 to 7.
std::string room(std::string_view more = {});
std::string entity(int id, std::string_view className, const Pairs& keys, std::string_view more = {});
std::string node(int id, int nodeId, Vec3 origin);
std::string link(int id, int from, int to);
std::string instance(int id, std::string_view file, Vec3 origin, Pairs keys = {});

/// The first of these files, by path and text, with the others in its source.
FileRef files(const std::vector<std::pair<std::string, std::string>>& texts);

}  // namespace nodescope::testing::vmf
