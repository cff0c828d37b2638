#include "ui/export/caption_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {

CaptionDialog::CaptionDialog(const PinnedCaption& caption, SystemPtr system, QWidget& window) : QDialog(&window) {
  setObjectName("captionDialog");
  setWindowTitle(caption.text.empty() ? tr("Pin a caption") : tr("Change a caption"));
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(480);
  auto* text = new QLineEdit(toQt(caption.text));
  text->setObjectName("captionText");
  text->setMaxLength(PinnedCaption::kMostLetters);
  auto* place = new QLineEdit(toQt(formatPoint(caption.place)));
  place->setObjectName("captionPlace");
  place->setToolTip(tr("Coordinates, a node's number or an entity's name"));
  QLabel* complaint = plainLabel();
  complaint->setObjectName("captionComplaint");
  setTextColour(*complaint, toneColour(Tone::Warning));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* rows = new QFormLayout(this);
  rows->addRow(tr("&Text"), text);
  rows->addRow(tr("&Place"), place);
  rows->addRow(complaint);
  rows->addRow(buttons);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this, text, place, complaint, system = std::move(system)] {
    const Result<Location> found = system->locate(place->text().toStdString());
    if (!found) return complaint->setText(toQt(found.error().message()));
    const Result<PinnedCaption> result = PinnedCaption::of(found->bounds.centre(), text->text().toStdString());
    if (!result) return complaint->setText(toQt(result.error().message()));
    accept();
    emit decided(*result);
  });
  if (caption.text.empty()) return;
  QPushButton* remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::DestructiveRole);
  remove->setObjectName("removeCaption");
  connect(remove, &QPushButton::clicked, this, [this] {
    accept();
    emit decided(std::nullopt);
  });
}

}  // namespace nodescope
