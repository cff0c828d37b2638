#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/picture_options.h"
#include "app/cli/pictures_module.h"
#include "app/cli/saved_views.h"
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
  if (given.size() > 1) refuse(listed(given) + " cannot be combined");
}

/// From --why, --to or --ask.
std::optional<Answer> askedAnswer(const Invocation& call, const NavigationSystem& system) {
  Arguments arguments = routeArguments(call, system);
  const std::vector<std::string> ends = call.values("--why");
  const std::vector<std::string> words = call.values("--ask");
  if (ends.empty() && words.empty()) {
    if (call.has("--to")) return system.ask("route", arguments, call.progress()).value();
    if (call.has("--from") || call.has("--monster") || call.has("--doors")) refuse("a route needs --to");
    return std::nullopt;
  }
  if (!ends.empty() && ends.size() != 2) refuse("--why takes two nodes");
  const Form form = system.formOf(ends.empty() ? words[0] : "why").value();
  // The options are also for the picture, so a question takes only those that it knows.
  std::erase_if(arguments, [&](const auto& entry) { return form.parameter(entry.first) == nullptr; });
  Arguments given =
      ends.empty() ? argumentsOfWords(std::span(words).subspan(1)) : Arguments{{"from", ends[0]}, {"to", ends[1]}};
  given.merge(arguments);
  return system.ask(form.id, given, call.progress()).value();
}

/// The rebuild stands in for a stored graph that lacks the stages or layers that are asked for.
OpenSystem openToDraw(Workspace workspace, Invocation& call) {
  const SystemId id = chosenSystem(call, workspace);
  const std::optional<GraphSource> chosen = chosenGraph(call);
  if (chosen == GraphSource::Stored) workspace = workspace.withSettings(SystemId::Nodes, {{"stages", "no"}});
  workspace = withOptions(workspace, id, call);
  OpenSystem open = openSystem(workspace, id, call);
  open.system->prepare(call.progress());
  if (chosen || open.source == GraphSource::Rebuilt || !workspace.hasBothGraphs(id) ||
      !asksForMoreThan(*open.system, workspace, call))
    return open;
  call.note("The rebuild is drawn, since the stored graph lacks the stages or layers that are asked for.");
  return workspace.withGraph(GraphSource::Rebuilt).system(id, call.progress()).value();
}

/// As --hull sees it, and with the system that --with names.
SystemPtr presented(SystemPtr system, const Workspace& workspace, Invocation& call) {
  if (call.has("--hull") && !system->hullNames().empty()) {
    const std::optional<int> hull = hullNamed(*system, call.value("--hull"));
    if (!hull)
      refuse(fmt::format("--hull takes one of {}, not \"{}\"", listed(system->hullNames(), 99), call.value("--hull")));
    if (SystemPtr seen = system->seenByHull(*hull)) system = std::move(seen);
  }
  if (!call.has("--with")) return system;
  return shownWith(std::move(system), *openSystem(workspace, *systemNamed(call.value("--with")), call).system);
}

void showFindings(const Invocation& call, const std::vector<Finding>& findings, Picture& picture) {
  if (call.has("--findings")) return picture.showFindings(findings);
  if (findings.empty()) refuse("--finding has nothing to show, since the map has no findings");
  const int number = *call.integer("--finding");
  if (number > std::ssize(findings))
    refuse(fmt::format("--finding takes a whole number from 1 to {}, not {}", findings.size(), number));
  picture.showFinding(findings[static_cast<std::size_t>(number - 1)]);
}

void reportSaved(const std::vector<Saved>& files, Invocation& call) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (const Saved& file : files) {
    names.push_back(pathToUtf8(file.path));
    call.tellOfBackup(file);
  }
  call.json()["files"] = names;
  call.say("Wrote " + displayText(listed(names, kMostNamed)));
}

ExitStatus writePointFile(const std::optional<Answer>& answer, Invocation& call) {
  if (!answer) refuse("a .pts holds a route or a walk, so it needs --from and --to, or --why");
  call.say(answer->headline);
  if (answer->path.size() < 2) {
    call.note("Nothing was written, since there is no route or walk to follow.");
    return ExitStatus::MapHasErrors;
  }
  reportSaved(
      {Saver()
           .save(pathFromUtf8(call.value("--output")), FileType::PointFile, asBytes(encodePointFile(answer->path)))
           .value()},
      call);
  return ExitStatus::Fine;
}

ExitStatus writeMesh(const Picture& picture, const std::filesystem::path& output, Invocation& call) {
  const Content& content = picture.content;
  std::vector<MeshPart> parts = graphParts(*picture.system, content.filter, content.style.palette);
  if (content.scene.level && !picture.overlayAlone) {
    std::ranges::move(levelParts(*content.scene.level, content.scene.models), std::back_inserter(parts));
  }
  Saver saver;
  const std::vector<Saved> files = exportMesh(output, parts, saver).value();
  call.say(picture.system->summary());
  reportSaved(files, call);
  return ExitStatus::Fine;
}

ExitStatus runExport(Invocation& call) {
  const std::filesystem::path output = pathFromUtf8(call.value("--output"));
  const bool pointFile = equalsIgnoringCase(pathToUtf8(output.extension()), ".pts");
  if (!pointFile && !isMeshExport(output) && !pictureFormatOf(output))
    refuse("-o must end in .png, .svg, .pts, .glb or .obj");
  requireAtMostOne(call, {"--why", "--to", "--findings", "--finding", "--story"});
  requireAtMostOne(call, {"--why", "--ask", "--findings", "--finding", "--story"});
  requireAtMostOne(call, {"--story", "--frames", "--floors"});
  requireAtMostOne(call, {"--story", "--frames", "--at"});
  requireAtMostOne(call, {"--floors", "--heights"});
  for (const char* other : {"--view", "--position", "--whole-map"}) requireAtMostOne(call, {"--camera", other});
  // Which view a camera has is known only once the map is open.
  const bool drawsLevel = !call.has("--overlay-only");
  const bool asksFor3d = viewKindOf(call) == ViewKind::Perspective;
  if (drawsLevel && (asksFor3d || call.has("--camera"))) call.wantTextures();

  const Workspace workspace = call.open(call.value("MAP"));
  const std::optional<SavedCamera> camera = chosenCamera(call, workspace);
  const bool drawsLevelIn3d = drawsLevel && (camera ? camera->camera.has_value() : asksFor3d);
  if (drawsLevelIn3d && pictureFormatOf(output) == PictureFormat::Svg) refuse("a level in 3D can only be a .png");
  const OpenSystem opened = openToDraw(workspace, call);
  Picture picture = pictureOf(presented(opened.system, workspace, call), workspace);
  const std::optional<Answer> answer = askedAnswer(call, *picture.system);
  call.json()["graph"] = nameOf(opened.source);
  if (answer) call.json()["message"] = answer->headline;
  if (pointFile) return writePointFile(answer, call);

  chooseView(call, picture);
  if (answer) picture.showAnswer(*answer);
  if (call.has("--findings") || call.has("--finding"))
    showFindings(call, opened.system->findings(call.progress()), picture);
  applyPictureOptions(call, camera, picture);
  if (isMeshExport(output)) return writeMesh(picture, output, call);
  const Series series = seriesOf(call);
  if (const std::string why = whyNoSeries(picture, series.kind); !why.empty()) refuse(why);

  const std::vector<Saved> written =
      writeSeries(*loadPictureMaker(drawsLevelIn3d), picture, series, output, call.progress()).value();
  call.say(picture.system->summary());
  if (answer) call.say(answer->headline);
  reportSaved(written, call);
  return ExitStatus::Fine;
}

}  // namespace

Command exportCommand() {
  std::vector<CommandOption> options{
      {"MAP", "A map, a graph, a mesh or a project", Kind::Required},
      {"-o,--output", "A .png or .svg picture, a .pts of a route or a walk, or a .glb or .obj mesh", Kind::Required},
      wadsOption(),
      graphOption(),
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
      CommandOption::number("--finding", "Show only the finding with this number", 1, std::numeric_limits<int>::max())};
  std::ranges::move(pictureOptions(), std::back_inserter(options));
  return {"export",
          "Draw a map and its graph, or write a route for an editor",
          "export maps/c1a0.bsp -o c1a0.png --layers initial,walk --numbers",
          std::move(options),
          runExport,
          Command::Systems::Any};
}

}  // namespace nodescope
