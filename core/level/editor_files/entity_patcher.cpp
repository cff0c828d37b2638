#include "core/level/editor_files/entity_patcher.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_writer.h"
#include "core/base/io/error.h"
#include "core/base/io/text.h"
#include "core/level/editor_files/readers.h"

namespace nodescope {
namespace {

template <class T>
Bytes bytesOfValue(std::type_identity_t<T> value) {
  ByteWriter out;
  out.write<T>(value);
  return std::move(out).take();
}

ByteRange fieldAt(std::size_t at, std::size_t size) {
  return {at, at + size};
}

}  // namespace

EntityPatcher::EntityPatcher(ByteSpan bytes, const EditorFile& file, std::string name)
    : bytes_(bytes), file_(file), name_(std::move(name)) {}

void EntityPatcher::replace(const EditorEntity& old, const Entity& wanted) {
  const EntityRecord& record = *old.record;
  if (wanted.className() != old.entity.className()) splices_.push_back({record.className, text(wanted.className())});
  if (wanted.origin() != old.entity.origin())
    splices_.push_back({fieldAt(record.originAt, sizeof(Vec3)), storedOrigin(wanted)});
  if (wanted.integer("spawnflags") != old.entity.integer("spawnflags"))
    splices_.push_back({fieldAt(record.flagsAt, 4), bytesOfValue<std::int32_t>(wanted.integer("spawnflags"))});
  if (record.anglesAt && wanted.angles() != old.entity.angles())
    splices_.push_back({fieldAt(*record.anglesAt, sizeof(Vec3)), bytesOfValue<Vec3>(wanted.angles())});
  changeKeys(old, wanted);
}

void EntityPatcher::changeKeys(const EditorEntity& old, const Entity& wanted) {
  const EntityRecord& record = *old.record;
  for (const auto& [key, range] : record.pairs) {
    if (!isStoredAsKey(key) || (wanted.has(key) && wanted.text(key) == old.entity.text(key))) continue;
    splices_.push_back({range, wanted.has(key) ? pair({key, std::string(wanted.text(key))}) : Bytes()});
    if (!wanted.has(key)) --countChanges_[record.keyCountAt];
  }
  const std::size_t end = record.pairs.empty() ? record.keyCountAt + 4 : record.pairs.back().second.end;
  for (const KeyValue& added : wanted.keys) {
    if (!isStoredAsKey(added.key) || old.entity.has(added.key)) continue;
    splices_.push_back({{end, end}, pair(added)});
    ++countChanges_[record.keyCountAt];
  }
}

void EntityPatcher::remove(const EditorEntity& old) {
  splices_.push_back({old.record->whole, {}});
  --moreEntities_;
  for (std::optional<std::size_t> at = old.record->memberCountAt; at;) {
    const bool emptied = countAt(*at) + --countChanges_[*at] == 0;
    const auto group = file_.groups.find(*at);
    if (!emptied || group == file_.groups.end()) return;
    splices_.push_back({group->second.whole, {}});
    --countChanges_[file_.groups.begin()->second.whole.begin - 4];
    at = group->second.parentCountAt;
  }
}

void EntityPatcher::add(const Entity& entity) {
  splices_.push_back(
      {{file_.appendAt, file_.appendAt}, file_.format == EditorFormat::Rmf ? rmfRecord(entity) : jmfRecord(entity)});
  ++moreEntities_;
  if (file_.worldCountAt) ++countChanges_[*file_.worldCountAt];
}

Bytes EntityPatcher::result() const {
  std::vector<Splice> splices = splices_;
  for (const auto& [at, change] : countChanges_)
    splices.push_back({fieldAt(at, 4), bytesOfValue<std::int32_t>(countAt(at) + change)});
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.range.begin; });
  ByteWriter out;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    // The count of a group that has been removed.
    if (splice.range.begin < copied) continue;
    out.append(bytes_.subspan(copied, splice.range.begin - copied));
    out.append(splice.bytes);
    copied = splice.range.end;
  }
  out.append(bytes_.subspan(copied));
  Bytes patched = std::move(out).take();
  if (std::ssize(readEditorFile(patched, name_).entities) != std::ssize(file_.entities) + moreEntities_)
    throw InputError({name_, {}, "the changed file does not read back right, so it is not written"});
  return patched;
}

bool EntityPatcher::isStoredAsKey(std::string_view key) const {
  return key != "classname" && key != "origin" && (key != "spawnflags" || file_.format == EditorFormat::Jmf);
}

Bytes EntityPatcher::text(std::string_view value) const {
  constexpr std::size_t kLongestInRmf = 254;
  ByteWriter out;
  if (file_.format == EditorFormat::Jmf) {
    out.write<std::int32_t>(static_cast<std::int32_t>(value.size()));
    out.append(asBytes(value));
    return std::move(out).take();
  }
  if (value.size() > kLongestInRmf) {
    throw InputError({name_,
                      {},
                      fmt::format("\"{}…\" is longer than the {} characters that an .rmf can hold",
                                  displayText(value.substr(0, 40)), kLongestInRmf)});
  }
  out.write<std::uint8_t>(static_cast<std::uint8_t>(value.size() + 1));
  out.append(asBytes(value));
  out.zeros(1);
  return std::move(out).take();
}

Bytes EntityPatcher::pair(const KeyValue& pair) const {
  ByteWriter out;
  out.append(text(pair.key));
  out.append(text(pair.value));
  return std::move(out).take();
}

/// Hammer rounds an origin when it exports.
Bytes EntityPatcher::storedOrigin(const Entity& entity) const {
  return bytesOfValue<Vec3>(file_.format == EditorFormat::Rmf ? glm::round(entity.origin()) : entity.origin());
}

Bytes EntityPatcher::keyList(const Entity& entity) const {
  std::vector<KeyValue> keys = entity.keys;
  std::erase_if(keys, [this](const KeyValue& each) { return !isStoredAsKey(each.key); });
  ByteWriter out;
  out.write<std::int32_t>(static_cast<std::int32_t>(keys.size()));
  for (const KeyValue& each : keys) out.append(pair(each));
  return std::move(out).take();
}

Bytes EntityPatcher::rmfRecord(const Entity& entity) const {
  constexpr std::uint16_t kPointEntity = 2;
  constexpr std::int32_t kOldVisgroupBytes = 8;
  ByteWriter out;
  out.append(text("CMapEntity"));
  out.write<std::int32_t>(file_.version >= kRmfWithVisgroupIds ? 0 : kOldVisgroupBytes);
  if (file_.version < kRmfWithVisgroupIds) out.zeros(kOldVisgroupBytes);
  out.write<std::array<std::uint8_t, 3>>({0xFF, 0xFF, 0x00});
  out.zeros(4);
  out.append(text(entity.className()));
  out.write<std::array<std::int32_t, 2>>({0, entity.integer("spawnflags")});
  out.append(keyList(entity));
  if (file_.version >= kRmfWithSpareBytes) out.zeros(12);
  out.write<std::uint16_t>(kPointEntity);
  out.append(storedOrigin(entity));
  out.zeros(4);
  return std::move(out).take();
}

Bytes EntityPatcher::jmfRecord(const Entity& entity) const {
  constexpr std::uint32_t kPointEntity = 1;
  constexpr std::uint32_t kYellow = 0xFF00FFFF;
  ByteWriter out;
  out.append(text(entity.className()));
  out.append(storedOrigin(entity));
  out.write<std::array<std::uint32_t, 4>>({kPointEntity, 0, 0, kYellow});
  for (const char* name : {"spawnflags", "origin", "angles", "scale", "targetname", "target", "skyname", "model",
                           "model", "texture", "model", "model", "script"})
    out.append(text(name));
  // How it is displayed, as J.A.C.K. has it for a new node.
  out.write<std::int32_t>(entity.integer("spawnflags"));
  out.write<Vec3>(entity.angles());
  out.write<std::array<std::uint32_t, 2>>({0x100, 0xFFFFFFFF});
  out.zeros(16);
  out.write<std::array<float, 2>>({10, 1});
  out.zeros(32);
  out.append(keyList(entity));
  out.zeros(8);
  return std::move(out).take();
}

std::int32_t EntityPatcher::countAt(std::size_t at) const {
  return ByteReader(bytes_.subspan(at), name_).i32();
}

}  // namespace nodescope
