#include "ui/editing/view_menu.h"

#include <QMenu>

#include "ui/document/document.h"
#include "ui/editing/edit_commands.h"
#include "ui/editing/mesh_commands.h"

namespace nodescope {
namespace {

void addNodeEntries(QMenu& menu, Document& document, const Viewport& viewport, EditCommands& editing,
                    const Pick& pick) {
  const auto addEntry = [&](const char* name, const QString& text, bool enabled, std::function<void()> deed) {
    QAction* action = menu.addAction(text, &editing, [&editing, deed = std::move(deed)] {
      editing.mode->setChecked(true);
      deed();
    });
    action->setObjectName(name);
    action->setEnabled(enabled && editing.mode->isEnabled());
  };
  // A reload may have taken the graph away while the menu was open.
  addEntry("addNodeHere", QMenu::tr("&Add a node here"), !isNode(pick.item) && editing.canAddAt(pick, viewport),
           [&editing, &viewport, pick] {
             if (editing.canAddAt(pick, viewport)) editing.addAt(pick, viewport);
           });
  const bool hasNodes = !editing.selectedNodes().empty();
  addEntry("duplicateHere", QMenu::tr("D&uplicate\tCtrl+D"), hasNodes, [&editing] { editing.duplicate->trigger(); });
  addEntry("deleteHere", QMenu::tr("&Delete\tDel"), hasNodes, [&editing] { editing.remove->trigger(); });
  menu.addActions({editing.forceLink, editing.forbidLink, editing.mode});

  const auto twoNodes = [&document] {
    const std::vector<Item> items = document.selectedItems();
    return items.size() == 2 && std::ranges::all_of(items, isNode) ? items : std::vector<Item>();
  };
  QAction* why = menu.addAction(QMenu::tr("&Why are these two linked or not?"), &document, [&document, twoNodes] {
    if (const std::vector<Item> pair = twoNodes(); !pair.empty())
      emit document.selection().pairChosen(pair[0], pair[1]);
  });
  why->setObjectName("whyHere");
  why->setEnabled(!twoNodes().empty());
}

}  // namespace

void addViewContextMenu(Document& document, Viewport& viewport, EditCommands& editing, const MeshCommands& mesh,
                        const QList<QAction*>& general) {
  QObject::connect(
      &viewport, &Viewport::menuRequested, &document,
      [&document, &viewport, &editing, &mesh, general](const Pick& pick, QPoint onScreen) {
        if (!document.system()) return;
        // The cursor is nearly always on some link, which must not take the place of selected nodes.
        const bool isEditable = isNode(pick.item) || (mesh.isEditing() && pick.item.kind == ItemKind::Area);
        if (!document.selection().contains(pick.item) && (isEditable || document.selection().all().empty()))
          document.selection().select(pick.item);
        auto* menu = new QMenu(&viewport);
        menu->setObjectName("viewMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (editing.showsMesh()) {
          menu->addAction(editing.mode);
          if (mesh.isEditing()) menu->addActions(mesh.selectionActions());
        } else {
          addNodeEntries(*menu, document, viewport, editing, pick);
        }
        menu->addSeparator();
        menu->addActions(general);
        menu->popup(onScreen);
      });
}

}  // namespace nodescope
