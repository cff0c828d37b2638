#include "ui/panels/question_panel.h"

#include <QPushButton>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/question_form.h"
#include "ui/widgets/answer_view.h"

namespace nodescope {
namespace {

std::shared_ptr<const Answer> answerOrComplaint(Result<Answer> result) {
  return std::make_shared<const Answer>(result ? std::move(*result) : Answer{result.error().message(), Tone::Warning});
}

}  // namespace

QuestionPanel::QuestionPanel(Document& document, Topic topic)
    : FormPanel(document, topic == Topic::Routing ? "routingQuestion" : "question"),
      topic_(topic),
      back_(new QPushButton) {
  setObjectName(topic == Topic::Routing ? "routing" : "questions");
  connect(&document, &Document::systemChanged, this, &QuestionPanel::listQuestions);
  connect(&document.selection(), &Selection::pairChosen, this, &QuestionPanel::askWhy);
  connect(&document.selection(), &Selection::pointedAt, this, &QuestionPanel::followCursor);
  connect(&document, &Document::followUpChosen, this, &QuestionPanel::takeFollowUp);
  back_->setObjectName("backToQuestion");
  addUnderForm(back_);
  connect(back_, &QPushButton::clicked, this, [this] {
    const FollowUp earlier = *wayBack_;
    setWayBack({});
    showQuestion(earlier);
  });
  listQuestions();
}

void QuestionPanel::listQuestions() {
  const SystemPtr& system = document().system();
  std::vector<Form> offered = system ? offeredForms(system->questions()) : std::vector<Form>();
  std::erase_if(offered, [this](const Form& each) { return each.topic != topic_; });
  unanswered_ = false;
  setForms(std::move(offered), system ? tr("There is nothing to ask about this file.") : tr("Open a map first."));
  revised_ = unanswered_;
  setWayBack({});
}

void QuestionPanel::takeFollowUp(const FollowUp& followUp) {
  std::optional<FollowUp> asking;
  if (inFront() && form() != nullptr)
    asking = {form()->definition().title, form()->definition().id, form()->arguments()};
  if (std::ranges::count(forms(), followUp.question, &Form::id) == 0) return;
  showQuestion(followUp);
  setWayBack(std::move(asking));
}

void QuestionPanel::showQuestion(const FollowUp& question) {
  const auto found = std::ranges::find(forms(), question.question, &Form::id);
  emit wantsFront();
  showForm(static_cast<std::size_t>(found - forms().begin()), question.arguments);
  framesAnswer_ = unanswered_;
}

void QuestionPanel::setWayBack(std::optional<FollowUp> question) {
  wayBack_ = std::move(question);
  back_->setVisible(wayBack_.has_value());
  if (wayBack_) back_->setText(tr("Back to “%1”").arg(toQt(wayBack_->title).section(':', 0, 0)));
}

void QuestionPanel::askWhy(Item first, Item second) {
  const auto why = std::ranges::find(forms(), "why", &Form::id);
  if (why == forms().end()) return;
  Arguments values = form()->arguments();
  std::vector<Item> unused{second, first};
  for (const Parameter& parameter : why->parameters) {
    if (unused.empty() || !isPlace(parameter)) continue;
    values[parameter.id] = document().system()->reference(unused.back());
    unused.pop_back();
  }
  showForm(static_cast<std::size_t>(why - forms().begin()), values);
  if (!inFront()) askForm();
}

void QuestionPanel::followCursor(const Pick& pick) {
  if (!inFront() || form() == nullptr || !form()->definition().followsCursor || form()->complete() || !pick.point)
    return;
  Arguments arguments = form()->arguments(document().playback().position());
  arguments[form()->armed()->id] = pointText(*pick.point).toStdString();
  ask(std::move(arguments));
}

void QuestionPanel::formChanged() {
  unanswered_ = form()->complete();
  framesAnswer_ = revised_ = false;
  if (!unanswered_) {
    if (inFront()) document().asker().cancel();
    form()->showUsed({});
    showUnfinished();
  } else if (inFront()) {
    askForm();
  } else {
    view().showHint(tr("Working it out…"));
  }
}

void QuestionPanel::cameToFront() {
  if (unanswered_) askForm();
}

void QuestionPanel::askForm() {
  if (!unanswered_ || (document().shown()->draft && form()->definition().id != "why")) return;
  ask(form()->arguments(document().playback().position()));
}

void QuestionPanel::ask(Arguments arguments) {
  document().asker().run(
      toQt(form()->definition().title), this,
      [system = document().system(), id = form()->definition().id, arguments = std::move(arguments)](
          const Progress& progress) { return answerOrComplaint(system->ask(id, arguments, progress)); },
      [this](std::shared_ptr<const Answer> answer) { showAnswer(std::move(answer)); });
}

void QuestionPanel::showAnswer(std::shared_ptr<const Answer> answer) {
  unanswered_ = false;
  if (form() != nullptr) {
    form()->showUsed(answer->used);
    form()->setKeepsStart(answer->keepsStart);
  }
  const AnswerFraming framing = answer->framing;
  const bool wasFollowUp = std::exchange(framesAnswer_, false);
  view().showAnswer(std::move(answer));
  if (std::exchange(revised_, false) || !inFront() || !document().drawings().leads()) return;
  if (const GameClock* clock = view().steps().gameClock(); wasFollowUp && clock != nullptr && clock->trouble) {
    constexpr float kSurroundings = 160;
    emit document().framing().frameRequested(clock->places.at(*clock->trouble - 1).grown(kSurroundings));
    return view().steps().playInto(*clock->trouble);
  }
  if (framing == AnswerFraming::Everything) {
    document().framing().frameAll();
  } else if (framing == AnswerFraming::Drawing || wasFollowUp) {
    document().framing().frameSelection();
  }
  if (document().drawings().walk() == &view().steps()) view().steps().setPlaying(true);
}

}  // namespace nodescope
