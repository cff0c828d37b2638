#include "ui/panels/tools_panel.h"

#include <QPushButton>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/question_form.h"

namespace nodescope {

ToolsPanel::ToolsPanel(Document& document) : FormPanel(document, "tool"), apply_(new QPushButton(tr("Apply"))) {
  setObjectName("tools");
  apply_->setObjectName("applyTool");
  addUnderForm(apply_);
  connect(apply_, &QPushButton::clicked, this, &ToolsPanel::apply);
  connect(&document, &Document::systemChanged, this, &ToolsPanel::listTools);
  listTools();
}

void ToolsPanel::listTools() {
  const SystemPtr system = document().shown() != nullptr ? document().shown()->open.system : nullptr;
  setForms(system ? offeredForms(system->tools()) : std::vector<Form>(),
           system ? tr("There are no tools for this.") : tr("Open a map first."));
  apply_->setVisible(form() != nullptr);
}

void ToolsPanel::formChanged() {
  apply_->setEnabled(form()->complete());
  showUnfinished();
}

void ToolsPanel::formClicked() {
  if (form()->complete()) apply();
}

void ToolsPanel::apply() {
  const Form tool = form()->definition();
  const Arguments arguments = form()->arguments(document().playback().position());
  form()->clearPlaces();
  document().workbench().change({tool.id, arguments}, toQt(lowerCase(tool.title)));
}

}  // namespace nodescope
