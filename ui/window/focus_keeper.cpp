#include "ui/window/focus_keeper.h"

#include "ui/document/document.h"

namespace nodescope {
namespace {

constexpr int kRestMilliseconds = 160;
/// Faster than this, a spotlight would only flash.
constexpr double kMostEventsPerSecond = 10;

bool playsFast(const Playback& playback) {
  const PlaybackSpeed& speed = playbackSpeeds()[playback.speed()];
  return playback.playing() && (speed.unit == PlaybackSpeed::Unit::Builds ||
                                (speed.unit == PlaybackSpeed::Unit::Events && speed.perSecond > kMostEventsPerSecond));
}

}  // namespace

FocusKeeper::FocusKeeper(Document& document, Viewport& viewport)
    : QObject(&viewport), document_(document), viewport_(viewport) {
  rest_.setSingleShot(true);
  rest_.setInterval(kRestMilliseconds);
  connect(&document.selection(), &Selection::hoverChanged, &rest_, qOverload<>(&QTimer::start));
  connect(&rest_, &QTimer::timeout, this, [this] {
    restedOn_ = document_.selection().hover().item;
    show();
  });
  const auto showWithoutHover = [this] {
    restedOn_ = {};
    show();
  };
  connect(&document, &Document::systemChanged, this, showWithoutHover);
  connect(&document.selection(), &Selection::changed, this, showWithoutHover);
  connect(&document.selection(), &Selection::chosen, this, showWithoutHover);
  connect(&document.view(), &ViewState::styleChanged, this, &FocusKeeper::show);
  connect(&document.view(), &ViewState::editingChanged, this, &FocusKeeper::show);
  connect(&document.drawings(), &AnswerDrawings::changed, this, showWithoutHover);
  connect(&document.view(), &ViewState::filterChanged, this, showWithoutHover);
  connect(&document.playback(), &Playback::stateChanged, this, &FocusKeeper::show);
}

Overlay FocusKeeper::focus() const {
  if (!document_.system() || document_.view().editsAreas() || playsFast(document_.playback())) return {};
  const Overlay& overlay = document_.view().overlay();
  const OverlayFilter filter = document_.filter();
  const bool answered = document_.drawings().leads();
  const std::vector<Item> selected = answered ? std::vector<Item>() : document_.selectedItems();
  if (const std::optional<Turn> turn =
          answered || !document_.eventLeads() ? std::nullopt : turnAt(*document_.system(), filter.position);
      turn && (turn->node || turn->subject)) {
    return spotlightOf(overlay, *turn, filter, document_.view().style().palette);
  }
  // The cursor is nearly always on some link or area, so only a node takes the focus from something else.
  const bool onNode = isNode(restedOn_);
  if (onNode || (restedOn_ && selected.empty() && !answered)) return focusOf(overlay, {&restedOn_, 1}, filter);
  return selected.empty() ? Overlay() : focusOf(overlay, selected, filter);
}

void FocusKeeper::show() {
  Overlay wanted = focus();
  viewport_.showFocus(wanted.bounds().empty() ? nullptr : std::make_shared<const Overlay>(std::move(wanted)));
}

}  // namespace nodescope
