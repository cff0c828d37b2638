#include "ui/help/editor_setup_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include "core/workspace/editor_setup.h"
#include "ui/conversions.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

constexpr QSize kEditorSetupSize(1000, 400);

void addFieldToCopy(QFormLayout& form, const QString& name, const QString& text) {
  auto* field = new QLineEdit(text);
  field->setReadOnly(true);
  field->setCursorPosition(0);
  field->setToolTip(text.toHtmlEscaped().prepend("<qt>"));
  field->setAccessibleName(name);
  auto* copy = new QPushButton(QObject::tr("Copy"));
  copy->setAutoDefault(false);
  QObject::connect(copy, &QPushButton::clicked, field, [field, copy] {
    QApplication::clipboard()->setText(field->text());
    for (QPushButton* other : copy->window()->findChildren<QPushButton*>("copy")) other->setText(QObject::tr("Copy"));
    copy->setText(QObject::tr("Copied"));
  });
  copy->setObjectName("copy");
  auto* row = new QHBoxLayout;
  row->addWidget(field, 1);
  row->addWidget(copy);
  form.addRow(name, row);
}

QWidget* makeSetupPage(const EditorSetup& setup) {
  auto* page = new QWidget;
  page->setObjectName(toQt(setup.name));
  auto* form = new QFormLayout(page);
  form->addRow(plainLabel(toQt(setup.directions)));
  int number = 0;
  for (const CompileStep& step : setup.steps) {
    QLabel* heading = plainLabel(QString("%1. %2").arg(++number).arg(toQt(step.purpose)));
    setBold(*heading);
    heading->setContentsMargins(0, 10, 0, 0);
    form->addRow(heading);
    addFieldToCopy(*form, toQt(setup.programField), toQt(setup.program));
    addFieldToCopy(*form, QObject::tr("Parameters"), toQt(step.parameters));
  }
  QStringList remarks;
  for (const std::string& remark : setup.remarks) remarks << toQt(remark);
  QLabel* footer = quietLabel(remarks.join('\n'));
  footer->setContentsMargins(0, 10, 0, 0);
  form->addRow(footer);
  return page;
}

}  // namespace

QDialog* makeEditorSetupDialog(QWidget& window) {
  auto* dialog = new QDialog(&window);
  dialog->setObjectName("editorSetup");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QObject::tr("Set up the editor"));
  auto* tabs = new QTabWidget;
  tabs->setDocumentMode(true);
  for (const Editor editor : kEditors) {
    const EditorSetup setup = editorSetup(editor, toPath(QCoreApplication::applicationDirPath()));
    tabs->addTab(makeSetupPage(setup), toQt(setup.title));
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(dialog);
  layout->addWidget(plainLabel(QObject::tr("With these two steps in your editor, every compile checks the map.")));
  layout->addWidget(tabs, 1);
  layout->addWidget(buttons);
  dialog->resize(kEditorSetupSize);
  return dialog;
}

}  // namespace nodescope
