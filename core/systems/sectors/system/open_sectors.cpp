#include "core/systems/sectors/system/open_sectors.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/system/sector_system.h"

namespace nodescope {
namespace sectors {
namespace {

std::shared_ptr<const SectorSystem> firstBuild(const SystemInput& input, const Settings& settings,
                                               const Progress& progress) {
  const FileRef& map = input.mapFile;
  Recipe recipe{map.source ? map.name() : input.level->name, map.path};
  for (const Parameter& parameter : parametersOf(settings)) recipe.settings[parameter.id] = parameter.initial;
  Arrangement arrangement{std::make_shared<const Scene>(readScene(input.level, input.models))};
  return std::make_shared<const SectorSystem>(
      View{std::make_shared<const SystemInput>(input),
           std::make_shared<const Built>(buildSectors(std::move(arrangement), settings, progress)), std::move(recipe)});
}

SystemPtr openFile(const SystemInput& input, const FileRef& path, const Progress& progress) {
  const SectorFile file(path);
  const Values settings(commandForm("firstSettings", parametersOf({})), file.recipe().settings);
  SystemPtr system = firstBuild(input, readSettings(settings), progress);
  std::vector<std::string> notes;
  for (const Change& change : file.recipe().changes) {
    const Result<SystemPtr> next = system->changed(change, progress);
    if (!next)
      notes.push_back(
          fmt::format("The change \"{}\" is not applied: {}.", displayText(change.describe()), next.error().cause));
    system = next.value_or(system);
  }
  // Its tools make no other kind of system.
  View view = std::static_pointer_cast<const SectorSystem>(system)->view();
  if (!file.holds(view.map())) {
    notes.push_back(
        fmt::format("{} holds other sectors or links than its map now gives, which are the ones shown. Save it again "
                    "to bring it up to date.",
                    displayText(path.name())));
  }
  view.fileNotes = std::move(notes);
  const Settings given = readSettings(input.settings, view.map().settings);
  const bool differs = given != view.map().settings;
  system = std::make_shared<const SectorSystem>(std::move(view));
  return differs ? system->changed({"settings", input.settings.arguments()}, progress).value() : system;
}

}  // namespace
}  // namespace sectors

std::vector<Parameter> sectorSettings() {
  return sectors::parametersOf({});
}

Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress) {
  Result<SystemPtr> system = catchErrors([&]() -> SystemPtr {
    if (input.stored) return sectors::openFile(input, *input.stored, progress);
    return sectors::firstBuild(input, sectors::readSettings(input.settings), progress);
  });
  if (system) return system;
  const FileRef& blamed = input.stored ? *input.stored : input.mapFile;
  return Failure(Error{blamed.source ? blamed.describe() : input.level->name, {}, system.error().cause});
}

MapOfSectors readMapOfSectors(const FileRef& file) {
  const sectors::SectorFile read(file);
  return {read.recipe().mapName, read.recipe().mapPath};
}

}  // namespace nodescope
