#include "core/level/source/game_info.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostGameInfoBytes = std::size_t{1} << 20;
constexpr std::size_t kMostSearchPaths = 256;
constexpr std::size_t kLongestSearchPath = 1024;
constexpr std::size_t kDeepestBlock = 16;

struct InfoWord {
  std::string_view text;
  bool quoted = false;

  bool is(std::string_view punctuation) const { return !quoted && text == punctuation; }
};

/// Takes the next word off the text. Comments and conditions such as [$WIN32] are skipped.
std::optional<InfoWord> takeInfoWord(std::string_view& rest) {
  const auto take = [&](std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
  };
  while (!rest.empty()) {
    if (static_cast<unsigned char>(rest[0]) <= ' ') {
      take(1);
    } else if (rest.starts_with("//")) {
      take(rest.find('\n'));
    } else if (rest.starts_with("[$") || rest.starts_with("[!")) {
      take(rest.find_first_of("]\n"));
      take(1);
    } else if (rest[0] == '"') {
      take(1);
      const std::string_view text = take(rest.find_first_of("\"\n"));
      take(1);
      return InfoWord{text, true};
    } else {
      return InfoWord{take(std::max<std::size_t>(rest.find_first_of(" \t\r\n{}\""), 1))};
    }
  }
  return std::nullopt;
}

SearchPath searchPathOf(std::string_view value) {
  SearchPath result{.path = std::string(value)};
  std::ranges::replace(result.path, '\\', '/');
  const std::size_t bar = value.starts_with('|') ? value.find('|', 1) : std::string_view::npos;
  if (bar == std::string_view::npos) {
    if (result.path.starts_with('/') || result.path.find(":/") == 1) result.from = SearchPath::From::Root;
    return result;
  }
  const std::string prefix = lowerCase(value.substr(1, bar - 1));
  result.path.erase(0, bar + 1);
  if (prefix == "gameinfo_path") result.from = SearchPath::From::Mod;
  if (prefix.starts_with("appid_")) {
    result.from = SearchPath::From::SteamApp;
    result.app = parseInteger(prefix.substr(6)).value_or(0);
  }
  return result;
}

void takeInfoPair(const std::vector<std::string>& blocks, const std::string& key, std::string_view value,
                  GameInfo& info) {
  if (blocks.size() == 1 && key == "instancepath")
    info.instancePath = searchPathOf(value.substr(0, kLongestSearchPath));
  if (blocks.size() < 2 || blocks[1] != "filesystem") return;
  if (blocks.size() == 2 && key == "steamappid") info.steamApp = parseInteger(value);
  if (blocks.size() != 3 || blocks[2] != "searchpaths" || value.size() > kLongestSearchPath) return;
  if (std::ranges::count(split(key, "+"), "game") > 0) info.paths.push_back(searchPathOf(value));
}

}  // namespace

GameInfo readGameInfo(std::string_view text, const std::string& file) {
  const auto fail = [&](std::string cause) { throw InputError({file, {}, std::move(cause)}); };
  if (text.size() > kMostGameInfoBytes)
    fail(fmt::format("the file is larger than the limit of {} MB", kMostGameInfoBytes >> 20));
  std::string_view rest = withoutByteOrderMark(text);
  GameInfo info;
  std::vector<std::string> blocks;
  std::optional<std::string> key;
  while (const std::optional<InfoWord> word = takeInfoWord(rest)) {
    if (word->is("{")) {
      if (blocks.size() >= kDeepestBlock) fail("its braces are nested too deeply");
      blocks.push_back(key.value_or(""));
    } else if (word->is("}")) {
      if (!blocks.empty()) blocks.pop_back();
    } else if (key) {
      takeInfoPair(blocks, *key, word->text, info);
      if (info.paths.size() > kMostSearchPaths) fail(fmt::format("it has over {} search paths", kMostSearchPaths));
    } else {
      key = lowerCase(word->text);
      continue;
    }
    key.reset();
  }
  if (info.paths.empty()) fail("it names no search paths for the game");
  return info;
}

}  // namespace nodescope
