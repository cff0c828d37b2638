#include "ui/export/caption_menu.h"

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/export/caption_dialog.h"

namespace nodescope {

CaptionMenu::CaptionMenu(Document& document, Viewport& viewport, QWidget& window)
    : QMenu(tr("Change or remove a capt&ion"), &window),
      pin(makeAction(&window, "pinCaption", tr("Pin a &caption…"), {}, Qt::CTRL | Qt::Key_T)),
      document_(document),
      viewport_(viewport) {
  setObjectName("captions");
  setEnabled(false);
  connect(pin, &QAction::triggered, this, [this] { edit({placeToPin()}, std::nullopt); });
  connect(&document.selection(), &Selection::picked, this, [this](const Pick& pick) { clicked_ = pick.point; });
  const auto start = [this] {
    clicked_.reset();
    pin->setEnabled(document_.system() != nullptr);
  };
  connect(&document, &Document::opened, this, start);
  start();
}

void CaptionMenu::setCaptions(std::vector<PinnedCaption> captions) {
  captions_ = std::move(captions);
  viewport_.setHighlight(HighlightSlot::Captions,
                         captions_.empty() ? nullptr : std::make_shared<const Overlay>(drawCaptions(captions_)));
  clear();
  setEnabled(!captions_.empty());
  for (std::size_t index = 0; index < captions_.size(); ++index) {
    addAction(plainCaption(toQt(captions_[index].text)), this, [this, index] {
      viewport_.follow({captions_[index].place, captions_[index].place});
      edit(captions_[index], index);
    });
  }
  emit captionsChanged();
}

Vec3 CaptionMenu::placeToPin() const {
  const Item selected = document_.selection().current().item;
  const Bounds bounds = selected ? document_.system()->boundsOf(selected) : Bounds();
  if (!bounds.empty()) return bounds.centre();
  const std::optional<Vec3> point = clicked_ ? clicked_ : viewport_.pickAt(viewport_.rect().center()).point;
  return glm::round(point.value_or(document_.system()->extent().centre()));
}

void CaptionMenu::edit(const PinnedCaption& caption, std::optional<std::size_t> index) {
  auto* dialog = new CaptionDialog(caption, document_.system(), *parentWidget());
  // A map that is still opening brings its own captions.
  connect(this, &CaptionMenu::captionsChanged, dialog, &QDialog::reject);
  connect(dialog, &CaptionDialog::decided, this, [this, index](const std::optional<PinnedCaption>& result) {
    std::vector<PinnedCaption> all = captions_;
    if (result) {
      (index ? all[*index] : all.emplace_back()) = *result;
    } else {
      all.erase(all.begin() + static_cast<std::ptrdiff_t>(*index));
    }
    setCaptions(std::move(all));
  });
  dialog->open();
}

}  // namespace nodescope
