#include "ui/window/manual.h"

#include "core/project/file.h"
#include "ui/model/theme.h"

#include <QDesktopServices>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace llab {
namespace {

QString textOf(const QListWidgetItem& page) {
    return loadText(":/docs/" + page.data(Qt::UserRole).toString());
}

/// Qt's Markdown leaves headings, tables and code cramped.
void loosen(QTextDocument& document, const Theme& theme) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format;
        if (block.blockFormat().headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        } else if (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme.backdrop);
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).mergeBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();

            format.setBorder(0.5);
            format.setCellSpacing(0);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(mixed(theme.ink, theme.paper, 0.75));
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

/// Qt would show each at its full size, and scroll sideways.
void fitPictures(QTextDocument& document, double pixelRatio) {
    constexpr int widest = 640;
    for (const QTextFormat& format : document.allFormats()) {
        const QUrl name(format.toImageFormat().name());
        QImage picture(":/docs/" + name.path());
        if (!format.isImageFormat() || picture.width() <= widest)
            continue;
        picture = picture.scaledToWidth(qRound(widest * pixelRatio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(pixelRatio);
        document.addResource(QTextDocument::ImageResource, name, picture);
    }
    document.markContentsDirty(0, document.characterCount());
}

} // namespace

void showMarkdown(QTextBrowser& view, const QString& markdown) {
    view.setMarkdown(markdown);
    loosen(*view.document(), Theme::of(view));
    fitPictures(*view.document(), view.devicePixelRatio());
    view.moveCursor(QTextCursor::Start);
}

// The README's table is their list.
std::vector<Manual::Page> Manual::pages() {
    const QRegularExpression row(R"(^\| \[(.+?)\]\(docs/(.+?)\))", QRegularExpression::MultilineOption);
    std::vector<Page> all;
    for (const QRegularExpressionMatch& page : row.globalMatch(loadText(":/README.md")))
        all.push_back({page.captured(1), page.captured(2)});
    return all;
}

Manual::Manual(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), pages_(new QListWidget), view_(new QTextBrowser) {
    setWindowTitle(tr("Manual (in English)"));
    setAttribute(Qt::WA_DeleteOnClose);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    pages_->setAccessibleName(tr("Pages"));
    view_->setAccessibleName(tr("Page"));
    view_->setOpenLinks(false);
    view_->setSearchPaths({":/docs"}); // for the pictures
    view_->document()->setDocumentMargin(14);
    for (const Page& page : pages())
        (new QListWidgetItem(page.title, pages_))->setData(Qt::UserRole, page.file);
    pages_->setFixedWidth(pages_->sizeHintForColumn(0) + 24);
    search_->setFixedWidth(pages_->maximumWidth());
    auto* layout = new QGridLayout(this);
    layout->addWidget(search_, 0, 0);
    layout->addWidget(pages_, 1, 0);
    layout->addWidget(view_, 0, 1, 2, 1);
    resize(1040, 660);

    connect(pages_, &QListWidget::currentRowChanged, this, &Manual::showPage);
    connect(view_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(search_, &QLineEdit::textChanged, this, &Manual::filter);
    connect(search_, &QLineEdit::returnPressed, this, &Manual::findNext);
    pages_->setCurrentRow(0);
}

void Manual::showPage(int row) {
    if (row < 0)
        return;
    showMarkdown(*view_, textOf(*pages_->item(row)));
    view_->find(search_->text());
}

void Manual::follow(const QUrl& link) {
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
        return;
    }
    search_->clear();
    for (int row = 0; row < pages_->count(); ++row)
        if (pages_->item(row)->data(Qt::UserRole) == link.path())
            pages_->setCurrentRow(row);
    for (QTextBlock block = view_->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(',').replace(' ', '-') == link.fragment())
            view_->verticalScrollBar()->setValue(view_->verticalScrollBar()->value() +
                                                 view_->cursorRect(QTextCursor(block)).top());
}

void Manual::showWords(const QString& file, const QString& words) {
    follow(QUrl(file));
    view_->find(words);
}

void Manual::filter() {
    int first = -1;
    for (int row = pages_->count() - 1; row >= 0; --row) {
        pages_->setRowHidden(row, !textOf(*pages_->item(row)).contains(search_->text(), Qt::CaseInsensitive));
        first = pages_->isRowHidden(row) ? first : row;
    }
    if (first >= 0 && pages_->isRowHidden(pages_->currentRow()))
        pages_->setCurrentRow(first);
    else
        showPage(pages_->currentRow());
}

void Manual::findNext() {
    if (view_->find(search_->text()))
        return;
    for (int step = 1; step <= pages_->count(); ++step) {
        if (const int row = (pages_->currentRow() + step) % pages_->count(); !pages_->isRowHidden(row)) {
            pages_->setCurrentRow(row);
            showPage(row);
            return;
        }
    }
}

} // namespace llab
