#pragma once

#include <QList>

class QAction;

namespace nodescope {

class Document;
class EditCommands;
class MeshCommands;
class Viewport;

/// Gives a viewport its context menu: what can be done to nodes or areas, and then the `general` actions.
void addViewContextMenu(Document& document, Viewport& viewport, EditCommands& editing, const MeshCommands& mesh,
                        const QList<QAction*>& general);

}  // namespace nodescope
