#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "app/cli/picture_options.h"
#include "app/cli/pictures_module.h"
#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/exchange/mesh_export.h"
#include "core/model/presentation.h"

namespace nodescope {
namespace {

using Kind = CommandOption::Kind;

void requireAtMostOne(const Invocation& call, std::initializer_list<std::string> names) {
  std::vector<std::string> given;
  std::ranges::copy_if(names, std::back_inserter(given), [&](const std::string& name) { return call.has(name); });
  if (given.size() > 1) failUsage(listed(given) + " cannot be combined");
}

/// From --why, --to or --ask.
std::optional<Answer> askedAnswer(const Invocation& call, const NavigationSystem& system) {
  Arguments arguments = argumentsFrom(call, {"from", "to", "hull", "monster", "abilities", "radius", "graph"});
  arguments["doors"] = call.has("--doors") ? "yes" : "no";
  std::string question = call.has("--to") ? "route" : "";
  if (const std::vector<std::string> ends = call.values("--why"); !ends.empty()) {
    if (ends.size() != 2) failUsage("--why takes two nodes");
    question = "why";
    arguments["from"] = ends[0];
    arguments["to"] = ends[1];
  } else if (const std::vector<std::string> words = call.values("--ask"); !words.empty()) {
    question = words[0];
    addArguments(std::span(words).subspan(1), "--ask", arguments);
  }
  if (question.empty()) {
    if (call.has("--from") || call.has("--monster") || call.has("--doors")) failUsage("a route needs --to");
    return std::nullopt;
  }
  requireQuestion(system, question, {});
  return orUsage(system.ask(question, arguments));
}

/// As --hull sees it, and with the system that --with names.
SystemPtr presented(SystemPtr system, const MapFiles& files, Invocation& call) {
  if (call.has("--hull") && !system->hullNames().empty()) {
    const std::optional<int> hull = hullNamed(*system, call.value("--hull"));
    if (!hull)
      failUsage(
          fmt::format("--hull takes one of {}, not \"{}\"", listed(system->hullNames(), 99), call.value("--hull")));
    if (SystemPtr seen = system->seenByHull(*hull)) system = std::move(seen);
  }
  if (!call.has("--with")) return system;
  Invocation plain = call.without({"--graph", "--change"});
  return shownWith(std::move(system),
                   *openChosen(systemWithId(call.value("--with")), files, GraphSource::Stored, plain).system);
}

void showFindings(const Invocation& call, const std::vector<Finding>& findings, Picture& picture) {
  if (call.has("--findings")) return picture.showFindings(findings);
  if (findings.empty()) failUsage("--finding has nothing to show, since the map has no findings");
  picture.showFinding(findings[call.integer("--finding", 1, 1, static_cast<int>(findings.size())) - 1]);
}

void reportFiles(const std::vector<std::filesystem::path>& files, Invocation& call) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names), pathToUtf8);
  call.json()["files"] = names;
  call.say("Wrote " + listed(names, kMostNamed));
}

ExitStatus writePointFile(const std::optional<Answer>& answer, Invocation& call) {
  if (!answer) failUsage("a .pts holds a route or a walk, so it needs --from and --to, or --why");
  call.say(answer->headline);
  if (answer->path.size() < 2) {
    call.note("Nothing was written, since there is no route or walk to follow.");
    return ExitStatus::MapHasErrors;
  }
  call.write(call.value("--output"), asBytes(encodePointFile(answer->path)));
  reportFiles({pathFromUtf8(call.value("--output"))}, call);
  return ExitStatus::Fine;
}

ExitStatus writeMesh(const Picture& picture, const std::filesystem::path& output, Invocation& call) {
  const Content& content = picture.content;
  std::vector<MeshPart> parts = graphParts(*picture.system, content.filter, content.style.palette);
  if (content.scene.level && !picture.overlayAlone) {
    std::ranges::move(levelParts(*content.scene.level, content.scene.models), std::back_inserter(parts));
  }
  exportMesh(output, parts).value();
  call.say(picture.system->summary());
  reportFiles({output}, call);
  return ExitStatus::Fine;
}

ExitStatus runExport(Invocation& call) {
  const std::filesystem::path output = pathFromUtf8(call.value("--output"));
  const bool pointFile = equalsIgnoringCase(pathToUtf8(output.extension()), ".pts");
  if (!pointFile && !isMeshExport(output) && !pictureFormatOf(output))
    failUsage("-o must end in .png, .svg, .pts, .glb or .obj");
  requireAtMostOne(call, {"--why", "--to", "--findings", "--finding", "--story"});
  requireAtMostOne(call, {"--why", "--ask", "--findings", "--finding", "--story"});
  requireAtMostOne(call, {"--story", "--frames", "--floors"});
  requireAtMostOne(call, {"--story", "--frames", "--at"});
  requireAtMostOne(call, {"--floors", "--heights"});
  const bool drawsLevelIn3d = viewKindOf(call) == ViewKind::Perspective && !call.has("--overlay-only");
  if (drawsLevelIn3d && pictureFormatOf(output) == PictureFormat::Svg) failUsage("a level in 3D can only be a .png");
  if (drawsLevelIn3d) call.wantTextures();

  const MapFiles files = call.load(call.value("MAP"));
  const SystemType* type = chosenSystem(call, files);
  // Only the node graph's rebuild is as good as the game's own file, and as quick to get.
  const bool playsBack =
      type == nullptr || call.has("--at") || call.has("--frames") || call.has("--story") || call.has("--why");
  const OpenedSystem opened = openChosen(type, files, playsBack ? GraphSource::Rebuilt : GraphSource::Stored, call);
  Picture picture = pictureOf(presented(opened.system, files, call), files);
  const std::optional<Answer> answer = askedAnswer(call, *picture.system);
  call.json()["graph"] = nameOf(opened.shown);
  if (answer) call.json()["message"] = answer->headline;
  if (pointFile) return writePointFile(answer, call);

  chooseView(call, picture);
  if (answer) picture.showClosely(answer->drawing, answer->headline);
  if (call.has("--findings") || call.has("--finding")) showFindings(call, findingsOf(opened, call), picture);
  applyPictureOptions(call, picture);
  if (isMeshExport(output)) return writeMesh(picture, output, call);
  const Series series = seriesOf(call);
  if (const std::string why = whyNoSeries(picture, series.kind); !why.empty()) failUsage(why);

  const auto written = writeSeries(*loadPictureMaker(drawsLevelIn3d), picture, series, output, call.progress()).value();
  call.say(picture.system->summary());
  if (answer) call.say(answer->headline);
  reportFiles(written, call);
  return ExitStatus::Fine;
}

}  // namespace

Command exportCommand() {
  std::vector<CommandOption> options{
      {"MAP", "A map, a graph or a mesh", Kind::Required},
      {"-o,--output", "A .png or .svg picture, a .pts of a route or a walk, or a .glb or .obj mesh", Kind::Required},
      wadsOption(),
      graphOption("the rebuilt one, which has the stages; but a stored .ain or .nav unless stages are asked for"),
      {"--why", "Show why these two nodes are or are not linked", Kind::Several},
      {"--from", "Show the route from this node or point x,y,z"},
      {"--to", "The route's goal"},
      {"--hull", "The links as this hull finds them, and the route's hull"},
      {"--radius", "For sectors: half the actor's width"},
      {"--abilities", "For waypoints and sectors: what the route may do, such as walk,jump,climb"},
      {"--with", "Lay a second system over the first", Kind::Optional, systemOptions().front().choices},
      {"--doors", "The route may open doors", Kind::Flag},
      {"--monster", "The route is this monster's"},
      {"--ask", "Show the answer to any of the window's questions: islands, or cover from=12 threat=30", Kind::Several},
      {"--findings", "Mark all that check finds", Kind::Flag},
      {"--finding", "Show only the finding with this number, from 1"}};
  std::ranges::move(pictureOptions(), std::back_inserter(options));
  return {"export",
          "Draw a map and its graph, or write a route for an editor",
          "export maps/c1a0.bsp -o c1a0.png --layers initial,walk --numbers",
          std::move(options),
          runExport,
          Command::Systems::Any};
}

}  // namespace nodescope
