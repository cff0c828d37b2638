#include "ui/panels/floor_chooser.h"

#include <QGridLayout>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/range_slider.h"

namespace nodescope {
namespace {

/// The slider reaches this far beyond the system's extent; its ends cut nothing.
constexpr int kBeyondExtent = 64;
constexpr int kButtonsInRow = 8;

QString tellHeights(HeightRange range) {
  const bool hasLow = range.low != HeightRange().low;
  if (range.high == HeightRange().high)
    return hasLow ? QObject::tr("from z = %1").arg(qRound(range.low)) : QObject::tr("all heights");
  return hasLow ? QObject::tr("z = %1 to %2").arg(qRound(range.low)).arg(qRound(range.high))
                : QObject::tr("up to z = %1").arg(qRound(range.high));
}

}  // namespace

FloorChooser::FloorChooser(Document& document)
    : document_(document), slider_(new RangeSlider), text_(quietLabel()), buttonGrid_(new QGridLayout) {
  slider_->setObjectName("heights");
  slider_->setToolTip(tr("Drag the handles to cut away the lower and the upper floors"));
  text_->setWordWrap(false);
  buttonGrid_->setSpacing(2);
  buttonGrid_->setColumnStretch(kButtonsInRow, 1);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  layout->addWidget(plainLabel(tr("Floors")), 0, 0);
  layout->addWidget(text_, 0, 1, Qt::AlignRight);
  layout->addWidget(slider_, 1, 0, 1, 2);
  layout->addLayout(buttonGrid_, 2, 0, 1, 2);

  connect(slider_, &RangeSlider::moved, this, [this] {
    HeightRange range;
    if (slider_->low() > slider_->least()) range.low = static_cast<float>(slider_->low());
    if (slider_->high() < slider_->most()) range.high = static_cast<float>(slider_->high());
    choose(range);
  });
  connect(&document, &Document::systemChanged, this, &FloorChooser::showSystem);
  connect(&document.view(), &ViewState::styleChanged, this, &FloorChooser::showHeights);
  showSystem();
}

void FloorChooser::showSystem() {
  const NavigationSystem* system = document_.system().get();
  const Bounds extent = system != nullptr ? system->extent() : Bounds();
  slider_->setEnabled(!extent.empty());
  if (!extent.empty()) slider_->setLimits(qRound(extent.low.z) - kBeyondExtent, qRound(extent.high.z) + kBeyondExtent);

  std::vector<HeightRange> ranges = system != nullptr ? floorsOf(system->overlay()) : std::vector<HeightRange>(1);
  ranges.insert(ranges.begin(), HeightRange());
  // A single floor needs no buttons.
  if (ranges.size() == 2) ranges.clear();
  if (ranges != ranges_) {
    ranges_ = std::move(ranges);
    qDeleteAll(std::exchange(buttons_, {}));
    for (const HeightRange& range : ranges_) {
      const auto number = static_cast<int>(buttons_.size());
      auto* button = new QToolButton;
      button->setObjectName(QString("floor-%1").arg(number));
      button->setText(number == 0 ? tr("All") : QString::number(number));
      button->setToolTip(number == 0 ? tr("All floors") : tr("Floor %1: %2").arg(number).arg(tellHeights(range)));
      button->setCheckable(true);
      button->setFocusPolicy(Qt::TabFocus);
      connect(button, &QToolButton::clicked, this, [this, range] { choose(range); });
      buttonGrid_->addWidget(button, number / kButtonsInRow, number % kButtonsInRow);
      buttons_.push_back(button);
    }
  }
  showHeights();
}

void FloorChooser::showHeights() {
  const HeightRange shown{document_.view().style().lowHeight, document_.view().style().cutHeight};
  const auto onSlider = [this](float height) {
    return qRound(std::clamp(height, static_cast<float>(slider_->least()), static_cast<float>(slider_->most())));
  };
  slider_->setValues(onSlider(shown.low), onSlider(shown.high));
  text_->setText(tellHeights(shown));
  for (std::size_t index = 0; index < buttons_.size(); ++index) buttons_[index]->setChecked(ranges_[index] == shown);
}

void FloorChooser::choose(HeightRange range) {
  ViewStyle style = document_.view().style();
  style.lowHeight = range.low;
  style.cutHeight = range.high;
  document_.view().setStyle(style);
  showHeights();
}

}  // namespace nodescope
