#pragma once

class QMainWindow;

namespace nodescope {

class Commands;
class Docks;
class Document;
class FileCommands;
class GoCommands;

void addMenus(QMainWindow& window, Document& document, const Commands& commands, const FileCommands& files,
              const GoCommands& go, Docks& docks);

/// The common commands, and the line that says what is shown.
void addToolBar(QMainWindow& window, Document& document, const Commands& commands, const FileCommands& files);

}  // namespace nodescope
