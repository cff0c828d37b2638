#include "ui/export/export_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

/// The rows of the view's list. Bookmarks follow them.
enum ViewChoice : std::uint8_t { kAsShown, kAbove, kFront, kSide, kWhole3d, kInGame, kFirstBookmark };

/// At its least, a height's field says that there is no limit.
constexpr int kNoHeight = -99999;

QLayout* sideBySide(QWidget* left, QWidget* right) {
  auto* layout = new QHBoxLayout;
  layout->addWidget(left, 1);
  layout->addWidget(right, 1);
  return layout;
}

}  // namespace

ExportForm::ExportForm()
    : rows_(new QFormLayout(this)),
      series_(makeChoice("series", {tr("One picture"), tr("A picture for each floor"),
                                    tr("The story: six pictures and a sheet"), tr("Frames of the playback")})),
      frames_(makeNumber("frames", 2, Series::kMostFrames, Series().frames)),
      view_(makeChoice("view", {tr("As in the window"), tr("Plan from above"), tr("Plan from the front"),
                                tr("Plan from the side"), tr("3D, from above"), tr("3D, as in the game")})),
      moveIn_(makeSwitch("moveIn", tr("Move in on the answer or the focus"), true)),
      position_(makeText("position", "0 0 0")),
      angles_(makeText("angles", "0 0 0")),
      fieldOfView_(makeNumber("fieldOfView", 1, 170, 90)),
      width_(makeNumber("width", kLeastPictureSide, kGreatestPictureSide, Picture().size.x)),
      height_(makeNumber("height", kLeastPictureSide, kGreatestPictureSide, Picture().size.y)),
      low_(makeNumber("low", kNoHeight, -kNoHeight, kNoHeight)),
      high_(makeNumber("high", kNoHeight, -kNoHeight, kNoHeight)),
      title_(makeText("title", {})),
      lineWidth_(makeNumber("lineWidth", 25, 800, 100)),
      legend_(makeSwitch("legend", tr("Legend"), true)),
      scaleBar_(makeSwitch("scaleBar", tr("Scale and axes"), true)),
      captions_(makeSwitch("pinnedCaptions", tr("Captions"), true)),
      findings_(makeSwitch("markFindings", tr("All findings"), false)),
      light_(makeSwitch("light", tr("Light"), false)),
      colourBlind_(makeSwitch("colourBlindPicture", tr("Colour-blind"), false)),
      overlayAlone_(makeSwitch("overlayAlone", tr("The graph alone, on transparency"), false)) {
  layOut();
  connect(this, &ExportForm::changed, this, &ExportForm::showRows);
  connect(view_, &QComboBox::currentIndexChanged, this, &ExportForm::showHeights);
}

QCheckBox* ExportForm::makeSwitch(const char* name, const QString& text, bool on) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  box->setChecked(on);
  connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
  return box;
}

QSpinBox* ExportForm::makeNumber(const char* name, int least, int most, int value) {
  auto* box = new QSpinBox;
  box->setObjectName(name);
  box->setRange(least, most);
  box->setValue(value);
  connect(box, &QSpinBox::valueChanged, this, &ExportForm::changed);
  return box;
}

QLineEdit* ExportForm::makeText(const char* name, const QString& text) {
  auto* edit = new QLineEdit(text);
  edit->setObjectName(name);
  connect(edit, &QLineEdit::textChanged, this, &ExportForm::changed);
  return edit;
}

QComboBox* ExportForm::makeChoice(const char* name, const QStringList& choices) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->addItems(choices);
  connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
  return box;
}

void ExportForm::layOut() {
  low_->setSpecialValueText(tr("bottom"));
  high_->setSpecialValueText(tr("top"));
  for (QSpinBox* box : {low_, high_}) box->setButtonSymbols(QAbstractSpinBox::NoButtons);
  lineWidth_->setSuffix(" %");
  lineWidth_->setSingleStep(25);
  fieldOfView_->setSuffix("°");
  title_->setPlaceholderText(tr("none"));
  position_->setToolTip(tr("x y z"));
  angles_->setToolTip(tr("Pitch, yaw and roll"));
  rows_->setContentsMargins({});
  rows_->addRow(tr("Make"), series_);
  rows_->addRow(tr("Frames"), frames_);
  rows_->addRow(tr("View"), view_);
  rows_->addRow(" ", moveIn_);
  rows_->addRow(tr("Eye"), position_);
  rows_->addRow(tr("Angles"), angles_);
  rows_->addRow(tr("Field of view"), fieldOfView_);
  rows_->addRow(tr("Size"), sideBySide(width_, height_));
  rows_->addRow(tr("Heights"), sideBySide(low_, high_));
  rows_->addRow(tr("Title"), title_);
  rows_->addRow(tr("Line width"), lineWidth_);
  rows_->addRow(tr("Show"), sideBySide(legend_, scaleBar_));
  rows_->addRow(" ", sideBySide(captions_, findings_));
  rows_->addRow(tr("Colours"), sideBySide(light_, colourBlind_));
  rows_->addRow(" ", overlayAlone_);
}

void ExportForm::showRows() {
  rows_->setRowVisible(frames_, series().kind == SeriesKind::Frames);
  rows_->setRowVisible(moveIn_, view_->currentIndex() >= kAbove && view_->currentIndex() <= kWhole3d);
  for (QWidget* field : std::initializer_list<QWidget*>{position_, angles_, fieldOfView_}) {
    rows_->setRowVisible(field, view_->currentIndex() == kInGame);
  }
  for (QWidget* field : std::initializer_list<QWidget*>{title_, legend_, scaleBar_})
    field->setDisabled(overlayAlone_->isChecked());
  for (QSpinBox* box : {low_, high_}) box->setDisabled(series().kind == SeriesKind::Floors);
}

void ExportForm::showHeights() {
  const int bookmark = view_->currentIndex() - kFirstBookmark;
  const float low = bookmark >= 0 ? source_.bookmarks[bookmark].lowHeight : source_.picture.content.style.lowHeight;
  low_->setValue(static_cast<int>(std::clamp<float>(low, kNoHeight, -kNoHeight)));
  high_->setValue(firstHigh());
}

int ExportForm::firstHigh() const {
  const int choice = view_->currentIndex();
  float cut = source_.picture.content.style.cutHeight;
  if (choice >= kFirstBookmark) cut = source_.bookmarks[choice - kFirstBookmark].cutHeight;
  // Roofs are in the way only from above.
  const bool uncut = cut > -kNoHeight || choice == kFront || choice == kSide || choice == kInGame;
  return uncut ? kNoHeight : static_cast<int>(std::ceil(cut));
}

void ExportForm::setSource(ExportSource source) {
  if (view_->currentIndex() >= kFirstBookmark) view_->setCurrentIndex(kAsShown);
  while (view_->count() > kFirstBookmark) view_->removeItem(kFirstBookmark);
  source_ = std::move(source);
  for (const SavedCamera& bookmark : source_.bookmarks) view_->addItem(toQt(bookmark.name));

  const Content& content = source_.picture.content;
  if (const std::optional<Camera>& camera = source_.picture.viewpoint.camera;
      camera && view_->currentIndex() != kInGame) {
    position_->setText(toQt(formatPoint(camera->eye)));
    angles_->setText(toQt(formatPoint({camera->pitch, camera->yaw, 0})));
  }
  title_->setText(toQt(source_.picture.title));
  captions_->setEnabled(!source_.picture.pinned.empty());
  colourBlind_->setChecked(content.style.palette == Palette::ColourBlind);
  findings_->setEnabled(!source_.findings.empty());
  lineWidth_->setValue(qRound(100 * content.style.linkWeight));
  showHeights();
  emit changed();
}

Status ExportForm::chooseView(Picture& picture) const {
  const int choice = view_->currentIndex();
  if (choice >= kFirstBookmark) {
    picture.viewpoint = viewpointOf(source_.bookmarks[choice - kFirstBookmark]);
  } else if (choice == kInGame) {
    const auto eye = parsePoint(position_->text().toStdString());
    const auto angles = parsePoint(angles_->text().toStdString());
    if (!eye || !angles) return Failure(usageError("The eye and the angles take three numbers each."));
    picture.viewpoint = inGameViewpoint(*eye, *angles, static_cast<float>(fieldOfView_->value()), picture.size);
  } else if (choice != kAsShown) {
    picture.viewpoint = {
        std::array{ViewKind::Above, ViewKind::Front, ViewKind::Side, ViewKind::Perspective}[choice - kAbove]};
  }
  return Done{};
}

void ExportForm::chooseHeights(Picture& picture) const {
  ViewStyle& style = picture.content.style;
  const auto limits = [](const QSpinBox* box) { return box->isEnabled() && box->value() != kNoHeight; };
  style.lowHeight = limits(low_) ? static_cast<float>(low_->value()) : ViewStyle().lowHeight;
  if (high_->isEnabled()) style.cutHeight = limits(high_) ? static_cast<float>(high_->value()) : ViewStyle().cutHeight;

  const float chosenCut = style.cutHeight;
  if (moveIn_->isChecked() && view_->currentIndex() >= kAbove && view_->currentIndex() <= kWhole3d) picture.moveIn();
  if (!high_->isEnabled() || high_->value() != firstHigh()) {
    style.cutHeight = chosenCut;
  } else if (view_->currentIndex() == kAbove && !picture.movedIn && source_.cutsOnlyRoofs) {
    picture.keepMonstersAboveCut();
  }
}

Result<Picture> ExportForm::finish(Picture picture) const {
  picture.size = {width_->value(), height_->value()};
  if (const Status chosen = chooseView(picture); !chosen) return Failure(chosen.error());
  if (findings_->isEnabled() && findings_->isChecked()) picture.showFindings(source_.findings);
  if (!captions_->isChecked()) picture.pin({});
  chooseHeights(picture);
  picture.title = title_->text().toStdString();
  picture.showsTitle = !picture.title.empty();
  picture.showsLegend = legend_->isChecked();
  picture.showsScaleBar = scaleBar_->isChecked();
  picture.overlayAlone = overlayAlone_->isChecked();

  Content& content = picture.content;
  content.style.linkWeight = static_cast<float>(lineWidth_->value()) / 100;
  content.theme = light_->isChecked() ? Theme::Light : Theme::Dark;
  content.style.palette = colourBlind_->isChecked() ? Palette::ColourBlind : Palette::Standard;
  if (const std::string why = whyNoSeries(picture, series().kind); !why.empty())
    return Failure(usageError("There is nothing to draw: " + why + "."));
  return picture;
}

Series ExportForm::series() const {
  return {static_cast<SeriesKind>(series_->currentIndex()), frames_->value()};
}

void ExportForm::chooseSeries(SeriesKind kind) {
  series_->setCurrentIndex(static_cast<int>(kind));
}

}  // namespace nodescope
