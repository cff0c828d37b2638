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
#include "core/level/map_source/visible_faces.h"

namespace nodescope {
namespace {

using Brushes = std::vector<Brush>;
using EntitiesById = std::map<std::string_view, const Entity*>;

Bounds boundsOf(const Brushes& brushes) {
  Bounds bounds;
  for (const Brush& brush : brushes) {
    if (brush.kind != BrushKind::Origin && brush.kind != BrushKind::Hint) bounds.add(brush.solid.bounds());
  }
  // Cutting leaves corners a hair off the grid, and doors travel by their size.
  return bounds.empty() ? bounds
                        : Bounds{glm::round(bounds.low * 256.0F) / 256.0F, glm::round(bounds.high * 256.0F) / 256.0F};
}

/// An origin brush gives its entity an origin, and the other brushes are stored relative to that.
void applyOriginBrush(Entity& entity, Brushes& brushes) {
  const auto marker = std::ranges::find(brushes, BrushKind::Origin, &Brush::kind);
  if (marker != brushes.end())
    entity.set("origin", formatPoint(glm::trunc(glm::round(marker->solid.bounds().centre() * 8.0F) / 8.0F)));
  for (Brush& brush : brushes) brush.move(-Exact3(entity.origin()));
}

/// Whether TrenchBroom leaves an entity out of the exported map, with its layer.
bool isOmitted(const EntitiesById& groups, const Entity& entity) {
  const Entity* owner = &entity;
  for (int depth = 0; depth < 64 && owner->integer("_tb_layer_omit_from_export") == 0; ++depth) {
    const std::string_view parent = owner->text(owner->has("_tb_group") ? "_tb_group" : "_tb_layer");
    if (parent.empty()) return false;
    const auto found = groups.find(parent);
    if (found == groups.end()) return false;
    owner = found->second;
  }
  return true;
}

/// Does to the entity list what a compiler does. Returns each model's brushes.
std::vector<Brushes> assignModels(std::vector<Entity>& entities, std::map<EntityId, Brushes> brushesOf) {
  std::vector<Entity> kept;
  std::vector<Brushes> models(1);
  EntitiesById groups;
  for (const Entity& entity : entities) groups.emplace(entity.text("_tb_id"), &entity);
  for (std::size_t index = 0; index < entities.size(); ++index) {
    Entity entity = entities[index];
    if (index > 0 && isOmitted(groups, entity)) continue;
    Brushes& brushes = brushesOf[EntityId(index)];
    if (entity.integer("zhlt_noclip") != 0) {
      for (Brush& brush : brushes) brush.clipHulls = 0;
    }
    if (index == 0 || entity.className() == "func_group" || entity.className() == "func_detail") {
      if (entity.integer("zhlt_passable") != 0) {
        for (Brush& brush : brushes) std::tie(brush.kind, brush.clipHulls) = std::pair(BrushKind::Empty, 0U);
      }
      std::ranges::move(brushes, std::back_inserter(models[0]));
      if (index > 0) continue;
    } else if (!brushes.empty()) {
      applyOriginBrush(entity, brushes);
      if (!boundsOf(brushes).empty()) {
        entity.set("model", fmt::format("*{}", models.size()));
        models.push_back(std::move(brushes));
      }
    }
    kept.push_back(std::move(entity));
  }
  entities = std::move(kept);
  return models;
}

std::vector<Vec3> pointsInside(const std::vector<Entity>& entities) {
  std::vector<Vec3> points;
  for (const Entity& entity : entities) {
    if (entity.has("origin") && !entity.brushModel()) points.push_back(raised(entity.origin(), 1));
  }
  return points;
}

void compileModels(const std::vector<Brushes>& models, Level& level, const Progress& progress) {
  std::vector<CellTree> trees(models.size() * kClipHullCount);
  bool sealed = false;
  // Hull by hull, so that the world's four large trees go to different threads.
  parallelFor(trees.size(), progress, "Compiling brushes", [&](std::size_t job) {
    const auto hull = static_cast<ClipHull>(job / models.size());
    const float share = static_cast<float>(job) / static_cast<float>(trees.size());
    trees[job] = compileHull(models[job % models.size()], hull, innerProgress(progress, "Compiling brushes", share));
    if (job == 0) sealed = fillOutside(trees[0], boundsOf(models[0]), pointsInside(level.entities));
  });
  if (!sealed) {
    level.warnings.emplace_back(
        "The map leaks, so its outer faces are drawn too. Lower the height slider to look inside.");
  }
  FaceCollector faces(level.geometry);
  for (std::size_t index = 0; index < models.size(); ++index) {
    const Bounds bounds = boundsOf(models[index]);
    Model model{(bounds.empty() ? Bounds{Vec3{0}, Vec3{0}} : bounds).grown(1)};
    for (std::size_t hull = 0; hull < kClipHullCount; ++hull) {
      model.roots[hull] = storeHull(trees[hull * models.size() + index], level.hullNodes);
    }
    model.firstFace = static_cast<std::uint32_t>(level.geometry.faces.size());
    faces.add(models[index], trees[index]);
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
std::vector<Brushes> readSource(const FileRef& file, Level& level) {
  const Bytes bytes = file.read().value();
  if (auto impostor = describeImpostor(bytes)) refuse(std::move(*impostor));
  level.name = file.stem();
  level.format = LevelFormat::MapSource;
  const bool isText = file.extension() == ".map" && !editorFormatOf(bytes);
  std::map<EntityId, Brushes> brushesOf =
      isText ? readMapText(bytes, file, level) : takeEditorFile(readEditorFile(bytes, file.describe()), level);
  return assignModels(level.entities, std::move(brushesOf));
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
  return std::ranges::count(std::array{".map", ".rmf", ".jmf"}, file.extension()) > 0;
}

Result<Level> loadMapSource(const FileRef& file, const Progress& progress) {
  return loadNamingFile(file, [&](Level& level) { compileModels(readSource(file, level), level, progress); });
}

Result<Level> loadSourceEntities(const FileRef& file) {
  return loadNamingFile(file, [&](Level& level) { readSource(file, level); });
}

}  // namespace nodescope
