#include "core/level/loaders/map_source_loader.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/impostor.h"
#include "core/base/io/inner_progress.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/editor_files/editor_file.h"
#include "core/level/entity_text.h"
#include "core/level/map_source/model_assignment.h"
#include "core/level/map_source/visible_faces.h"
#include "core/level/vmf/vmf_loader.h"

namespace nodescope {
namespace {

using Brushes = std::vector<Brush>;

void compileModels(const std::vector<BrushModel>& models, Level& level, const Progress& progress) {
  std::vector<CellTree> trees(models.size() * kClipHullCount);
  bool sealed = false;
  // Hull by hull, so that the world's four large trees go to different threads.
  parallelFor(trees.size(), progress, "Compiling brushes", [&](std::size_t job) {
    const auto hull = static_cast<ClipHull>(job / models.size());
    const float share = static_cast<float>(job) / static_cast<float>(trees.size());
    trees[job] =
        compileHull(models[job % models.size()].brushes, hull, innerProgress(progress, "Compiling brushes", share));
    if (job == 0) sealed = fillOutside(trees[0], models[0].bounds, pointsInside(level.entities));
  });
  if (!sealed) level.warnings.emplace_back(kLeakWarning);
  FaceCollector faces(level.geometry);
  for (std::size_t index = 0; index < models.size(); ++index) {
    const Bounds& bounds = models[index].bounds;
    Model model{(bounds.empty() ? Bounds{Vec3{0}, Vec3{0}} : bounds).grown(1)};
    for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
      model.roots[hull] = storeHull(trees[hull * models.size() + index], level.hullNodes);
    }
    model.firstFace = static_cast<std::uint32_t>(level.geometry.faces.size());
    faces.add(models[index].brushes, trees[index]);
    model.faceCount = static_cast<std::uint32_t>(level.geometry.faces.size()) - model.firstFace;
    level.models.push_back(model);
  }
}

std::map<EntityId, Brushes> readMapText(ByteSpan bytes, const FileRef& file, Level& level) {
  Tokenizer tokens(asText(bytes), file.describe());
  std::map<EntityId, Brushes> brushesOf;
  std::vector<std::string> degenerate;
  std::size_t brushes = 0;
  level.entities = readEntities(tokens, level.warnings, [&](EntityId owner) {
    if (++brushes > limits::kBrushes) tokens.fail(fmt::format("there are more than {} brushes", limits::kBrushes));
    const int line = tokens.line();
    if (auto brush = readBrush(tokens)) {
      brushesOf[owner].push_back(std::move(*brush));
    } else {
      degenerate.push_back(std::to_string(line));
    }
  });
  if (!degenerate.empty()) {
    level.warnings.push_back(
        fmt::format("Left out, because it encloses no space: the brush at line {}.", listed(degenerate, 20)));
  }
  return brushesOf;
}

void warnOfNodes(const EditorFile& source, Level& level) {
  std::size_t hidden = 0;
  std::size_t grouped = 0;
  for (const EditorEntity& each : source.entities) {
    if (!each.entity.className().starts_with("info_node")) continue;
    hidden += each.hidden ? 1 : 0;
    grouped += each.inGroup ? 1 : 0;
  }
  if (hidden > 0) {
    level.warnings.push_back(
        fmt::format("The editor hides {}. All are included, as in an export that is not of visible objects only.",
                    counted(hidden, "node")));
  }
  if (grouped > 0 && source.orderIsDoubtful) {
    level.warnings.push_back(
        fmt::format("It has {} in groups, and J.A.C.K. does not keep their order in an .rmf. Numbers, and with them a "
                    "few links, may differ from an export's. The .jmf is exact.",
                    counted(grouped, "node")));
  }
}

std::map<EntityId, Brushes> takeEditorFile(EditorFile source, Level& level) {
  warnOfNodes(source, level);
  std::map<EntityId, Brushes> brushesOf;
  std::vector<std::string> degenerate;
  for (EditorEntity& each : source.entities) {
    const EntityId id(level.entities.size());
    for (std::size_t index = 0; index < each.brushes.size(); ++index) {
      if (auto brush = makeBrush(each.brushes[index])) {
        brushesOf[id].push_back(std::move(*brush));
      } else {
        degenerate.push_back(fmt::format("entity {} brush {}", id.value, index));
      }
    }
    level.entities.push_back(std::move(each.entity));
  }
  if (!degenerate.empty())
    level.warnings.push_back(fmt::format("Left out, because it encloses no space: {}.", listed(degenerate, 20)));
  return brushesOf;
}

/// Fills in the entities, and returns each model's brushes.
std::vector<BrushModel> readSource(const FileRef& file, Level& level) {
  const Bytes bytes = file.read().value();
  if (auto impostor = describeImpostor(bytes)) refuse(std::move(*impostor));
  level.name = file.stem();
  level.format = LevelFormat::MapSource;
  const bool isText = file.extension() == ".map" && !editorFormatOf(bytes);
  std::map<EntityId, Brushes> brushesOf =
      isText ? readMapText(bytes, file, level) : takeEditorFile(readEditorFile(bytes, file.describe()), level);
  std::vector<SourceEntity> written;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value)
    written.push_back({std::move(level.entities[id.index()]), std::move(brushesOf[id]), id});
  AssignedModels assigned = assignModels(std::move(written), level.warnings);
  level.entities = std::move(assigned.entities);
  return std::move(assigned.models);
}

Result<Level> loadNamingFile(const FileRef& file, const std::function<void(Level&)>& fill) {
  Result<Level> level = catchErrors([&] {
    Level filled;
    fill(filled);
    return filled;
  });
  if (level) return level;
  return Failure(Error{file.describe(), level.error().place, level.error().cause});
}

}  // namespace

bool isMapSource(const FileRef& file) {
  return std::ranges::count(std::array{".map", ".rmf", ".jmf", ".vmf"}, file.extension()) > 0;
}

Result<Level> loadMapSource(const FileRef& file, const Progress& progress) {
  if (file.extension() == ".vmf") return catchErrors([&] { return readVmfLevel(file, progress); });
  return loadNamingFile(file, [&](Level& level) { compileModels(readSource(file, level), level, progress); });
}

Result<Level> loadSourceEntities(const FileRef& file) {
  if (file.extension() == ".vmf") return catchErrors([&] { return readVmfEntities(file); });
  return loadNamingFile(file, [&](Level& level) { readSource(file, level); });
}

}  // namespace nodescope
