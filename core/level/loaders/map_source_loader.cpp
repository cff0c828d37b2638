#include "core/level/loaders/map_source_loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/impostor.h"
#include "core/base/io/inner_progress.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/level/entity_text.h"
#include "core/level/map_source/visible_faces.h"

namespace nodescope {
namespace {

using Brushes = std::vector<Brush>;
using EntitiesById = std::map<std::string_view, const Entity*>;

/// The compilers stop at 32,768.
constexpr std::size_t kMostBrushes = 65'536;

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

Level readMapSource(const FileRef& file, const Progress& progress) {
  const Bytes bytes = file.read().value();
  if (auto impostor = describeImpostor(bytes)) refuse(std::move(*impostor));
  Level level;
  level.name = file.stem();
  level.format = LevelFormat::MapSource;

  Tokenizer tokens(asText(bytes), file.describe());
  std::map<EntityId, Brushes> brushesOf;
  std::vector<std::string> degenerate;
  std::size_t brushes = 0;
  level.entities = readEntities(tokens, level.warnings, [&](EntityId owner) {
    if (++brushes > kMostBrushes) tokens.fail(fmt::format("there are more than {} brushes", kMostBrushes));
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
  compileModels(assignModels(level.entities, std::move(brushesOf)), level, progress);
  return level;
}

}  // namespace

Result<Level> loadMapSource(const FileRef& file, const Progress& progress) {
  Result<Level> level = catchErrors([&] { return readMapSource(file, progress); });
  if (level) return level;
  return Failure(Error{file.describe(), level.error().place, level.error().cause});
}

}  // namespace nodescope
