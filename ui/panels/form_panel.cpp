#include "ui/panels/form_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/question_form.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {
namespace {

constexpr float kPinPixels = 20;
/// A click on the floor this near to a node means that node, where only a node will do.
constexpr float kSnapDistance = 96;

std::string nodeNear(Document& document, Vec3 point) {
  std::string nearest;
  float least = kSnapDistance;
  const OverlayFilter filter = document.filter();
  for (const Marker& marker : document.system()->overlay().markers) {
    const float distance = glm::distance(marker.position, point);
    if (distance >= least || marker.mark.item.kind == ItemKind::Entity || !filter.shows(marker.mark)) continue;
    if (std::string reference = document.system()->reference(marker.mark.item); !reference.empty()) {
      nearest = std::move(reference);
      least = distance;
    }
  }
  return nearest;
}

/// As high as its form if there is room. A long form would otherwise make the window higher than the screen.
class FormScroller : public QScrollArea {
 public:
  FormScroller() {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusPolicy(Qt::NoFocus);
  }

  QSize sizeHint() const override { return widget() != nullptr ? widget()->sizeHint() : QSize(0, 0); }
  QSize minimumSizeHint() const override {
    constexpr int kAlwaysShown = 120;
    return widget() != nullptr ? QSize(widget()->minimumSizeHint().width(), std::min(sizeHint().height(), kAlwaysShown))
                               : QSize(0, 0);
  }
};

/// A click on a bridge or a lift means that spot, not the entity's middle.
bool hasBrushes(Document& document, Item entity) {
  return std::ranges::any_of(document.workspace()->files().models,
                             [&](const PlacedModel& placed) { return placed.entity.index() == entity.index; });
}

}  // namespace

QString pointText(Vec3 point) {
  return QString("%1,%2,%3").arg(std::lround(point.x)).arg(std::lround(point.y)).arg(std::lround(point.z + 1));
}

FormPanel::FormPanel(Document& document, const char* chooserName)
    : AnswerPanel(document), chooser_(new QComboBox), scroller_(new FormScroller) {
  chooser_->setObjectName(chooserName);
  chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  auto* top = new QWidget;
  formLayout_ = new QVBoxLayout(top);
  formLayout_->setContentsMargins(10, 10, 10, 2);
  formLayout_->addWidget(chooser_);
  formLayout_->addWidget(scroller_);
  addAboveAnswer(top);

  connect(chooser_, &QComboBox::currentIndexChanged, this,
          [this](int index) { showForm(static_cast<std::size_t>(index), form_ ? form_->arguments() : Arguments()); });
  connect(&document.selection(), &Selection::picked, this, &FormPanel::takePick);
}

void FormPanel::addUnderForm(QWidget* widget) {
  formLayout_->addWidget(widget);
}

void FormPanel::setForms(std::vector<Form> forms, const QString& hintIfNone) {
  Arguments kept;
  if (form_ != nullptr && !form_->definition().showsState) {
    const Arguments values = form_->arguments();
    for (const Parameter& parameter : form_->definition().parameters) {
      const auto value = values.find(parameter.id);
      const auto carried = value == values.end() ? std::nullopt : document().carried(value->second);
      if (carried) kept[parameter.id] = isPlace(parameter) ? *carried : value->second;
    }
  }
  forms_ = std::move(forms);
  const QSignalBlocker quiet(chooser_);
  const QString chosen = chooser_->currentText();
  chooser_->clear();
  for (const Form& form : forms_) chooser_->addItem(toQt(form.title));
  chooser_->setCurrentText(chosen);
  chooser_->setVisible(!forms_.empty());
  if (!forms_.empty()) return showForm(static_cast<std::size_t>(chooser_->currentIndex()), kept);
  delete std::exchange(form_, nullptr);
  scroller_->updateGeometry();
  view().showHint(hintIfNone);
}

void FormPanel::showForm(std::size_t index, const Arguments& values) {
  const QSignalBlocker quiet(chooser_);
  chooser_->setCurrentIndex(static_cast<int>(index));
  const bool isSameForm = form_ != nullptr && form_->definition().id == forms_[index].id;
  const int scrolled = isSameForm ? scroller_->verticalScrollBar()->value() : 0;
  delete std::exchange(form_, new QuestionForm(forms_[index], values, QFileInfo(document().origin().map).path()));
  scroller_->setWidget(form_);
  scroller_->updateGeometry();
  form_->setAutoFillBackground(false);
  form_->show();  // Until it is shown, the form cannot take the keyboard.
  scroller_->verticalScrollBar()->setValue(scrolled);
  connect(form_, &QuestionForm::changed, this, &FormPanel::formChanged);
  formChanged();
}

void FormPanel::takePick(const Pick& pick) {
  if (!inFront() || form_ == nullptr || form_->armed() == nullptr) return;
  const Parameter& armed = *form_->armed();
  const bool anywhere = !takesOnlyItems(armed);
  const bool pointOnly = takesOnlyPoints(armed) || (anywhere && pick.item.kind == ItemKind::Area);
  const bool scenery = pick.item.kind == ItemKind::Entity && armed.kind != ParameterKind::Entity &&
                       (!anywhere || hasBrushes(document(), pick.item));
  QString text = pick.item && !scenery && !pointOnly ? toQt(document().system()->reference(pick.item)) : QString();
  if (text.isEmpty() && pick.point && armed.kind != ParameterKind::Entity) {
    text = anywhere ? pointText(*pick.point) : toQt(nodeNear(document(), *pick.point));
  }
  if (text.isEmpty()) return;
  form_->fillArmed(text, pick.item.kind == ItemKind::Entity && !scenery);
  formClicked();
}

void FormPanel::showUnfinished(const QString& afterLast) {
  const Arguments arguments = form_->arguments();
  Answer answer;
  int missing = 0;
  for (const Parameter& parameter : form_->definition().parameters) {
    if (!isPlace(parameter)) continue;
    const auto value = arguments.find(parameter.id);
    if (value == arguments.end()) {
      if (!parameter.awaited) continue;
      const QString prompt = takesOnlyItems(parameter)    ? tr("Click in the view for “%1”.")
                             : takesOnlyPoints(parameter) ? tr("Click a floor for “%1”.")
                                                          : tr("Click a floor, or anything on it, for “%1”.");
      if (++missing == 1) answer.headline = prompt.arg(toQt(parameter.title)).toStdString();
    } else if (const Result<Location> place = document().system()->locate(value->second)) {
      // A clicked node is ringed as the selection, and a drawing would dim the nodes that are still to be chosen from.
      if (place->item) continue;
      const Mark mark{colours::kHighlight};
      answer.drawing.overlay.markers.push_back({place->bounds.centre(), MarkerShape::Ring, kPinPixels, mark});
      answer.drawing.overlay.labels.push_back({place->bounds.centre(), parameter.title, mark});
    } else {
      answer.notes.push_back(place.error().message());
    }
  }
  if (missing == 0) answer.headline = form_->definition().title;
  if (missing == 1 && !afterLast.isEmpty()) answer.headline += ' ' + afterLast.toStdString();
  answer.notes.push_back(form_->definition().help);
  view().showAnswer(std::make_shared<const Answer>(std::move(answer)));
}

}  // namespace nodescope
