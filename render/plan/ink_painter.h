#pragma once

#include <span>

#include "render/plan/label_layout.h"

class QPainter;

namespace nodescope {

enum class Emphasis : std::uint8_t { Full, StandsBack };

/// All but its words, in any projection and with nothing hidden by depth.
void paintInk(QPainter& painter, const Ink& ink, const Projection& view, Emphasis emphasis = Emphasis::Full);

void paintLabels(QPainter& painter, std::span<const PlacedLabel> labels, Theme theme);

/// What lies over the scene's ink, and the words of both.
void paintForeground(QPainter& painter, const Ink& scene, const Content& content, const Projection& view);

inline Emphasis emphasisOfScene(const Content& content) {
  return content.standsBack() ? Emphasis::StandsBack : Emphasis::Full;
}

}  // namespace nodescope
