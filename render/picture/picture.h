#pragma once

#include <glm/ext/vector_int2.hpp>

#include "core/model/overlay/legend.h"
#include "core/model/pinned_caption.h"
#include "core/model/presentation.h"
#include "render/content/content.h"
#include "render/picture/framing.h"
#include "render/picture/viewpoint.h"

namespace nodescope {

inline constexpr int kLeastPictureSide = 64;
inline constexpr int kGreatestPictureSide = 16384;

/// All that decides how an exported picture looks. It is plain data, and needs no Qt.
struct Picture {
  std::shared_ptr<const NavigationSystem> system;
  Presentation presentation;  ///< How the scene's overlay was made of the system's.
  Content content;
  Viewpoint viewpoint;
  std::vector<Item> focused;
  std::vector<PinnedCaption> pinned;
  CloseUp closeUp;       ///< Of the answer, the finding or the focus.
  bool movedIn = false;  ///< Without a camera or a region, the picture frames `closeUp` and not the whole map.
  glm::ivec2 size{1920, 1080};

  std::string title;
  std::string caption;
  bool showsTitle = true;  ///< With the caption.
  bool showsLegend = true;
  bool legendHasLinksOnly = false;
  bool showsScaleBar = true;  ///< With the axes. A perspective has only those.
  bool overlayAlone = false;  ///< On transparency: no level, title, legend or scale bar.

  /// The system's whole overlay over a level, which may be null, with any roofs cut away.
  static Picture of(std::shared_ptr<const NavigationSystem> shown, std::shared_ptr<const Level> level,
                    std::vector<PlacedModel> models, std::string name);

  /// Rows keep their switches. Throws a usage error that lists the modes, if there is no such one.
  void colourBy(const std::string& mode);
  /// Call it once the colours, the filter and the position are chosen. With no items, an event has the spotlight.
  void focusOn(std::span<const Item> items);
  void pin(std::vector<PinnedCaption> captions);
  /// Lays a drawing over the dimmed overlay.
  void show(const Overlay& drawing, std::string words, PlaybackPosition step = kEndOfPlayback);
  /// The same for an answer's drawing, at its last step.
  void showAnswer(const Answer& answer);
  /// Moves in on it.
  void showFinding(const Finding& finding);
  /// Marks each with its number, from 1.
  void showFindings(std::span<const Finding> findings);
  /// Frames the close-up, if there is one, and cuts away what lies above it.
  void moveIn();
  /// For a plan from above whose cut only takes the roofs away.
  void keepMonstersAboveCut();
  /// Moves to a playback position, with its event in the spotlight and told.
  void seek(PlaybackPosition position);

  /// Pixels for each unit of line widths and type sizes, so that a large picture looks like a small one.
  float magnification() const;
  /// What is in the picture, with counts, and what its drawings mean.
  std::vector<LegendEntry> legend() const;
  /// A size for a plan, in the shape of the whole graph.
  glm::ivec2 fittingSize() const;
  /// In the units of `magnification`. It does not depend on what is drawn, so pictures that differ in that alone line
  /// up.
  Projection view() const;
};

/// Room for the title, for a legend of one row, and for each further row.
inline constexpr float kTitleBand = 62;
inline constexpr float kLegendBand = 40;
inline constexpr float kLegendRow = 20;

/// As `NavigationSystem::locate` finds them. Bare coordinates are refused.
Result<std::vector<Item>> itemsNamed(const NavigationSystem& system, std::span<const std::string> references);

/// One `x y z` for each line, as Hammer, J.A.C.K. and TrenchBroom load them.
std::string encodePointFile(std::span<const Vec3> path);

}  // namespace nodescope
