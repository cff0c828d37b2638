#include "tests/fuzz/targets.h"

#include <algorithm>
#include <numeric>

#include "core/base/io/archive.h"
#include "core/base/io/bzip2.h"
#include "core/base/io/impostor.h"
#include "core/level/entity_text.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/level/loaders/wad.h"
#include "core/model/editing/to_source.h"
#include "core/model/editing/write_back.h"
#include "core/model/overlay/legend.h"
#include "core/model/presentation.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nrp_writer.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/sectors/system/open_sectors.h"
#include "core/systems/senses/system/open_senses.h"
#include "core/workspace/open_workspace.h"
#include "tests/fuzz/model_targets.h"
#include "tests/support/editor_writer.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"
#include "tests/support/vbsp_writer.h"
#include "tests/support/vmf_writer.h"

namespace nodescope::testing {
namespace {

constexpr std::size_t kSampled = 4;

Bytes bytesOf(std::string_view text) {
  return {text.begin(), text.end()};
}

Bytes builtIn(const char* path) {
  return builtInFile(path).read().value();
}

TextMap smallMap() {
  return TextMap()
      .room({{-128, -96, 0}, {128, 96, 192}})
      .box({{64, 32, 0}, {128, 96, 32}})
      .node({-80, 0, 16})
      .node({80, -32, 16})
      .node({-80, 64, 16})
      .airNode({0, 0, 128})
      .point("info_player_start", {-64, -48, 36})
      .point("monster_barney", {-32, 48, 0}, {{"targetname", "guard"}})
      .point("monster_bullchicken", {64, -40, 0})
      .point("scripted_sequence", {90, 0, 0}, {{"m_iszEntity", "guard"}, {"m_fMoveTo", "1"}})
      .point("trigger_auto", {0, 0, 64}, {{"target", "gate"}, {"delay", "0.5"}})
      .point("path_corner", {0, 0, 160}, {{"targetname", "stop"}, {"target", "next"}})
      .point("path_corner", {64, 0, 160}, {{"targetname", "next"}, {"target", "stop"}})
      .brushEntity("func_door", {{-4, -96, 0}, {4, 0, 96}}, {{"targetname", "gate"}, {"angle", "-1"}, {"speed", "100"}})
      .brushEntity("func_train", {{-16, -16, 0}, {16, 16, 8}}, {{"target", "stop"}})
      .brushEntity("func_ladder", {{-128, -16, 0}, {-120, 16, 128}});
}

Bytes namedMap() {
  std::string text = smallMap().text();
  return bytesOf(text.insert(text.find('{') + 1, "\n\"wad\" \"a.wad\""));
}

void editMesh(const NavigationSystem& system) {
  const std::string first = system.reference({ItemKind::Area, 0});
  const std::string second = system.reference({ItemKind::Area, 1});
  const auto changes = std::to_array<Change>({{"split", {{"area", first}}},
                                              {"merge", {{"areas", first + ';' + second}}},
                                              {"splice", {{"from", first}, {"to", second}}},
                                              {"connect", {{"from", first}, {"to", "ladder:0"}}},
                                              {"reshape", {{"areas", first}, {"by", "5,5,5"}}},
                                              {"place", {{"areas", first}, {"name", "a"}, {"spread", "yes"}}}});
  SystemPtr edited;
  for (const Change& change : changes) edited = system.changed(change).value_or(edited);
  if (edited) (void)edited->changed({"delete", {{"areas", first}}}).value_or(edited)->encode();
}

/// Looks at a system as the window would.
void browse(const NavigationSystem& system) {
  system.summary();
  const std::vector<ColourMode> modes = colourModesOf(system);
  for (const ColourMode& mode : std::span(modes).first(std::min<std::size_t>(modes.size(), 4)))
    legendOf(present(system, nullptr, {}, {mode.id}), {});
  system.limits();
  system.overview();
  system.findings();
  const EventIndex events = system.eventCount();
  for (EventIndex event = 0; event < events; event += events / kSampled + 1) {
    system.facts(event);
    system.tell(event);
    system.highlight(event);
  }
  std::vector<std::string> places;
  const auto inspect = [&](const auto& primitives) {
    for (std::size_t index = 0; index < primitives.size(); index += primitives.size() / kSampled + 1) {
      const Item item = primitives[index].mark.item;
      system.inspect(item);
      if (const std::string place = system.reference(item); !place.empty()) places.push_back(place);
    }
  };
  inspect(system.overlay().markers);
  inspect(system.overlay().polygons);
  inspect(system.overlay().lines);
  if (!places.empty()) (void)system.ask("route", {{"from", places.front()}, {"to", places[places.size() / 2]}});
  if (system.fileType()) (void)system.encode();
  if (system.meshEditor() != nullptr) editMesh(system);
}

using Files = std::vector<std::pair<std::string, Bytes>>;

/// Opens the first file, with the others beside it.
bool open(Files files) {
  auto source = std::make_shared<MemorySource>();
  const std::size_t choice = std::accumulate(files[0].second.begin(), files[0].second.end(), std::size_t{0});
  for (auto& [name, bytes] : files) source->add("maps/" + name, std::move(bytes));
  const Result<Workspace> workspace = Workspace::ofFile({source, "maps/" + files[0].first});
  if (!workspace) return false;
  const std::vector<SystemId> systems = workspace->systems();
  const Result<OpenSystem> first = workspace->system(systems.front());
  if (!first) return false;
  browse(*first->system);
  // All of them for every input would leave time for few inputs.
  const Result<OpenSystem> other = workspace->system(systems[choice % systems.size()]);
  if (other && other->system != first->system) browse(*other->system);
  return true;
}

Bytes copyOf(ByteSpan input) {
  return {input.begin(), input.end()};
}

/// An editor's file also gets a node added, and its own are deleted and changed in turn.
bool openAndPatch(const char* name, ByteSpan input) {
  const FileRef file = binaryFile(name, copyOf(input));
  const Result<Level> level = loadSourceEntities(file);
  if (!level) return false;
  NodeChanges changes{{unusedId(*level, {}), newNode({8, 8, 8})}};
  for (EntityId id(0); id.index() < level->entities.size(); ++id.value) {
    if (isNodeEntity(level->entity(id)))
      changes[id] = id.value % 2 == 0 ? std::nullopt : std::optional(newNode({0, 8, 8}));
  }
  (void)editedMapFile(file, *level, changes);
  (void)catchErrors([&] { return carryToSource(*level, changes, *level); });
  return open({{name, copyOf(input)}});
}

/// The input is also an instance of itself, and of a sound map.
bool openVmf(ByteSpan input) {
  static const Bytes including = bytesOf(vmf::room() + vmf::instance(90, "a.vmf", {0, 0, 8}, {{"replace01", "$a b"}}));
  const Bytes own = copyOf(input);
  if (std::accumulate(own.begin(), own.end(), 0U) % 4 == 0) open({{"b.vmf", including}, {"a.vmf", own}});
  return openAndPatch("a.vmf", input);
}

Bytes smallVmf() {
  using namespace vmf;
  return bytesOf(
      world(solid(2, {{-128, -96, -16}, {128, 96, 0}}) + hill(3, {{0, 0, 0}, {64, 64, 8}}, 16)) +
      node(4, 1, {-80, 0, 8}) + node(5, 2, {80, -32, 8}) + block("hidden", node(6, 3, {0, 0, 8})) + link(7, 1, 2) +
      entity(8, "func_door", {{"origin", "0 0 48"}},
             solid(9, {{-4, -96, 0}, {4, 0, 96}}) + block("connections", pairs({{"OnOpen", "a,Kill,,0,-1"}}))) +
      entity(10, "prop_static", {{"model", "models/$a.mdl"}, {"solid", "6"}}) + instance(11, "a.vmf", {0, 0, 64}));
}

/// Half of the inputs come with their map.
bool openStored(const char* name, ByteSpan input, const char* mapName, const Bytes& map) {
  Files files{{name, copyOf(input)}};
  if (std::accumulate(input.begin(), input.end(), 0U) / 8 % 2 == 0) files.emplace_back(mapName, map);
  return open(std::move(files));
}

const Bytes& map() {
  static const Bytes text = bytesOf(smallMap().text());
  return text;
}

Bytes fileOfSystem(const FileRef& file, SystemId id) {
  return workspaceOf(file).system(id).value().system->encode().value();
}

/// Small, so that mutations often reach its packed parts.
Bytes packedSourceMap() {
  VbspWriter writer;
  const Block floor{{{-64, -64, -16}, {64, 64, 0}}};
  writer.addModel({&floor, 1});
  writer.setLump(SourceLump::Entities, lzmaLumpOf(R"({ "classname" "worldspawn" }
      { "classname" "info_node" "origin" "-40 0 8" } { "classname" "info_node" "origin" "40 0 8" })"));
  writer.setLump(SourceLump::Pakfile, zipOf("maps/a.nav", asText(navOfVersion(16)), ZipMethod::Lzma));
  return writer.write(21);
}

/// Keys that are named, of twins, and of things that were made.
Bytes smallProject() {
  Project project{"maps/a.bsp", "a", "half-life"};
  project.cameras = {{"gate", Camera()}, {"plan"}};
  project.view.system = SystemId::Senses;
  project.view.graph = GraphSource::Rebuilt;
  project.changes = {
      {SystemId::Nodes, moveNode("info_node@-80,0,16", {1, 2, 3})},
      {SystemId::Nodes, {"add", {{"at", "9,9,16"}, {"keys", R"("a" "b")"}, {"key", "added-node@9,9,16"}}}},
      {SystemId::Nodes, {"set", {{"node", "added-node@9,9,16"}, {"hint", "3"}, {"yaw", "90"}}}},
      {SystemId::Nodes, deleteNode("info_node@80,-32,16#1/2")},
      {SystemId::Nodes, supposeEntity("func_door:gate@0,-48,48", WhatIf::Shut)},
      {SystemId::Nodes, switchRepair(true)},
      {SystemId::Sectors, {"travel", {{"object", "func_door:gate@0,-48,48"}, {"percent", "50"}}}},
      {SystemId::Senses, {"drop", {{"kind", "gib"}, {"at", "0,0,0"}, {"time", "2"}, {"key", "gib-2s@0,0,0"}}}},
      {SystemId::Senses, {"move", {{"what", "monster_barney:guard@-32,48,0"}, {"to", "0,64,0"}}}},
      {SystemId::Senses, {"remove", {{"what", "gib-2s@0,0,0"}}}}};
  return bytesOf(encodeProject(project, {}));
}

Bytes scenarioWithKeys() {
  return bytesOf(R"({"version": 2, "seconds": 5, "light": true, "frameRate": 72, "maxPlayers": 2,
      "player": {"path": [{"at": [0, 64, 0], "key": "point@8,8,0"}, {"at": [40, 0, 0], "way": "floor"},
                          {"at": [0, 0, 0], "move": "crouch", "speed": 90, "wait": 1, "action": "hard-landing"}]},
      "otherPlayers": [{"number": 3, "path": [{"at": [0, -32, 0], "action": "shot"}]}],
      "uses": [{"time": 1, "entity": 1}, {"time": 2, "entity": "func_door@0,0,0", "key": "use-1s@0,0,0"}],
      "monsters": [{"entity": "monster_barney:guard@-32,48,0", "at": [-64, 0, 0]},
                   {"class": "monster_cockroach", "at": [16, 0, 0], "inLight": false, "state": "combat"},
                   {"class": "monster_zombie", "at": [32, 0, 0], "key": "added-monster_zombie@1,1,0"}],
      "events": [{"time": 1, "kind": "gunshot", "at": [0, 0, 8], "key": "2-gunshot-1s@4,4,8"},
                 {"time": 2, "kind": "gib", "at": [8, 0, 8], "types": ["meat", "danger"], "volume": 99, "seconds": 1}]})");
}

/// What is read must be written so that it is read again, and finding it must do no harm.
bool readKey(ByteSpan input) {
  const std::optional<ItemKey> key = ItemKey::parse(asText(input));
  if (!key) return false;
  if (!ItemKey::parse(key->text())) throw std::logic_error("a key's own text is not a key: " + key->text());
  static const Workspace workspace = workspaceOf(smallMap().file());
  for (const SystemId id : workspace.systems()) {
    const SystemPtr system = workspace.system(id).value().system;
    if (const Result<Location> found = system->locate(asText(input)); found && found->item)
      system->inspect(found->item);
    (void)system->ask("route", {{"from", std::string(asText(input))}, {"to", "0,0,16"}});
  }
  return true;
}

/// It is opened on the small map, whichever it names.
bool openProject(ByteSpan input) {
  const OpenOptions options{.findMap = [](const auto&, const auto&, const auto&) { return smallMap().file(); }};
  const FileRef file = binaryFile("a.nodescope", copyOf(input));
  const Result<Project> project = loadProject(file, {});
  // A profile's path would reach the disk.
  if (!project || isProfilePath(project->game)) return false;
  const Result<OpenedFile> opened = openWorkspace(file, options);
  if (!opened) return false;
  for (const SystemId id : opened->workspace.systems()) {
    if (opened->workspace.changesTo(id).empty()) continue;
    if (const Result<OpenSystem> open = opened->workspace.system(id)) browse(*open->system);
  }
  return true;
}

Bytes sectorsWithChanges() {
  Workspace workspace = workspaceOf(smallMap().file());
  for (const Change& change :
       {Change{"hint", {{"from", "-64,0,0"}, {"to", "64,32,0"}, {"both", "yes"}}},
        Change{"make-vehicle", {{"entity", "gate"}}}, Change{"drive", {{"to", "64,64,0"}}},
        Change{"timing", {{"object", "gate"}, {"speed", "90"}, {"overturns", "1"}}},
        Change{"run", {{"from", "-64,-32,0"}, {"to", "gate"}}},
        Change{"atom", {{"link", "link:0"}, {"number", "1"}, {"insert", "yes"}, {"do", "play"}, {"name", "a"}}},
        Change{"remove-link", {{"link", "link:2"}}}}) {
    workspace = workspace.withChange(SystemId::Sectors, change).value();
  }
  return workspace.system(SystemId::Sectors).value().system->encode().value();
}

/// Only the part that is acted on, so that mutations do not all land in the lists, which are merely compared.
Bytes recipeOfSectors() {
  const Bytes whole = sectorsWithChanges();
  return bytesOf(std::string(asText(whole).substr(0, asText(whole).find(",\n  \"settings\""))) + '}');
}

/// It is opened on the small map, whichever it names.
bool openSectorFile(ByteSpan input) {
  static const MapFiles files = loadMapFiles(smallMap().file()).value();
  const Result<SystemPtr> system =
      openSectors({files.mapFile, files.level, files.models, files.site, binaryFile("a.json", copyOf(input))}, {});
  if (system) browse(**system);
  return system.has_value();
}

/// The small map's graph is built only once.
bool playScenario(ByteSpan input) {
  static const MapFiles files = loadMapFiles(smallMap().file()).value();
  static const auto graphs =
      std::make_shared<const MapGraphs>(files.mapFile, files.site, std::nullopt, buildGraph(*files.site, {}));
  const Result<SystemPtr> system = openSenses(
      {files.mapFile, files.level, files.models, files.site, binaryFile("a.scenario", copyOf(input))}, graphs, {});
  if (system) browse(**system);
  return system.has_value();
}

bool readEntityText(ByteSpan input) {
  return static_cast<bool>(catchErrors([&] {
    Tokenizer tokens(asText(input), "a.ent");
    std::vector<std::string> warnings;
    for (const Entity& entity : readEntities(tokens, warnings)) {
      entity.describe();
      entity.origin();
      entity.angles();
      entity.hasFlag(1);
    }
    return Done{};
  }));
}

bool readPak(ByteSpan input) {
  const Result<std::vector<FileRef>> files = openPak(binaryFile("mod/pak0.pak", copyOf(input)));
  if (!files) return false;
  for (const FileRef& file : *files) (void)file.folder().find(file.name()).value_or(file).read();
  return true;
}

bool unpack(ByteSpan input) {
  return catchErrors([&] { return unpackBzip2(input, std::size_t{1} << 20); }).has_value();
}

/// Whether it is known as a file that cannot be opened.
bool identify(ByteSpan input) {
  wrongKindOfFile(binaryFile("a.bsp", {}), input, "a map");
  return describeImpostor(input).has_value();
}

bool readProfile(ByteSpan input) {
  static const auto level = smallMap().site()->level;
  Result<GameProfile> profile = loadGameProfile(binaryFile("mod.json", copyOf(input)));
  if (profile) buildGraph(Site(level, std::move(*profile)), {.threads = 1});
  return static_cast<bool>(profile);
}

using Seeds = std::vector<Bytes>;
const char* const kSourceSample = "sample/maps/source_sample.bsp";

constexpr std::array kTargets{
    FuzzTarget{"goldsrc_bsp",
               [](ByteSpan input) {
                 return open({{"a.bsp", copyOf(input)}});
               },
               [] {
                 return Seeds{*testData("air_water.bsp").read(), *testData("terrain.bsp").read()};
               }},
    FuzzTarget{"source_bsp",
               [](ByteSpan input) {
                 return open({{"a.bsp", copyOf(input)}});
               },
               [] {
                 return Seeds{builtIn(kSourceSample), packedSourceMap()};
               }},
    FuzzTarget{"entities", readEntityText,
               [] {
                 return Seeds{
                     bytesOf("// A comment\n{\n\"classname\" \"worldspawn\"\n}\n{ \"origin\" \"1 2 3\" \"angle\" "
                             "\"-1\" \"model\" \"*1\" }")};
               }},
    FuzzTarget{"map",
               [](ByteSpan input) {
                 return open({{"a.map", copyOf(input)}});
               },
               [] {
                 return Seeds{
                     map(),
                     bytesOf(TextMap(TextMap::Format::Standard).box({Vec3{-64}, Vec3{0}}).node({-9, -9, 9}).text())};
               }},
    FuzzTarget{"rmf", [](ByteSpan input) { return openAndPatch("a.rmf", input); },
               [] { return Seeds{EditorWriter::usual().rmf()}; }},
    FuzzTarget{"jmf", [](ByteSpan input) { return openAndPatch("a.jmf", input); },
               [] { return Seeds{EditorWriter::usual().jmf()}; }},
    FuzzTarget{"vmf", openVmf, [] { return Seeds{smallVmf()}; }},
    FuzzTarget{"nod", [](ByteSpan input) { return openStored("a.nod", input, "a.map", map()); },
               [] { return Seeds{encodeNod(buildGraph(*smallMap().site(), {}).graph)}; }},
    FuzzTarget{"nrp",
               [](ByteSpan input) {
                 return open({{"a.nrp", copyOf(input)}});
               },
               [] { return Seeds{bytesOf(encodeNrp(buildGraph(*smallMap().site(), {}), *smallMap().site()->level))}; }},
    FuzzTarget{"ain", [](ByteSpan input) { return openStored("a.ain", input, "a.bsp", builtIn(kSourceSample)); },
               [] { return Seeds{fileOfSystem(builtInFile(kSourceSample), SystemId::Waypoints)}; }},
    FuzzTarget{"nav", [](ByteSpan input) { return openStored("a.nav", input, "a.map", map()); },
               [] {
                 return Seeds{fileOfSystem(binaryFile("a.map", map()), SystemId::NavMesh), navOfVersion(2),
                              navOfVersion(9), navOfVersion(16)};
               }},
    FuzzTarget{"wad",
               [](ByteSpan input) {
                 static const Level named = loadLevel(binaryFile("a.map", namedMap())).value();
                 Level level = named;
                 return !loadWadTextures(level, std::array{binaryFile("mod/a.wad", copyOf(input)).folder()});
               },
               [] { return Seeds{smallWad()}; }},
    FuzzTarget{"phy", openWithPhy, phySeeds},
    FuzzTarget{"mdl", openWithMdl, mdlSeeds},
    FuzzTarget{"vpk", openWithVpk, vpkSeeds},
    FuzzTarget{"gameinfo", openWithGameInfo, gameInfoSeeds},
    FuzzTarget{"lmp", openWithLumpPatch, lumpPatchSeeds},
    FuzzTarget{"pak", readPak,
               [] {
                 return Seeds{pakOf({"maps/a.bsp", "Maps\\graphs/a.nod"})};
               }},
    FuzzTarget{"bz2", unpack, [] { return Seeds{bzip2Of(smallWad())}; }},
    FuzzTarget{"foreign", identify,
               [] {
                 return Seeds{bytesOf("<html><body>"), bytesOf("<!-- dmx encoding"), bytesOf("IBSP.1234")};
               }},
    FuzzTarget{"project", openProject,
               [] {
                 return Seeds{smallProject(), *testData("released/edits-1.nodescope").read(),
                              *testData("released/changes-2.nodescope").read()};
               }},
    FuzzTarget{"sectors", openSectorFile,
               [] {
                 return Seeds{sectorsWithChanges(), recipeOfSectors()};
               }},
    FuzzTarget{"key", readKey,
               [] {
                 return Seeds{bytesOf("monster_barney:guard@-32,48,0"), bytesOf("info_node@-80,0,16#0/2"),
                              bytesOf("link@-80,0,16>-80,64,16")};
               }},
    FuzzTarget{"profile", readProfile,
               [] {
                 return Seeds{builtIn("profiles/half-life.json"), builtIn("profiles/sven-coop-5.json")};
               }},
    FuzzTarget{"scenario", playScenario,
               [] {
                 return Seeds{builtIn("sample/maps/sample.scenario"), scenarioWithKeys()};
               }},
};

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
  return kTargets;
}

}  // namespace nodescope::testing
