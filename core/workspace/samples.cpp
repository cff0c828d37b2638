#include "core/workspace/samples.h"

#include <array>

namespace nodescope {
namespace {

constexpr std::string_view kPrefix = "sample:";

constexpr std::array kSamples{
    Sample{"sample.map", "Half-Life: nodes, monsters, doors and faults"},
    Sample{"source_sample.bsp", "Source: waypoints and dynamic links"},
    Sample{"course.map", "Sectors: an obstacle course", SystemId::Sectors},
    Sample{"sample.scenario", "Sounds and scents: a gib and a grenade"},
};

}  // namespace

std::string Sample::path() const {
  return std::string(kPrefix) + std::string(name);
}

FileRef Sample::file() const {
  return builtInFile("sample/maps/" + std::string(name));
}

std::span<const Sample> samples() {
  return kSamples;
}

FileRef sampleMap() {
  return kSamples.front().file();
}

bool isSamplePath(std::string_view path) {
  return path.starts_with(kPrefix);
}

FileRef fileNamed(std::string_view path) {
  return isSamplePath(path) ? Sample{path.substr(kPrefix.size())}.file() : diskFile(pathFromUtf8(path));
}

}  // namespace nodescope
