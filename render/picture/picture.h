#pragma once

#include <glm/ext/vector_int2.hpp>

#include "core/model/overlay/legend.h"
#include "core/model/presentation.h"
#include "render/content/content.h"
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
  glm::ivec2 size{1920, 1080};

  std::string title;
  std::string caption;
  bool showsTitle = true;  ///< With the caption.
  bool showsLegend = true;
  bool showsScaleBar = true;  ///< A perspective has no scale.
  bool overlayAlone = false;  ///< On transparency: no level, title, legend or scale bar.

  /// The system's whole overlay over a level, which may be null, with any roofs cut away.
  static Picture of(std::shared_ptr<const NavigationSystem> shown, std::shared_ptr<const Level> level,
                    std::vector<PlacedModel> models, std::string name);

  /// Rows keep their switches. Throws a usage error that lists the modes, if there is no such one.
  void colourBy(const std::string& mode);
  /// Call it once the colours and the filter are chosen.
  void focusOn(std::span<const Item> items);
  /// Lays a drawing over the dimmed overlay.
  void show(const Overlay& drawing, std::string words, PlaybackPosition step = kEndOfPlayback);
  /// The same for a drawing at its last step, and moves in on it.
  void showClosely(const Drawing& drawing, std::string words);
  void showFinding(const Finding& finding);
  /// Marks each with its number, from 1.
  void showFindings(std::span<const Finding> findings);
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

/// Room for the title and for the legend.
inline constexpr float kTitleBand = 62;
inline constexpr float kLegendBand = 40;

/// One `x y z` for each line, as Hammer, J.A.C.K. and TrenchBroom load them.
std::string encodePointFile(std::span<const Vec3> path);

}  // namespace nodescope
