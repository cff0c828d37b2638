#include "ui/panels/question_panel.h"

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
    : FormPanel(document, topic == Topic::Routing ? "routingQuestion" : "question"), topic_(topic) {
  setObjectName(topic == Topic::Routing ? "routing" : "questions");
  connect(&document, &Document::systemChanged, this, &QuestionPanel::listQuestions);
  connect(&document.selection(), &Selection::pairChosen, this, &QuestionPanel::askWhy);
  connect(&document.selection(), &Selection::pointedAt, this, &QuestionPanel::followCursor);
  listQuestions();
}

void QuestionPanel::listQuestions() {
  const SystemPtr& system = document().system();
  std::vector<Form> offered = system ? offeredForms(system->questions()) : std::vector<Form>();
  std::erase_if(offered, [this](const Form& each) { return each.topic != topic_; });
  unanswered_ = false;
  setForms(std::move(offered), system ? tr("There is nothing to ask about this file.") : tr("Open a map first."));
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
      [this](std::shared_ptr<const Answer> answer) {
        unanswered_ = false;
        if (form() != nullptr) form()->showUsed(answer->used);
        view().showAnswer(std::move(answer));
      });
}

}  // namespace nodescope
