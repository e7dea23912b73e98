#include "ui/model/empty_note.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace llab {

EmptyNote::EmptyNote(const QString& text) : buttons_(new QHBoxLayout) {
    setObjectName("emptyNote");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(QPalette::PlaceholderText);
    buttons_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addStretch();
    layout->addWidget(label);
    layout->addLayout(buttons_);
    layout->addStretch();
}

QPushButton* EmptyNote::addButton(const QString& label, const std::function<void()>& act) {
    auto* button = new QPushButton(label);
    connect(button, &QPushButton::clicked, this, act);
    buttons_->addWidget(button);
    return button;
}

void EmptyNote::cover(QWidget& covered) {
    auto* layout = new QVBoxLayout(&covered);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(this);
    hide();
}

} // namespace llab
