#pragma once

#include "ui/panels/form_panel.h"

class QPushButton;

namespace nodescope {

/// The system's tools. One is used as soon as a click completes its form, or by its button.
class ToolsPanel : public FormPanel {
  Q_OBJECT

 public:
  explicit ToolsPanel(Document& document);

 private:
  void listTools();
  void formChanged() override;
  void formClicked() override;
  void apply();

  QPushButton* apply_;
};

}  // namespace nodescope
