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

QuestionPanel::QuestionPanel(Document& document) : FormPanel(document, "question") {
  setObjectName("questions");
  connect(&document, &Document::systemChanged, this, &QuestionPanel::listQuestions);
  connect(&document.selection(), &Selection::pairChosen, this, &QuestionPanel::askWhy);
  connect(&document.selection(), &Selection::pointedAt, this, &QuestionPanel::followCursor);
  listQuestions();
}

void QuestionPanel::listQuestions() {
  const SystemPtr& system = document().system();
  setForms(system ? offeredForms(system->questions()) : std::vector<Form>(),
           system ? tr("There is nothing to ask about this file.") : tr("Open a map first."));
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
}

void QuestionPanel::followCursor(const Pick& pick) {
  if (!inFront() || form() == nullptr || !form()->definition().followsCursor || form()->complete() || !pick.point)
    return;
  Arguments arguments = form()->arguments(document().playback().position());
  arguments[form()->armed()->id] = pointText(*pick.point).toStdString();
  ask(std::move(arguments));
}

void QuestionPanel::formChanged() {
  if (!form()->complete()) {
    document().asker().cancel();
    return showUnfinished();
  }
  if (document().shown()->draft && form()->definition().id != "why") return;
  ask(form()->arguments(document().playback().position()));
}

void QuestionPanel::ask(Arguments arguments) {
  document().asker().run(
      toQt(form()->definition().title), this,
      [system = document().system(), id = form()->definition().id, arguments = std::move(arguments)](
          const Progress& progress) { return answerOrComplaint(system->ask(id, arguments, progress)); },
      [this](std::shared_ptr<const Answer> answer) { view().showAnswer(std::move(answer)); });
}

}  // namespace nodescope
