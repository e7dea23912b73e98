#include "ui/window/about_dialog.h"

#include "core/project/file.h"
#include "ui/window/manual.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace llab {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Lagrange Lab"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* heading =
        new QLabel(tr("<h3>Lagrange Lab %1</h3><p>A laboratory for classical mechanics. It is free software "
                      "under the GNU General Public License, version 3, and comes with no warranty.</p>")
                       .arg(QApplication::applicationVersion()));
    heading->setWordWrap(true);
    auto* pages = new QTabWidget;
    const auto addPage = [pages](const QString& title) {
        auto* page = new QTextBrowser;
        page->setAccessibleName(title);
        page->setOpenExternalLinks(true);
        page->document()->setDocumentMargin(14);
        pages->addTab(page, title);
        return page;
    };
    showMarkdown(*addPage(tr("Notices")), loadText(":/docs/notices.md"));
    QTextBrowser* licence = addPage(tr("Licence"));
    licence->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    licence->setPlainText(loadText(":/LICENSE"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(pages, 1);
    layout->addWidget(buttons);
    resize(760, 600);
}

} // namespace llab
