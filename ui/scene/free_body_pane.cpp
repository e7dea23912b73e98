#include "ui/scene/free_body_pane.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>

namespace llab {

FreeBodyPane::FreeBodyPane(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), list_(new QListWidget) {
    auto* save = new QToolButton;
    save->setText(tr("Export…"));
    list_->setAccessibleName(tr("Body"));
    list_->setFixedWidth(fontMetrics().averageCharWidth() * 16);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(list_, 0, 0);
    layout->addWidget(save, 1, 0);
    layout->setColumnStretch(1, 1);
    connect(save, &QToolButton::clicked, this, [this] {
        if (chosenBody() >= 0)
            emit exportRequested(chosenBody());
    });
    connect(list_, &QListWidget::currentRowChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::runChanged, this, &FreeBodyPane::takeRun);
    connect(&session, &Session::curvesShown, this, qOverload<>(&QWidget::update));
    connect(&session.playback(), &Playback::timeChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::shapePicked, this, [this](int shape) {
        for (int row = 0; row < list_->count(); ++row)
            if (list_->item(row)->data(Qt::UserRole) == session_.run()->experiment().scene.shapes.at(shape).shape.body)
                list_->setCurrentRow(row);
    });
}

void FreeBodyPane::choose(const QString& body) {
    for (QListWidgetItem* item : list_->findItems(body, Qt::MatchExactly))
        list_->setCurrentItem(item);
}

int FreeBodyPane::chosenBody() const {
    return list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole).toInt() : -1;
}

void FreeBodyPane::takeRun() {
    diagram_.reset();
    const std::vector<PartBody>& bodies = session_.run()->experiment().project->bodies;
    QStringList names;
    for (const PartBody& body : bodies)
        names << (body.mass ? body.name : QString());
    if (std::exchange(names_, names) == names)
        return;
    const QString chosen = list_->currentItem() != nullptr ? list_->currentItem()->text() : QString();
    list_->clear();
    for (int index = 0; const PartBody& body : bodies) {
        if (body.mass) {
            auto* item = new QListWidgetItem(body.name, list_);
            item->setData(Qt::UserRole, index);
            const bool isFirstHeavy = list_->currentItem() == nullptr && body.mass.text != "0";
            if (isFirstHeavy || body.name == chosen)
                list_->setCurrentItem(item);
        }
        ++index;
    }
    if (list_->currentItem() == nullptr)
        list_->setCurrentRow(0);
    update();
}

void FreeBodyPane::paintEvent(QPaintEvent* /*event*/) {
    if (chosenBody() < 0)
        return;
    if (!diagram_)
        diagram_.emplace(session_.run());
    const QRect room = rect().adjusted(list_->width() + 2, 0, 0, 0);
    QPainter painter(this);
    painter.fillRect(room, Theme::of(*this).paper);
    painter.translate(room.topLeft());
    diagram_->paint(painter, room.size().expandedTo({60, 60}), chosenBody(), session_.playback().time(),
                    Theme::of(*this));
}

} // namespace llab
