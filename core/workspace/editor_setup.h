#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace nodescope {

enum class Editor : std::uint8_t { Hammer, Jack, TrenchBroom };
inline constexpr std::array kEditors{Editor::Hammer, Editor::Jack, Editor::TrenchBroom};

struct CompileStep {
  std::string purpose;
  std::string parameters;  ///< With the editor's own variables.
};

/// What to type into an editor, so that each compile checks the map and writes its graph.
struct EditorSetup {
  std::string name;  ///< As the command line takes it.
  std::string title;
  std::string directions;
  std::string programField;  ///< The editor's name for the field that takes `program`.
  std::string program;
  std::vector<CompileStep> steps;
  std::vector<std::string> remarks;
};

/// `programFolder` holds nodescope-cli. `game` is a profile's name or path, or empty for the usual one.
EditorSetup editorSetup(Editor editor, const std::filesystem::path& programFolder, const std::string& game = {});

}  // namespace nodescope
