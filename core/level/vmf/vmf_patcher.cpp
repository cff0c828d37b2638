#include "core/level/vmf/vmf_patcher.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {
namespace {

/// The compiler refuses longer ones.
constexpr std::size_t kLongestVmfString = 1023;

/// Sides have a run of their own.
std::int64_t highestIdIn(const VmfBlock& block) {
  const bool counts = block.is("world") || block.is("entity") || block.is("solid") || block.is("group");
  std::int64_t highest = counts ? parseInteger(trimmed(block.value("id"))).value_or(0) : 0;
  for (const VmfBlock& inner : block.blocks) highest = std::max(highest, highestIdIn(inner));
  return highest;
}

bool isIdKey(std::string_view key) {
  return key == "id" || key == "hammerid";
}

/// Hammer writes no exponents.
std::string plainOrigin(const Entity& entity) {
  if (entity.text("origin").find('e') == std::string_view::npos) return std::string(entity.text("origin"));
  const Vec3 origin = entity.origin();
  return fmt::format("{:.4f} {:.4f} {:.4f}", origin.x, origin.y, origin.z);
}

/// The value that counts for each key, as it is written.
std::map<std::string, std::string> valuesOf(const Entity& entity) {
  std::map<std::string, std::string> values;
  for (const KeyValue& pair : entity.keys) {
    if (std::string key = lowerCase(pair.key); !isIdKey(key)) values[std::move(key)] = pair.value;
  }
  if (entity.has("origin")) values["origin"] = plainOrigin(entity);
  return values;
}

std::string_view withQuotes(const VmfPair& pair) {
  return {pair.key.data() - 1, pair.value.data() + pair.value.size() + 1};
}

}  // namespace

VmfPatcher::VmfPatcher(std::string_view text, std::string file)
    : text_(text), file_(std::move(file)), root_(parseVmf(text, file_)), highestId_(highestIdIn(root_)) {
  for (const VmfBlock& block : root_.blocks) {
    if (!block.is("entity")) continue;
    blocks_.push_back(&block);
    entities_.push_back(entityOfBlock(block));
  }
  expected_.assign(entities_.begin(), entities_.end());
}

int VmfPatcher::highestNodeId() const {
  return highestNodeIdIn(root_);
}

void VmfPatcher::replace(std::size_t index, const Entity& wanted) {
  const VmfBlock& block = *blocks_[index];
  const std::map<std::string, std::string> before = valuesOf(entities_[index]);
  const std::map<std::string, std::string> after = valuesOf(wanted);
  const VmfPair* anchor = block.pair(before.contains("origin") && after.contains("origin") ? "origin" : "classname");
  if (anchor == nullptr || !after.contains("classname")) failInVmf(file_, block.line, "the entity has no class");
  const char* anchorStart = withQuotes(*anchor).data();
  const std::optional<std::string_view> indent = indentBefore(anchorStart);
  const std::string gap = indent ? fmt::format("{}{}", newlineNear(anchorStart), *indent) : " ";
  for (const auto& [key, value] : after) {
    if (before.contains(key) && before.at(key) == value) continue;
    const std::string written = pairText({key, value});
    if (const VmfPair* old = block.pair(key)) {
      splice(old->value, value);
    } else {
      splice(withQuotes(*anchor).substr(0, 0), written + gap);
    }
  }
  for (const VmfPair& pair : block.pairs) {
    if (const std::string key = lowerCase(pair.key); !isIdKey(key) && !after.contains(key)) erase(withQuotes(pair));
  }
  expected_[index] = wanted;
}

void VmfPatcher::remove(std::size_t index) {
  erase(blocks_[index]->text);
  expected_[index].reset();
}

void VmfPatcher::add(const Entity& entity) {
  insertAfterEntities(blockText(entity));
  expected_.emplace_back(entity);
}

void VmfPatcher::splice(std::string_view old, std::string text) {
  splices_.emplace(offsetOf(old.data()), Splice{offsetOf(old.data()) + old.size(), std::move(text)});
}

/// With its lines, if it has them to itself.
void VmfPatcher::erase(std::string_view part) {
  const std::optional<std::string_view> indent = indentBefore(part.data());
  const std::size_t next = text_.find_first_not_of(" \t\r", offsetOf(part.data()) + part.size());
  if (!indent || (next != text_.npos && text_[next] != '\n')) return splice(part, {});
  splice(text_.substr(offsetOf(indent->data()), next == text_.npos ? next : next + 1 - offsetOf(indent->data())), {});
}

const VmfBlock& VmfPatcher::lastEntityBlock() const {
  return *std::find_if(root_.blocks.rbegin(), root_.blocks.rend(), [](const VmfBlock& block) {
    return block.is("world") || block.is("entity") || block.is("hidden");
  });
}

void VmfPatcher::insertAfterEntities(const std::string& block) {
  const std::string_view last = lastEntityBlock().text;
  const std::size_t end = offsetOf(last.data()) + last.size();
  const std::string newline(newlineNear(text_.data() + end));
  const std::size_t lineEnd = text_.find('\n', end);
  const std::string_view rest = trimmed(text_.substr(end, lineEnd == text_.npos ? lineEnd : lineEnd - end));
  if (lineEnd != text_.npos && (rest.empty() || rest.starts_with("//"))) {
    splice(text_.substr(lineEnd + 1, 0), block + newline);
  } else {
    splice(text_.substr(end, 0), newline + block);
  }
}

std::string_view VmfPatcher::newlineNear(const char* place) const {
  std::size_t end = text_.find('\n', offsetOf(place));
  if (end == text_.npos) end = text_.rfind('\n');
  return end != text_.npos && text_.substr(0, end).ends_with('\r') ? "\r\n" : "\n";
}

std::optional<std::string_view> VmfPatcher::indentBefore(const char* place) const {
  const std::string_view before = text_.substr(0, offsetOf(place));
  const std::size_t last = before.find_last_not_of(" \t");
  return last != before.npos && before[last] == '\n' ? std::optional(before.substr(last + 1)) : std::nullopt;
}

std::string VmfPatcher::pairText(const KeyValue& pair) const {
  for (const std::string& text : {pair.key, pair.value}) {
    if (text.size() <= kLongestVmfString && text.find_first_of(std::string_view("\"\r\n\0", 4)) == text.npos) continue;
    throw InputError({file_,
                      {},
                      fmt::format("\"{}\" cannot be written: Hammer takes no quotes, no line ends and at most {} "
                                  "characters",
                                  displayText(pair.key.substr(0, 40)), kLongestVmfString)});
  }
  return fmt::format("\"{}\" \"{}\"", pair.key, pair.value);
}

std::string VmfPatcher::blockText(const Entity& entity) {
  if (highestId_ >= std::numeric_limits<int>::max()) throw InputError({file_, {}, "it has used up its IDs"});
  const std::vector<VmfPair>& model = root_.block("world")->pairs;
  const std::string_view indent = model.empty() ? "\t" : indentBefore(withQuotes(model[0]).data()).value_or("\t");
  const std::string_view last = lastEntityBlock().text;
  const std::string_view newline = newlineNear(last.data() + last.size());
  std::string text = fmt::format("entity{0}{{{0}", newline);
  const auto addLine = [&](std::string_view line) { text.append(indent).append(line).append(newline); };
  const auto addBlock = [&](std::string_view name, const std::vector<KeyValue>& pairs) {
    addLine(name);
    addLine("{");
    for (const KeyValue& pair : pairs) addLine(std::string(indent) + pairText(pair));
    addLine("}");
  };
  addLine(pairText({"id", std::to_string(++highestId_)}));
  addLine(pairText({"classname", std::string(entity.className())}));
  for (const auto& [key, value] : valuesOf(entity)) {
    if (key != "classname" && key != "origin" && !isOutput({key, value})) addLine(pairText({key, value}));
  }
  std::vector<KeyValue> outputs;
  std::ranges::copy_if(entity.keys, std::back_inserter(outputs), isOutput);
  if (!outputs.empty()) addBlock("connections", outputs);
  if (entity.has("origin")) addLine(pairText({"origin", plainOrigin(entity)}));
  addBlock("editor", {{"color", "232 219 8"}, {"visgroupshown", "1"}, {"visgroupautoshown", "1"}});
  return text + '}';
}

std::string VmfPatcher::result() const {
  std::string patched;
  std::size_t copied = 0;
  for (const auto& [start, change] : splices_) {
    if (start > copied) patched += text_.substr(copied, start - copied);
    // What is added after a last line that has been erased needs no line end before it.
    const bool isOnNewLine = start == text_.size() && !text_.ends_with('\n') && patched.ends_with('\n');
    patched += isOnNewLine ? trimmed(change.text) : std::string_view(change.text);
    copied = std::max(copied, change.end);
  }
  patched += text_.substr(copied);
  // A last line that had no end has been erased, so the one before it loses its end instead.
  if (!text_.ends_with('\n') && patched.ends_with('\n'))
    patched.resize(patched.size() - (patched.ends_with("\r\n") ? 2 : 1));
  checkReadBack(patched);
  return patched;
}

void VmfPatcher::checkReadBack(std::string_view patched) const {
  std::vector<std::map<std::string, std::string>> wanted;
  for (const std::optional<Entity>& entity : expected_) {
    if (entity) wanted.push_back(valuesOf(*entity));
  }
  const Result<bool> isRight =
      catchErrors([&] { return std::ranges::equal(VmfPatcher(patched, file_).entities(), wanted, {}, valuesOf); });
  if (!isRight.value_or(false)) throw InputError({file_, {}, "these changes cannot be written; make them in Hammer"});
}

}  // namespace nodescope
