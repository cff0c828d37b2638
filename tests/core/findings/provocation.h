#pragma once

#include <string>
#include <vector>

#include "core/model/finding.h"
#include "core/model/navigation_system.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {

/// Files as a user has them, and the changes that the user then makes.
struct Trouble {
  struct File {
    std::string name;
    Bytes bytes;
    bool old = false;  ///< Written an hour before the rest.
  };

  Trouble(std::string name, Bytes bytes) : files{{std::move(name), std::move(bytes)}} {}
  /// As a.map.
  explicit Trouble(const TextMap& map) : Trouble("a.map", map.file().read().value()) {}

  Trouble& with(File file) {
    files.push_back(std::move(file));
    return *this;
  }
  Trouble& after(Change change) {
    changes.push_back(std::move(change));
    return *this;
  }

  std::vector<File> files;  ///< The first is opened. One named game.json is the game's profile.
  std::vector<Change> changes;
};

/// One way to get a finding.
struct Provocation {
  std::string code;
  Severity severity = Severity::Note;
  std::string words;  ///< Of its message.
  Trouble (*make)() = nullptr;
};

std::vector<Provocation> nodeGraphProvocations();
std::vector<Provocation> waypointProvocations();
std::vector<Provocation> meshProvocations();
std::vector<Provocation> sectorProvocations();
std::vector<Provocation> sensesProvocations();

}  // namespace nodescope::testing
