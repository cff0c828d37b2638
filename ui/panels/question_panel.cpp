#include "ui/panels/question_panel.h"

#include <QBoxLayout>
#include <QComboBox>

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

std::string nodeNear(const Document& document, Vec3 point) {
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

/// A click on a bridge or a lift means that spot, not the entity's middle.
bool hasBrushes(const Document& document, Item entity) {
  return std::ranges::any_of(document.workspace()->models,
                             [&](const PlacedModel& placed) { return placed.entity.index() == entity.index; });
}

/// Whole units, rounded upwards in height so that a point on a floor is not in it.
QString pointText(Vec3 point) {
  return QString("%1,%2,%3").arg(std::lround(point.x)).arg(std::lround(point.y)).arg(std::lround(point.z + 1));
}

std::shared_ptr<const Answer> answerOrComplaint(Result<Answer> result) {
  return std::make_shared<const Answer>(result ? std::move(*result) : Answer{result.error().message(), Tone::Warning});
}

}  // namespace

QuestionPanel::QuestionPanel(Document& document) : AnswerPanel(document), chooser_(new QComboBox) {
  setObjectName("questions");
  chooser_->setObjectName("question");
  auto* top = new QWidget;
  formLayout_ = new QVBoxLayout(top);
  formLayout_->setContentsMargins(10, 10, 10, 2);
  formLayout_->addWidget(chooser_);
  addAboveAnswer(top);

  connect(chooser_, &QComboBox::currentIndexChanged, this,
          [this] { showForm(form_ ? form_->arguments() : Arguments()); });
  connect(&document, &Document::systemChanged, this, &QuestionPanel::listQuestions);
  connect(&document, &Document::picked, this, &QuestionPanel::takePick);
  connect(&document, &Document::pairChosen, this, &QuestionPanel::askWhy);
  listQuestions();
}

void QuestionPanel::listQuestions() {
  Arguments kept;
  if (form_ != nullptr) {
    const Arguments values = form_->arguments();
    for (const Parameter& parameter : form_->question().parameters) {
      const auto value = values.find(parameter.id);
      const auto carried = value == values.end() ? std::nullopt : document().carried(value->second);
      const bool isPlace = parameter.kind == ParameterKind::Node || parameter.kind == ParameterKind::Place;
      if (carried) kept[parameter.id] = isPlace ? *carried : value->second;
    }
  }
  questions_ = document().system() ? document().system()->questions() : std::vector<Question>();
  const QSignalBlocker quiet(chooser_);
  const QString chosen = chooser_->currentText();
  chooser_->clear();
  for (const Question& question : questions_) chooser_->addItem(toQt(question.title));
  chooser_->setCurrentText(chosen);
  chooser_->setVisible(!questions_.empty());
  showForm(kept);
}

void QuestionPanel::showForm(const Arguments& values) {
  delete std::exchange(form_, nullptr);
  if (questions_.empty()) {
    view().showHint(document().system() ? tr("There is nothing to ask about this file.") : tr("Open a map first."));
    return;
  }
  form_ = new QuestionForm(questions_[static_cast<std::size_t>(chooser_->currentIndex())], values);
  formLayout_->addWidget(form_);
  connect(form_, &QuestionForm::changed, this, &QuestionPanel::ask);
  ask();
}

void QuestionPanel::takePick(const Pick& pick) {
  if (!inFront() || form_ == nullptr || form_->armed() == nullptr) return;
  const bool anywhere = form_->armed()->kind == ParameterKind::Place;
  const bool scenery = pick.item.kind == ItemKind::Entity && (!anywhere || hasBrushes(document(), pick.item));
  QString text = pick.item && !scenery ? toQt(document().system()->reference(pick.item)) : QString();
  if (text.isEmpty() && pick.point) {
    text = anywhere ? pointText(*pick.point) : toQt(nodeNear(document(), *pick.point));
  }
  if (!text.isEmpty()) form_->fillArmed(text);
}

void QuestionPanel::askWhy(Item first, Item second) {
  const auto why = std::ranges::find(questions_, "why", &Question::id);
  if (why == questions_.end()) return;
  Arguments values = form_->arguments();
  std::vector<Item> unused{second, first};
  for (const Parameter& parameter : why->parameters) {
    if (unused.empty() || (parameter.kind != ParameterKind::Node && parameter.kind != ParameterKind::Place)) continue;
    values[parameter.id] = document().system()->reference(unused.back());
    unused.pop_back();
  }
  const QSignalBlocker quiet(chooser_);
  chooser_->setCurrentIndex(static_cast<int>(why - questions_.begin()));
  showForm(values);
}

void QuestionPanel::ask() {
  if (!form_->complete()) {
    document().asker().cancel();
    showUnfinished();
    return;
  }
  if (document().isDraft() && form_->question().id != "why") return;
  document().asker().run(
      toQt(form_->question().title), this,
      [system = document().system(), id = form_->question().id, arguments = form_->arguments()](const Progress&) {
        return answerOrComplaint(system->ask(id, arguments));
      },
      [this](std::shared_ptr<const Answer> answer) { view().showAnswer(std::move(answer)); });
}

// Pins the points that have been given, and asks for the next.
void QuestionPanel::showUnfinished() {
  const Arguments arguments = form_->arguments();
  Answer answer;
  for (const Parameter& parameter : form_->question().parameters) {
    if (parameter.kind != ParameterKind::Node && parameter.kind != ParameterKind::Place) continue;
    const auto value = arguments.find(parameter.id);
    if (value == arguments.end()) {
      const QString prompt = parameter.kind == ParameterKind::Node ? tr("Click a node in the view for “%1”.")
                                                                   : tr("Click a node, a monster or a floor for “%1”.");
      if (answer.headline.empty()) answer.headline = prompt.arg(toQt(parameter.title)).toStdString();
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
  answer.notes.push_back(form_->question().help);
  view().showAnswer(std::make_shared<const Answer>(std::move(answer)));
}

}  // namespace nodescope
