#pragma once

#include "render/content/content.h"

/// What one view makes of an overlay, with every width and colour decided. The plan and the 3D view only draw it.
namespace nodescope {

/// Its sizes are in pixels. Below one pixel a line covers less, and keeps its hue.
struct Stroke {
  Vec3 start{};
  Vec3 end{};
  float pixels = 1;
  float arrow = 0;  ///< The length of its head; 0 if it has none.
  Vec2 dashes{0};   ///< The length of a dash and of a gap; 0 if it is solid.
  Colour colour;
};

/// An arrow head's half width, and how far it stops short of its line's end, as shares of its length.
inline constexpr float kArrowSpread = 0.36F;
inline constexpr float kArrowSetback = 0.6F;

struct Dot {
  Vec3 position{};
  MarkerShape shape = MarkerShape::Disc;
  float pixels = 0;
  Colour colour;
};

struct Fill {
  std::vector<Vec3> corners;
  Colour colour;
};

struct Words {
  Vec3 position{};
  std::string text;
  Colour colour;
  bool givesWay = true;  ///< To markers and other words, by taking another side of its place.
};

/// Each list is in the order of drawing, but words are in the order in which they get room.
struct Ink {
  std::vector<Fill> fills;
  std::vector<Stroke> strokes;
  std::vector<Dot> dots;
  std::vector<Words> words;
};

enum class InkUse : std::uint8_t {
  Scene,    ///< Lines thin out with crowding, and markers shrink with distance.
  Focus,    ///< Lines keep their width, and markers shrink a little.
  Drawing,  ///< Everything keeps its size.
};

struct InkStyle {
  InkUse use = InkUse::Drawing;
  OverlayFilter filter;
  Palette palette = Palette::Standard;
  Theme theme = Theme::Dark;
  float weight = 1;
  float lowHeight = std::numeric_limits<float>::lowest();
  float cutHeight = std::numeric_limits<float>::max();
  float magnification = 1;

  static InkStyle ofScene(const Content& content);
  bool operator==(const InkStyle&) const = default;
};

Ink inkOf(const Overlay& overlay, const InkStyle& style, const Projection& view);

/// The focus, the highlights and the axes.
Ink foregroundInk(const Content& content, const Projection& view);

/// The ink of the scene's overlay. A change of focus or of highlights leaves it as it is.
class SceneInk {
 public:
  /// Whether it has changed.
  bool update(const Content& content, const Projection& view);
  const Ink& ink() const { return ink_; }

 private:
  std::shared_ptr<const Overlay> overlay_;
  InkStyle style_;
  Projection view_;
  Ink ink_;
};

}  // namespace nodescope
