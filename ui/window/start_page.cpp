#include "ui/window/start_page.h"

#include "ui/window/gallery.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace llab {
namespace {

QLabel* heading(const QString& text, double size) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(size * font.pointSizeF());
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), search_(new QLineEdit), gallery_(new Gallery(shippedLessons())), recent_(new QListWidget) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the lessons: incline, Atwood, orbit…"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    auto* found = new QLabel;
    recent_->setObjectName("recent");
    recent_->setAccessibleName(tr("Recent files"));
    recent_->setFixedWidth(230);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* side = new QVBoxLayout;
    side->addWidget(heading("Lagrange Lab", 2.1));
    auto* motto = new QLabel(tr("Draw a system, or write down its energies. See the equations, and watch it move."));
    motto->setWordWrap(true);
    side->addWidget(motto);
    side->addSpacing(12);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        side->addWidget(button);
        side->addSpacing(6);
    }
    side->addSpacing(12);
    auto* topics = new QListWidget;
    topics->setObjectName("topics");
    topics->setAccessibleName(tr("Topics"));
    topics->addItems(gallery_->topics());
    topics->setSpacing(2);
    topics->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    topics->setFixedWidth(recent_->width());
    topics->setMaximumHeight(topics->count() * (topics->sizeHintForRow(0) + 4) + 4); // a small screen scrolls it
    const auto jump = [this](const QListWidgetItem* topic) {
        search_->clear();
        gallery_->scrollToTopic(topic->text());
    };
    connect(topics, &QListWidget::itemClicked, this, jump);
    connect(topics, &QListWidget::itemActivated, this, jump);
    side->addWidget(heading(tr("Topics"), 1.2));
    side->addWidget(topics, 9);
    side->addSpacing(12);
    side->addWidget(heading(tr("Recent files"), 1.2));
    side->addWidget(recent_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 16, 8, 0);
    layout->setHorizontalSpacing(24);
    layout->addLayout(side, 0, 0, 2, 1);
    layout->addWidget(search_, 0, 1);
    layout->addWidget(found, 0, 2);
    layout->addWidget(gallery_, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setColumnStretch(2, 1);

    connect(search_, &QLineEdit::textChanged, this, [this, found](const QString& words) {
        const int count = gallery_->search(words);
        found->setText(words.isEmpty() ? QString() : tr("Found: %1").arg(count));
    });
    connect(search_, &QLineEdit::returnPressed, gallery_, &Gallery::openCurrent);
    connect(gallery_, &Gallery::lessonChosen, this, &StartPage::lessonChosen);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(recent_, signal, this, [this](QListWidgetItem* item) {
            if (isVisible() && item->flags() != Qt::NoItemFlags)
                emit fileChosen(item->data(Qt::UserRole).toString());
        });
    }
    for (QListWidget* list : std::initializer_list<QListWidget*>{gallery_, topics, recent_}) {
        list->setFrameShape(QFrame::NoFrame);
        list->viewport()->setCursor(Qt::PointingHandCursor);
    }
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    search_->selectAll();
    search_->setFocus();
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && search_->hasFocus())
        gallery_->setFocus();
    else
        QWidget::keyPressEvent(event);
}

void StartPage::setRecentFiles(const QStringList& paths) {
    recent_->clear();
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip("<qt>" + path.toHtmlEscaped());
    }
    if (paths.isEmpty())
        (new QListWidgetItem(tr("None yet"), recent_))->setFlags(Qt::NoItemFlags);
}

} // namespace llab
