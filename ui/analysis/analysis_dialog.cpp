#include "ui/analysis/analysis_dialog.h"

#include "core/editing/entries.h"
#include "ui/forms/entry_form.h"
#include "ui/model/language.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>
#include <QVBoxLayout>

namespace llab {
namespace {

class AnalysisDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AnalysisDialog)

public:
    AnalysisDialog(Session& session, int index, QWidget* parent)
        : QDialog(parent), session_(session), index_(index), area_(new QScrollArea) {
        setObjectName("analysisDialog");
        setWindowTitle(tr("Analysis"));
        area_->setWidgetResizable(true);
        area_->setFocusPolicy(Qt::NoFocus);
        area_->setFrameShape(QFrame::NoFrame);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(area_);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&session.document(), &Document::textChanged, this, &AnalysisDialog::follow);
        connect(&session, &Session::statusChanged, this, [this] { form_->showProblems(); });
        follow();
        resize(48 * fontMetrics().height(), std::min(form_->sizeHint().height() + 90, 680));
        move(parent->window()->geometry().topLeft() + QPoint(40, 60)); // clear of the picture
    }
    ~AnalysisDialog() override { delete area_; } // the form goes before `root_`

private:
    void follow() {
        root_ = outlineOf(session_.document().text());
        const std::vector<Located> entries = entriesOf(root_, groupAt({"analyses"}));
        if (index_ >= std::ssize(entries)) {
            accept();
        } else if (QStringList shape = EntryForm::shapeOf(root_, entries[index_]); shape != shape_) {
            shape_ = std::move(shape);
            if (form_ != nullptr)
                area_->takeWidget()->deleteLater(); // one of its controls is at work
            area_->setWidget(form_ = new EntryForm(session_, root_, entries[index_]));
        } else {
            form_->refresh();
        }
    }

    Session& session_;
    int index_;
    Item root_;
    QStringList shape_;
    QScrollArea* area_;
    EntryForm* form_ = nullptr;
};

void showForm(Session& session, int index, int stepsBefore, QWidget* parent) {
    const bool isKept = AnalysisDialog(session, index, parent).exec() == QDialog::Accepted;
    if (!isKept)
        session.document().history().setIndex(stepsBefore);
}

} // namespace

void askToEditAnalysis(Session& session, int index, QWidget* parent) {
    showForm(session, index, session.document().history().index(), parent);
}

void askForNewAnalysis(Session& session, const AnalysisKind& kind, QWidget* parent) {
    const Project& project = *session.run()->experiment().project;
    const QString title = localised(kind.title);
    QString name = title;
    for (int number = 2; indexOf(project.analyses, name) >= 0 || indexOf(project.charts, name) >= 0; ++number)
        name = title + ' ' + QString::number(number);
    const int stepsBefore = session.document().history().index();
    session.document().edit(AnalysisDialog::tr("Add an analysis"), [&](const QString& text) {
        return withNewEntry(text, groupAt({"analyses"}), name, kind.name);
    });
    if (session.document().history().index() == stepsBefore)
        return;
    // By the text, since the run may be that of an earlier one.
    const Item root = outlineOf(session.document().text());
    if (const auto count = std::ssize(entriesOf(root, groupAt({"analyses"}))); count > 0)
        showForm(session, static_cast<int>(count - 1), stepsBefore, parent);
}

} // namespace llab
