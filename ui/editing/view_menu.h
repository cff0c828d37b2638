#pragma once

#include <QList>

class QAction;

namespace nodescope {

class Document;
class EditCommands;
class Viewport;

/// Gives a viewport its context menu: what can be done to the nodes, and then the `general` actions.
void addViewContextMenu(Document& document, Viewport& viewport, EditCommands& editing, const QList<QAction*>& general);

}  // namespace nodescope
