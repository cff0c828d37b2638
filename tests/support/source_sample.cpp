#include "tests/support/model_writer.h"
#include "tests/support/small_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

/// Two yards with a gate between them. The west one has a hill; the east one a tower with a ladder, and a ledge.
void addWorld(VbspWriter& map) {
  const Vec3 stone{0.42F, 0.38F, 0.32F};
  const Vec3 brick{0.45F, 0.22F, 0.14F};
  map.addHill({{-480, 64, 0.5F}, {-160, 368, 0.5F}}, {0.12F, 0.3F, 0.08F},
              [](Vec2 at) { return 768 * at.x * (1 - at.x) * at.y * (1 - at.y); });
  map.addModel(std::to_array<Block>({
      {{{-512, -384, -16}, {512, 384, 0}}, {0.2F, 0.21F, 0.23F}},
      {{{-528, -400, -16}, {-512, 400, 48}}, stone},
      {{{512, -400, -16}, {528, 400, 48}}, stone},
      {{{-512, -400, -16}, {512, -384, 48}}, stone},
      {{{-512, 384, -16}, {512, 400, 48}}, stone},
      {{{-8, -384, 0}, {8, -48, 128}}, brick},
      {{{-8, 48, 0}, {8, 384, 128}}, brick},
      {{{-8, -48, 104}, {8, 48, 128}}, brick},
      {{{320, 128, 0}, {512, 384, 160}}, stone},
      {{{318, 240, 0}, {320, 272, 160}}, {0.7F, 0.5F, 0.05F}},
      {{{320, -384, 0}, {512, -192, 64}}, stone},
  }));
  map.addEntity({{"classname", "worldspawn"}});
  map.addEntity({{"classname", "info_player_start"}, {"origin", "-440 -120 1"}});
  map.addEntity({{"classname", "npc_citizen"}, {"origin", "-300 -300 1"}});
  map.addStaticProp({.position = {-470, -340, 0}, .angles = {0, 20, 0}, .model = "models/barrel.mdl"});
  const Bytes barrel = phyOf({{-14, -14, 0}, {14, 14, 46}});
  map.setLump(SourceLump::Pakfile, zipOf("models/barrel.phy", asText(barrel), ZipMethod::Stored));
}

void addNodes(VbspWriter& map) {
  int id = 0;
  const auto add = [&](const char* className, std::initializer_list<const char*> origins) {
    for (const char* origin : origins) {
      map.addEntity({{"classname", className}, {"origin", origin}, {"nodeid", std::to_string(++id)}});
    }
  };
  add("info_node", {"-96 0 8", "96 0 8"});                                      // 0 and 1: at the gate
  add("info_node", {"-400 -240 8", "-160 -240 8", "-360 -20 8", "-96 260 8"});  // 2 to 5: the west yard
  add("info_node", {"-320 216 64"});                                            // 6: on the hill
  add("info_node", {"160 256 8", "160 -280 8", "400 -32 8"});                   // 7 to 9: the east yard
  add("info_node", {"416 -288 72", "440 256 168"});                             // 10: the ledge; 11: the tower
  add("info_node_climb", {"301 256 24", "307 256 161"});                        // 12 and 13
  add("info_node_air", {"-280 -80 240", "40 180 280", "280 -140 260"});         // 14 to 16
}

void addGate(VbspWriter& map) {
  const Block door{{{-4, -48, 0}, {4, 48, 104}}, {0.1F, 0.25F, 0.5F}};
  const Block button{{{-12, -88, 48}, {-8, -72, 64}}, {0.8F, 0.05F, 0.05F}};
  map.addEntity({{"classname", "func_door"}, {"targetname", "gate"}, {"model", map.addModel({&door, 1})}});
  map.addEntity({{"classname", "func_button"},
                 {"targetname", "gate_button"},
                 {"model", map.addModel({&button, 1})},
                 {"OnPressed", "gate,Open,,0,-1"},
                 {"OnPressed", "gate_link,TurnOn,,0,-1"}});
  map.addEntity({{"classname", "info_node_link"},
                 {"targetname", "gate_link"},
                 {"origin", "0 0 32"},
                 {"StartNode", "1"},
                 {"EndNode", "2"},
                 {"initialstate", "0"}});
  map.addEntity({{"classname", "info_node_link_controller"},
                 {"targetname", "yard_links"},
                 {"origin", "-280 -240 16"},
                 {"mins", "-16 -32 -32"},
                 {"maxs", "16 32 32"},
                 {"initialstate", "1"}});
}

}  // namespace

VbspWriter sourceSample() {
  VbspWriter map;
  addWorld(map);
  addNodes(map);
  addGate(map);
  return map;
}

}  // namespace nodescope::testing
