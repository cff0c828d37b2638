#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nodescope {

struct SearchPath {
  enum class From : std::uint8_t { Mod, Base, SteamApp, Root };

  From from = From::Base;
  int app = 0;
  std::string path;  ///< With forward slashes. Its last part may hold * and ?, or name a VPK.

  bool operator==(const SearchPath&) const = default;
};

/// What a mod's gameinfo.txt says about where its models and instances are.
struct GameInfo {
  std::optional<int> steamApp;
  std::vector<SearchPath> paths;  ///< In the game's order.
  std::optional<SearchPath> instancePath;
};

/// Throws InputError.
GameInfo readGameInfo(std::string_view text, const std::string& file);

}  // namespace nodescope
