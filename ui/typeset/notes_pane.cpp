#include "ui/typeset/notes_pane.h"

#include "ui/model/language.h"
#include "ui/model/theme.h"
#include "ui/typeset/rich_document.h"

#include <QDesktopServices>
#include <QScrollBar>

namespace llab {

RichView::RichView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
}

void RichView::showDocument(QTextDocument* document) {
    const int scrolled = verticalScrollBar()->value();
    QTextDocument* old = this->document()->parent() == this ? this->document() : nullptr;
    document->setParent(this);
    document->setDocumentMargin(8);
    setDocument(document);
    delete old;
    verticalScrollBar()->setMaximum(
        std::max(verticalScrollBar()->maximum(), static_cast<int>(document->size().height()) - viewport()->height()));
    verticalScrollBar()->setValue(scrolled);
}

NotesPane::NotesPane(Session& session, QWidget* parent) : RichView(parent) {
    setAccessibleName(tr("Notes"));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (url.scheme() == "preset")
            emit presetChosen(url.path());
        else
            QDesktopServices::openUrl(url); // only web and mail links are left
    });
    connect(&session, &Session::runChanged, this, [this, &session](bool isNewDocument) {
        const Project& project = *session.run()->experiment().project;
        if (isNewDocument)
            verticalScrollBar()->setValue(0);
        if (project.title == title_ && project.notes == notes_)
            return;
        title_ = project.title;
        notes_ = project.notes;
        showNotes();
    });
}

void NotesPane::showNotes() {
    constexpr int longest = 100'000; // characters; Qt would take seconds to lay out more
    auto* document = new RichDocument(font(), palette().color(QPalette::Text));
    document->allowPresetLinks();
    if (!title_.isEmpty())
        document->addHeading(localised(title_).left(300), 2);
    const QString notes = localised(notes_.value_or(QString()));
    document->addMarkdown(notes.left(longest));
    if (notes.size() > longest)
        document->addParagraph(tr("The notes go on in the Text pane."));
    showDocument(document);
}

void NotesPane::changeEvent(QEvent* event) {
    RichView::changeEvent(event);
    if (changesLook(*event) && notes_)
        showNotes();
}

} // namespace llab
