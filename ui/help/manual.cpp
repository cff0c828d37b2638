#include "ui/help/manual.h"

#include <QDesktopServices>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include <utility>

#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr auto kFolder = ":/manual/docs/";
constexpr auto kIndex = "README.md";
constexpr QSize kSize(1040, 680);
constexpr int kListWidth = 220;
constexpr int kPictureWidth = 720;

QString textOf(const QString& page) {
  QFile file(kFolder + page);
  return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// In the order in which the index links to them.
QStringList pageNames() {
  QStringList names{kIndex};
  for (const auto& link : QRegularExpression(R"(\]\(([\w-]+\.md))").globalMatch(textOf(kIndex)))
    names << link.captured(1);
  names.removeDuplicates();
  return names;
}

QString anchorOf(const QString& heading) {
  return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(' ', '-');
}

class Browser : public QTextBrowser {
 public:
  QVariant loadResource(int type, const QUrl& name) override {
    if (type != QTextDocument::ImageResource) return {};
    const QImage picture(kFolder + name.toString());
    QImage scaled = picture.scaledToWidth(qRound(kPictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatioF());
    return scaled;
  }
};

/// Markdown's own look is cramped.
void restyle(QTextDocument& page) {
  // As one edit, or the page would be laid out again for each block.
  QTextCursor edit(&page);
  edit.beginEditBlock();
  for (QTextFrame* frame : page.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setCellPadding(5);
    format.setCellSpacing(0);
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(theme::kLine);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table->setFormat(format);
  }
  for (QTextBlock block = page.begin().next(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) format.setTopMargin(22);
    format.setNonBreakableLines(false);
    QTextCursor(block).setBlockFormat(format);
  }
  edit.endEditBlock();
}

}  // namespace

Manual::Manual(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(new QLineEdit), pages_(new QListWidget), browser_(new Browser) {
  setObjectName("manual");
  setWindowTitle(tr("Nodescope manual"));
  resize(kSize);
  search_->setObjectName("manualSearch");
  search_->setPlaceholderText(tr("Search, or paste a game's message"));
  search_->setClearButtonEnabled(true);
  for (QWidget* widget : std::initializer_list<QWidget*>{search_, pages_}) widget->setFixedWidth(kListWidth);
  pages_->setWordWrap(true);
  browser_->setOpenLinks(false);
  browser_->document()->setDocumentMargin(18);
  auto* layout = new QGridLayout(this);
  layout->addWidget(search_, 0, 0);
  layout->addWidget(pages_, 1, 0);
  layout->addWidget(browser_, 0, 1, 2, 1);

  connect(search_, &QLineEdit::textChanged, this, &Manual::listPages);
  connect(search_, &QLineEdit::returnPressed, this, [this] { browser_->find(search_->text().trimmed()); });
  connect(browser_, &QTextBrowser::anchorClicked, this, &Manual::follow);
  connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    if (item != nullptr) display(item->data(Qt::UserRole).toString());
  });
  new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
  new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
  listPages();
}

void Manual::listPages() {
  pages_->clear();
  for (const QString& name : pageNames()) {
    const QString text = textOf(name);
    if (!text.simplified().contains(search_->text().simplified(), Qt::CaseInsensitive)) continue;
    (new QListWidgetItem(text.section('\n', 0, 0).mid(2), pages_))->setData(Qt::UserRole, name);
  }
  pages_->setCurrentRow(0);
  if (pages_->count() > 0) return;
  shown_.clear();
  browser_->setPlainText(tr("No page has that text."));
}

void Manual::display(const QString& page) {
  if (std::exchange(shown_, page) != page) {
    browser_->setMarkdown(textOf(page));
    restyle(*browser_->document());
  }
  browser_->moveCursor(QTextCursor::Start);
  browser_->find(search_->text().trimmed());
}

void Manual::showPage(const QString& link) {
  show();
  raise();
  activateWindow();
  follow(QUrl(link));
}

void Manual::follow(const QUrl& link) {
  if (link.scheme() == "https") {
    QDesktopServices::openUrl(link);
    return;
  }
  if (const auto row = static_cast<int>(pageNames().indexOf(link.path())); row >= 0) {
    search_->clear();
    pages_->setCurrentRow(row);
  }
  if (link.hasFragment()) goToHeading(link.fragment());
}

void Manual::goToHeading(const QString& anchor) {
  for (QTextBlock block = browser_->document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0 || anchorOf(block.text()) != anchor) continue;
    // From below, so that the heading ends up at the top.
    browser_->moveCursor(QTextCursor::End);
    browser_->setTextCursor(QTextCursor(block));
    return;
  }
}

}  // namespace nodescope
