#pragma once

class QDialog;
class QWidget;

namespace nodescope {

/// Shows each editor's compile steps, to be copied field by field. It deletes itself when it is closed.
QDialog* makeEditorSetupDialog(QWidget& window);

}  // namespace nodescope
