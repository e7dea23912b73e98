#include "ui/window/template_dialog.h"

#include "core/project/edit.h"
#include "ui/window/gallery.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace llab {

TemplateDialog::TemplateDialog(QWidget* parent) : QDialog(parent), gallery_(new Gallery(shippedTemplates())) {
    setWindowTitle(tr("New Project"));
    gallery_->setObjectName("templates");
    gallery_->setAccessibleName(tr("Templates"));
    gallery_->setFrameShape(QFrame::NoFrame);
    gallery_->setCurrentRow(1); // the empty project: a drawing has a command of its own
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(gallery_);
    layout->addWidget(buttons);
    const QSize card = gallery_->cardSize();
    resize(4 * card.width() + 48, 2 * card.height() + buttons->sizeHint().height() + 36);
    connect(gallery_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString TemplateDialog::text() const {
    const Lesson* chosen = gallery_->current();
    const QString text = without(chosen != nullptr ? chosen->text : shippedTemplates().front().text, {"summary"});
    // With no table, the title and the notes are only for this dialog, and must not end up in a handout.
    return text.contains("\n[") ? text : without(without(text, {"title"}), {"notes"});
}

} // namespace llab
