#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/change.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

/// Some of a drawing's steps, from `first` to `last`.
struct StepRange {
  PlaybackPosition first = 0;
  PlaybackPosition last = 0;
};

/// A question to the same system that a click can ask.
struct FollowUp {
  std::string title;
  std::string question;
  Arguments arguments;
};

struct TableRow {
  std::vector<std::string> cells;
  Tone tone = Tone::Plain;
  Item item;                                      ///< What a click on the row selects and frames, if anything.
  std::optional<PlaybackPosition> step;           ///< The step of its Answer's drawing that the row tells of.
  std::vector<std::optional<StepRange>> replays;  ///< By cell: the steps that a click on it plays.
  std::optional<FollowUp> followUp;               ///< What a click on the row asks.
  Bounds place;                                   ///< What a click on a row without an item frames, if anything.
};

struct Table {
  std::string title;
  std::vector<std::string> columns;  ///< Empty for a list of names and values.
  std::vector<TableRow> rows;
};

/// For a drawing whose steps are moments of the game, at an even rate. The window's timeline plays such a drawing.
struct GameClock {
  struct Milestone {
    PlaybackPosition step = 0;
    Tone tone = Tone::Plain;
  };
  double stepsPerSecond = 10;
  std::vector<Milestone> milestones;        ///< Where something happens, in order.
  std::vector<Bounds> places;               ///< By step: what the camera should keep in view.
  std::optional<PlaybackPosition> trouble;  ///< The step at which it goes wrong, where a replay should look.
};

/// An overlay with a short playback of its own: the footsteps of a walk, the moves of a search.
/// Its positions run from 0 to `steps.size()`, and at position n the caption is `steps[n - 1]`. It has no layers.
struct Drawing {
  Overlay overlay;
  std::vector<std::string> steps;
  std::optional<GameClock> clock;
};

/// A value for scripts, which `--json` prints under its name. Names with a dot are nested: "stored.links".
struct Fact {
  struct Null {};
  struct EmptyObject {};

  std::string name;
  std::variant<Null, EmptyObject, bool, double, std::string, Vec3, std::vector<double>, std::vector<std::string>,
               std::vector<Vec3>>
      value;

  template <class Number>
  static Fact number(std::string name, Number value) {
    return {std::move(name), static_cast<double>(value)};
  }
};

/// A value over time.
struct Plot {
  std::string title;
  std::vector<Vec2> points;  ///< Seconds and values, in order of time.
  float now = 0;
};

/// Small numbered squares, for a state that is best seen at a glance.
struct CellGrid {
  struct Cell {
    std::optional<Colour> colour;  ///< None for an empty one.
    std::string tip;
  };
  std::string title;
  std::vector<Cell> cells;
};

/// A button under an answer.
struct Offer {
  std::string title;
  Change change;
  std::vector<Change> further;   ///< Made with it, as one step.
  std::optional<FollowUp> next;  ///< Asked in place of a question that the change has settled.
  /// The change is not made at once: its tool's form opens with its arguments, for the user to edit and apply. The tool
  /// need not be offered, and nor need a parameter, whose argument then stays as it is.
  bool opensForm = false;
};

inline Offer offerToEdit(std::string title, Change change) {
  return {.title = std::move(title), .change = std::move(change), .opensForm = true};
}

/// Where the camera should go for an answer that reaches beyond what was clicked.
enum class AnswerFraming : std::uint8_t { Stays, Drawing, Everything };

/// What a system says about something. The window and the command line show the same one. All text is plain UTF-8.
struct Answer {
  std::string headline;
  Tone tone = Tone::Plain;
  std::vector<std::string> notes;
  std::vector<Table> tables;
  Drawing drawing;
  std::vector<Vec3> path;  ///< The route or walk that it is about, for an editor's point file.
  std::vector<Fact> facts;
  std::vector<Offer> offers;
  std::optional<CellGrid> grid;
  std::optional<Plot> plot;
  std::vector<std::string> warnings;  ///< For a command's standard error.
  Arguments used;                     ///< What it took for parameters that were left to it.
  std::string cause;                  ///< Why it fails, and what to try. They are shown before the notes.
  std::string advice;
  std::vector<FollowUp> followUps;  ///< Buttons.
  AnswerFraming framing = AnswerFraming::Stays;
  bool keepsStart = false;  ///< The next click on the floor is another goal, not another start.
};

}  // namespace nodescope
