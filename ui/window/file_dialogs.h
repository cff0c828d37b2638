#pragma once

#include <QDialog>

namespace nodescope {

class Document;

// Each dialog acts on the document, and deletes itself when it is closed.

/// Lists the maps of the document's archive or mod folder, and opens one.
QDialog* makeMapBrowser(Document& document, QWidget& window);
QDialog* makeWadFolderDialog(Document& document, QWidget& window);
/// Asks for the scale and the up axis of a mesh file, and imports it.
QDialog* makeMeshDialog(Document& document, const QString& path, QWidget& window);

}  // namespace nodescope
