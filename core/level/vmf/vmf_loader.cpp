#include "core/level/vmf/vmf_loader.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/vmf/instances.h"
#include "core/level/vmf/materials.h"
#include "core/level/vmf/vmf_models.h"

namespace nodescope {
namespace {

/// The compiler uses these up, and none of them blocks.
constexpr std::array kUsedUpClasses{"env_cubemap",  "func_instance_parms",    "func_viscluster", "info_lighting",
                                    "info_overlay", "info_no_dynamic_shadow", "prop_detail"};
/// These stay as entities without their brushes.
constexpr std::array kBrushlessClasses{"func_areaportal", "func_areaportalwindow", "func_occluder"};

StaticProp staticPropOf(const Entity& entity) {
  constexpr float kLargestScale = 1000;
  const float scale = entity.number("uniformscale");
  const int solid = entity.integer("solid");
  return {entity.origin(), entity.angles(), scale >= 1 / kLargestScale && scale <= kLargestScale ? scale : 1,
          std::string(entity.text("model")), propSolidityOf(solid)};
}

/// A ladder's brushes join the world, and this is left to tell bots where it is.
Entity ladderMarkerOf(VmfEntity& ladder) {
  Bounds bounds;
  for (const VmfSolid& solid : ladder.solids) bounds.add(boundsOfSolid(solid));
  ladder.entity.set("classname", "info_ladder");
  for (int axis = 0; axis < 3 && !bounds.empty(); ++axis) {
    ladder.entity.set(fmt::format("mins.{}", "xyz"[axis]), fmt::format("{:.2f}", bounds.low[axis]));
    ladder.entity.set(fmt::format("maxs.{}", "xyz"[axis]), fmt::format("{:.2f}", bounds.high[axis]));
  }
  return std::move(ladder.entity);
}

/// Sorts a map's entities into those that a compiled map has, static props, and models.
class EntitySorter {
 public:
  EntitySorter(Level& level, SourceData& data) : level_(level), data_(data), models_(1) {}

  std::vector<VmfModel> sort(std::vector<VmfEntity> entities) && {
    addSolids(entities[0], SolidUse::Structure, models_[0]);
    level_.entities.push_back(std::move(entities[0].entity));
    for (VmfEntity& each : std::span(entities).subspan(1)) add(each);
    return std::move(models_);
  }

 private:
  static void addSolids(VmfEntity& owner, SolidUse use, VmfModel& model) {
    for (VmfSolid& solid : owner.solids) {
      if (!isOriginSolid(solid)) model.solids.emplace_back(std::move(solid), use);
    }
  }

  void add(VmfEntity& each) {
    const std::string name = lowerCase(each.entity.className());
    if (std::ranges::count(kUsedUpClasses, name) > 0) return;
    if (name == "func_detail") return addSolids(each, SolidUse::Detail, models_[0]);
    if (name == "prop_static") return data_.staticProps.push_back(staticPropOf(each.entity));
    if (name == "func_ladder") {
      each.entity = ladderMarkerOf(each);
      addSolids(each, SolidUse::Ladder, models_[0]);
    } else if (!each.solids.empty() && std::ranges::count(kBrushlessClasses, name) == 0) {
      addModel(each);
    } else if (each.entity.brushModel()) {
      // A decompiler may leave the number of a model that is now another entity's.
      std::erase_if(each.entity.keys, [](const KeyValue& pair) { return pair.key == "model"; });
    }
    if (!each.instance.empty()) data_.vmf.instanceOf[EntityId(level_.entities.size())] = each.instance;
    level_.entities.push_back(std::move(each.entity));
  }

  void addModel(VmfEntity& owner) {
    if (const auto marker = std::ranges::find_if(owner.solids, isOriginSolid); marker != owner.solids.end()) {
      const Bounds bounds = boundsOfSolid(*marker);
      if (!bounds.empty()) owner.entity.set("origin", formatPoint(bounds.centre()));
    }
    owner.entity.set("model", fmt::format("*{}", models_.size()));
    addSolids(owner, SolidUse::Structure, models_.emplace_back(VmfModel{owner.entity.origin()}));
  }

  Level& level_;
  SourceData& data_;
  std::vector<VmfModel> models_;
};

void warnOfHiddenParts(const VmfMap& map, std::vector<std::string>& warnings) {
  if (map.cordoned) warnings.emplace_back("It was saved with the cordon on, so this is only a part of the map.");
  std::vector<std::string> hidden;
  if (map.hiddenNodes > 0) hidden.push_back(counted(map.hiddenNodes, "node"));
  if (map.hiddenSolids > 0)
    hidden.push_back(fmt::format("{} {}", grouped(map.hiddenSolids), map.hiddenSolids == 1 ? "brush" : "brushes"));
  if (!hidden.empty())
    warnings.push_back(fmt::format("Hammer hides {}. What is hidden is left out, as in a compile.", listed(hidden)));
}

Level readVmf(const FileRef& file, bool withModels, const Progress& progress) {
  Result<Level> read = catchErrors([&] {
    Level level{file.stem(), LevelFormat::Vmf};
    const auto data = std::make_shared<SourceData>();
    data->pakfile = {std::make_shared<MemorySource>(), {}};
    VmfMap map = readWithInstances(file, data->vmf, level.warnings, progress);
    warnOfHiddenParts(map, level.warnings);
    data->revision = map.entities[0].entity.integer("mapversion");
    data->vmf.highestNodeId = map.highestNodeId;
    const std::vector<VmfModel> models = EntitySorter(level, *data).sort(std::move(map.entities));
    if (withModels) compileVmfModels(models, level, *data, progress);
    level.source = data;
    return level;
  });
  if (!read) throw InputError({file.describe(), read.error().place, read.error().cause});
  return std::move(*read);
}

}  // namespace

Level readVmfLevel(const FileRef& file, const Progress& progress) {
  return readVmf(file, true, progress);
}

Level readVmfEntities(const FileRef& file) {
  return readVmf(file, false, {});
}

}  // namespace nodescope
