#include "core/model/editing/write_back.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_writer.h"
#include "core/base/io/text.h"
#include "core/level/editor_files/entity_patcher.h"
#include "core/level/entity_text.h"
#include "core/level/loaders/bsp_lumps.h"
#include "core/model/editing/vmf_write_back.h"

namespace nodescope {
namespace {

std::string entityText(const Entity& entity, std::string_view newline) {
  std::string text = "{" + std::string(newline);
  for (const KeyValue& pair : entity.keys) text += fmt::format("\"{}\" \"{}\"{}", pair.key, pair.value, newline);
  return text + "}";
}

void skipBrush(Tokenizer& tokens) {
  // Texture names may hold braces, so only a word that is nothing else closes the brush.
  while (tokens.word() != "}") {
  }
}

/// Compiling merges and drops entities of a source, so the level's nodes are found again by their keys, in order. Gives
/// each change to one of them, by the node's place among those that are written in the file.
std::map<std::size_t, std::optional<Entity>> changesByPlace(std::span<const Entity> written, const FileRef& map,
                                                            const Level& level, const NodeChanges& changes) {
  const auto sameKeys = [](const Entity& a, const Entity& b) {
    return std::ranges::equal(
        a.keys, b.keys, [](const KeyValue& x, const KeyValue& y) { return x.key == y.key && x.value == y.value; });
  };
  std::map<std::size_t, std::optional<Entity>> placed;
  std::size_t next = 0;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    if (!isNodeEntity(level.entity(id))) continue;
    while (next < written.size() && !sameKeys(written[next], level.entity(id))) ++next;
    if (next == written.size())
      throw InputError({map.describe(), {}, "its nodes have changed since it was opened; reload it first"});
    if (const auto change = changes.find(id); change != changes.end()) placed[next] = change->second;
    ++next;
  }
  return placed;
}

std::vector<Entity> addedNodes(const Level& level, const NodeChanges& changes) {
  std::vector<Entity> nodes;
  for (auto added = changes.lower_bound(EntityId(level.entities.size())); added != changes.end(); ++added) {
    if (added->second) nodes.push_back(*added->second);
  }
  return nodes;
}

Bytes editEditorFile(ByteSpan bytes, const FileRef& map, const Level& level, const NodeChanges& changes) {
  const EditorFile file = readEditorFile(bytes, map.describe());
  std::vector<Entity> written;
  for (const EditorEntity& each : file.entities) written.push_back(each.entity);
  EntityPatcher patcher(bytes, file, map.describe());
  for (const auto& [place, wanted] : changesByPlace(written, map, level, changes)) {
    const EditorEntity& old = file.entities[place];
    if (!old.record) {
      throw InputError({map.describe(),
                        {},
                        fmt::format("the node at {} is the stop of a path; change it in the editor",
                                    formatPoint(old.entity.origin()))});
    }
    wanted ? patcher.replace(old, *wanted) : patcher.remove(old);
  }
  for (const Entity& node : addedNodes(level, changes)) patcher.add(node);
  return patcher.result();
}

std::string editText(std::string_view text, const FileRef& map, const Level& level, const NodeChanges& changes) {
  Tokenizer tokens(text, map.describe());
  std::vector<std::string> ignored;
  std::vector<std::string_view> spans;
  std::function<void(EntityId)> readBrush;
  if (level.format == LevelFormat::MapSource) readBrush = [&](EntityId) { skipBrush(tokens); };
  const std::vector<Entity> written = readEntities(tokens, ignored, readBrush, &spans);
  // Stray bytes are harmless at the end of a compiled map's text, but not between its entities and new ones.
  const auto end = static_cast<std::size_t>(spans.back().data() - text.data()) + spans.back().size();
  if (Tokenizer(text.substr(end), {}).next()) text = text.substr(0, text.find_first_not_of("\r\n", end));
  const std::string_view newline = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  std::string edited;
  std::size_t copied = 0;
  for (const auto& [place, wanted] : changesByPlace(written, map, level, changes)) {
    const std::string_view span = spans[place];
    const auto start = static_cast<std::size_t>(span.data() - text.data());
    edited += text.substr(copied, start - copied);
    copied = start + span.size();
    if (wanted) {
      edited += entityText(*wanted, newline);
    } else if (text.substr(copied).starts_with(newline)) {
      copied += newline.size();
    }
  }
  edited += text.substr(copied);
  for (const Entity& node : addedNodes(level, changes)) {
    if (!edited.ends_with('\n')) edited += newline;
    edited += entityText(node, newline) + std::string(newline);
  }
  return edited;
}

std::string editLump(const BspLumps& lumps, const FileRef& map, const Level& level, const NodeChanges& changes) {
  ByteReader lump = lumps[Lump::Entities];
  return editText(lump.name(lump.size()), map, level, changes);
}

}  // namespace

std::string nodesAsEntityText(const NodeChanges& changes) {
  std::string text;
  for (const auto& [id, entity] : changes) {
    if (entity) text += entityText(*entity, "\n") + "\n";
  }
  return text;
}

std::string nodesAsMap(const NodeChanges& changes) {
  return entityText({{{"classname", "worldspawn"}, {"mapversion", "220"}}}, "\n") + "\n" + nodesAsEntityText(changes);
}

std::vector<std::string> listNodesToDelete(const Level& level, const NodeChanges& changes) {
  std::vector<std::string> lines;
  for (const auto& [id, entity] : changes) {
    if (id.index() >= level.entities.size()) break;
    const Entity& old = level.entity(id);
    lines.push_back(fmt::format("Delete the {} at {}{}.", displayText(old.className()), formatPoint(old.origin()),
                                entity ? "; it has moved to " + formatPoint(entity->origin()) : ""));
  }
  return lines;
}

Result<std::string> editedEntityFile(const FileRef& map, const Level& level, const NodeChanges& changes) {
  if (level.format == LevelFormat::MapSource || level.format == LevelFormat::Vmf)
    return Failure(Error{map.describe(), {}, "an .ent file is for a compiled map; open the .bsp"});
  return catchErrors([&] {
    const Bytes bytes = map.read().value();
    return editLump(BspLumps(bytes, map.describe()), map, level, changes);
  });
}

FileType typeOfMapFile(const FileRef& map, const Level& level) {
  if (level.format == LevelFormat::Vmf) return FileType::Vmf;
  if (level.format != LevelFormat::MapSource) return FileType::CompiledMap;
  return map.extension() == ".rmf"   ? FileType::HammerSource
         : map.extension() == ".jmf" ? FileType::JackSource
                                     : FileType::MapSource;
}

Result<Bytes> editedMapFile(const FileRef& map, const Level& level, const NodeChanges& changes) {
  return catchErrors([&] {
    Bytes bytes = map.read().value();
    if (changes.empty()) return bytes;
    if (editorFormatOf(bytes)) return editEditorFile(bytes, map, level, changes);
    ByteWriter out;
    if (level.format == LevelFormat::MapSource || level.format == LevelFormat::Vmf) {
      const std::string_view text = asText(bytes);
      out.append(asBytes(level.source ? editedVmf(text, map.describe(), level, changes)
                                      : editText(text, map, level, changes)));
      return std::move(out).take();
    }
    const BspLumps lumps(bytes, map.describe());
    const std::string text = editLump(lumps, map, level, changes);
    const std::size_t entryAt = lumps.swapped() ? 12 : 4;
    const std::size_t textAt = (bytes.size() + 3) / 4 * 4;
    out.append(ByteSpan(bytes).first(entryAt));
    out.write<std::array<std::uint32_t, 2>>(
        {static_cast<std::uint32_t>(textAt), static_cast<std::uint32_t>(text.size() + 1)});
    out.append(ByteSpan(bytes).subspan(entryAt + 8));
    out.zerosUpTo(textAt);
    out.append(asBytes(text));
    out.zeros(4 - text.size() % 4);
    return std::move(out).take();
  });
}

}  // namespace nodescope
