#include "ui/window/template_dialog.h"

#include "core/project/edit.h"
#include "ui/model/language.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace llab {

TemplateDialog::TemplateDialog(QWidget* parent)
    : QDialog(parent), templates_(shippedTemplates()), list_(new QListWidget) {
    setWindowTitle(tr("New Project"));
    list_->setAccessibleName(tr("Templates"));
    for (const Lesson& one : templates_)
        list_->addItem(localised(one.title));
    auto* about = new QLabel;
    about->setWordWrap(true);
    about->setTextFormat(Qt::PlainText);
    about->setAlignment(Qt::AlignTop);
    about->setMinimumWidth(18 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QGridLayout(this);
    layout->addWidget(list_, 0, 0);
    layout->addWidget(about, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this, about] { about->setText(localised(templates_[std::max(list_->currentRow(), 0)].notes)); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_->setCurrentRow(0);
}

QString TemplateDialog::text() const {
    const QString& text = templates_[std::max(list_->currentRow(), 0)].text;
    // With no table, the title and the notes are only for this dialog, and must not end up in a handout.
    return text.contains("\n[") ? text : without(without(text, {"title"}), {"notes"});
}

} // namespace llab
