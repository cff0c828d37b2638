#include "core/level/entity_text.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostKeysInAll = 1'000'000;

void readPair(const Token& key, Tokenizer& tokens, Entity& entity, std::vector<std::string>& warnings) {
  // A stray quote leaves scraps at the end of its line. Giving them no value keeps the damage to that line.
  const Token value =
      (key.quoted && !key.unclosed) || tokens.lineHasMore() ? tokens.expect("a value") : Token{{}, true, true};
  if (value.is('{') || value.is('}')) {
    tokens.fail(fmt::format("the key \"{}\" has no value", displayText(key.text.substr(0, 40))));
  }
  if (std::max(key.text.size(), value.text.size()) > limits::kValueLength) {
    tokens.fail(fmt::format("a key or its value is longer than {} characters", limits::kValueLength));
  }
  if (entity.keys.size() == limits::kKeysOfAnEntity) {
    tokens.fail(fmt::format("an entity has more than {} keys", limits::kKeysOfAnEntity));
  }
  if (value.unclosed && warnings.size() < 100) {
    warnings.push_back(fmt::format("Entity text, line {}: the value of \"{}\" lacks a quote, so it ends with its line.",
                                   tokens.line(), displayText(key.text.substr(0, 40))));
  }
  entity.keys.push_back({std::string(trimmed(key.text)), std::string(value.text)});
}

/// Whether nothing from here to the end can be part of an entity.
bool onlyScrapsRemain(Token first, Tokenizer rest) {
  for (std::optional<Token> token = first; token; token = rest.next()) {
    if (token->is('{') || (token->quoted && token->text == "classname")) return false;
  }
  return true;
}

}  // namespace

std::vector<Entity> readEntities(Tokenizer& tokens, std::vector<std::string>& warnings,
                                 const std::function<void(EntityId)>& readBrush, std::vector<std::string_view>* spans) {
  std::vector<Entity> entities;
  std::size_t keys = 0;
  while (const auto opening = tokens.next()) {
    // Some of Sven Co-op's own maps end so. In a source, it would be the sign of a file that was cut short.
    if (!readBrush && !entities.empty() && onlyScrapsRemain(*opening, tokens)) {
      warnings.push_back(
          fmt::format("Entity text, line {}: stray bytes follow the last entity. They do no harm.", tokens.line()));
      break;
    }
    if (!opening->is('{')) {
      tokens.fail(
          fmt::format("expected an entity's \"{{\" but found \"{}\"", displayText(opening->text.substr(0, 40))));
    }
    if (entities.size() == limits::kEntities) tokens.fail(fmt::format("more than {} entities", limits::kEntities));
    Entity entity;
    Token token;
    while (!(token = tokens.expect("the entity's closing brace")).is('}')) {
      if (!token.is('{')) {
        if (++keys > kMostKeysInAll) tokens.fail(fmt::format("the entities have more than {} keys", kMostKeysInAll));
        readPair(token, tokens, entity, warnings);
      } else if (readBrush) {
        readBrush(EntityId(entities.size()));
      } else {
        tokens.fail("a new entity begins before the last one is closed");
      }
    }
    entities.push_back(std::move(entity));
    if (spans != nullptr) spans->emplace_back(opening->text.data(), token.text.data() + 1);
  }
  if (entities.empty()) tokens.fail("there are no entities, not even the world");
  return entities;
}

}  // namespace nodescope
