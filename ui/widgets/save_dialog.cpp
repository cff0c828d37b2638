#include "ui/widgets/save_dialog.h"

#include <QFileDialog>
#include <QFileInfo>

#include "ui/conversions.h"

namespace nodescope {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::vector<FileType>& types) {
  QStringList filters;
  QStringList suffixes;
  for (const FileType type : types) {
    suffixes << toQt(factsOf(type).extension).mid(1);
    filters << QString("%1 (*.%2)").arg(toQt(factsOf(type).title), suffixes.back());
  }
  QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
  dialog.setObjectName("saveDialog");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.setDefaultSuffix(suffixes.front());
  dialog.selectFile(QFileInfo(suggestion).fileName() + '.' + suffixes.front());
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                   [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

}  // namespace nodescope
