#include "tests/fuzz/model_targets.h"

#include "core/level/source/prop_model.h"
#include "core/systems/waypoints/build/builder.h"
#include "core/systems/waypoints/system/static_props.h"
#include "core/workspace/level_formats.h"
#include "core/workspace/prop_shapes.h"
#include "tests/support/model_writer.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

constexpr Bounds kFuzzedBox{{-8, -24, 0}, {8, 24, 40}};

Bytes mapWithProp(PropSolidity solidity) {
  VbspWriter writer;
  const Block floor{{{-64, -64, -16}, {64, 64, 0}}};
  writer.addModel({&floor, 1});
  writer.addEntity({{"classname", "worldspawn"}});
  for (const char* origin : {"-40 0 8", "40 0 8"}) writer.addEntity({{"classname", "info_node"}, {"origin", origin}});
  writer.addStaticProp({.angles = {10, 20, 30}, .model = "models/a.mdl", .solidity = solidity});
  return writer.write();
}

/// Without Steam's folders, nothing reaches the disk.
bool openWithFile(const char* path, ByteSpan input, PropSolidity solidity = PropSolidity::Shape) {
  const auto source = std::make_shared<MemorySource>();
  source->add("game/mod/maps/a.bsp", mapWithProp(solidity));
  source->add("game/base/misc_dir.vpk", vpkSeeds().front());
  source->add("game/mod/pak_000.vpk", phyOf(kFuzzedBox));
  source->add(std::string("game/mod/") + path, {input.begin(), input.end()});
  const FileRef map{source, "game/mod/maps/a.bsp"};
  Result<Level> level = loadLevel(map);
  if (!level) return false;
  const bool whole = !attachPropShapes(*level, map, {});
  Overlay overlay;
  waypoints::addStaticProps(*level, waypoints::buildGraph(*level, waypoints::Game::HalfLife2).graph, overlay);
  for (const StaticProp& prop : level->source->staticProps) waypoints::inspectProp(prop);
  return whole || level->entities.size() != 3;
}

}  // namespace

bool openWithPhy(ByteSpan input) {
  return openWithFile("models/a.phy", input);
}

bool openWithMdl(ByteSpan input) {
  return openWithFile("models/a.mdl", input, PropSolidity::Box);
}

bool openWithVpk(ByteSpan input) {
  return openWithFile("pak_dir.vpk", input);
}

bool openWithGameInfo(ByteSpan input) {
  return openWithFile("gameinfo.txt", input);
}

bool openWithLumpPatch(ByteSpan input) {
  return openWithFile("maps/a_l_0.lmp", input);
}

std::vector<Bytes> phySeeds() {
  return {phyOf(kFuzzedBox), phyOf(std::array{kFuzzedBox, Bounds{{0, -9, 0}, {0, 9, 90}}})};
}

std::vector<Bytes> mdlSeeds() {
  return {mdlOf(kFuzzedBox)};
}

std::vector<Bytes> vpkSeeds() {
  return {vpkOf({{"models/a.mdl", mdlOf(kFuzzedBox), 8}, {"models/a.phy", phyOf(kFuzzedBox)}}).directory,
          vpkOf({{"models/a.phy", phyOf(kFuzzedBox), 0, true}}, 1).directory};
}

std::vector<Bytes> gameInfoSeeds() {
  const ByteSpan text = asBytes(R"("GameInfo" { FileSystem { SteamAppId 220 // A comment
      SearchPaths { game+mod |gameinfo_path|m?p* [$WIN32] game |appid_4|a game /game/../b game "base/misc.vpk" } } })");
  return {Bytes(text.begin(), text.end())};
}

std::vector<Bytes> lumpPatchSeeds() {
  return {lumpPatchOf(0, R"({ "classname" "worldspawn" } { "classname" "info_node_climb" "origin" "0 0 30" })")};
}

}  // namespace nodescope::testing
