#include "ui/window/start_page.h"

#include "core/project/reader.h"
#include "core/ramps/race.h"
#include "ui/scene/painted.h"
#include "ui/scene/stage.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QtConcurrentMap>

namespace llab {
namespace {

constexpr QSize thumbnailSize(190, 128);

/// The plot of the paths is a widget, which this thread cannot use.
QImage raceThumbnail(const Race& race, const Theme& theme, double pixelRatio) {
    std::vector<QPolygonF> lines;
    QRectF bounds;
    for (const Lane& lane : race.lanes) {
        QPolygonF& line = lines.emplace_back();
        for (const Vec2 point : lane.descent ? outlineOf(lane.descent->path()) : std::vector<Vec2>())
            line << QPointF(point.x, -point.y);
        bounds |= line.boundingRect();
    }
    const double scale =
        0.8 * std::min(thumbnailSize.width() / bounds.width(), thumbnailSize.height() / bounds.height());
    const QPointF shift = QRectF({}, thumbnailSize).center() - scale * bounds.center();
    const QTransform placed(scale, 0, 0, scale, shift.x(), shift.y());
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.backdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(lines); ++i) {
        painter.setPen(QPen(theme.series(i), 2));
        painter.setBrush(theme.series(i));
        painter.drawPolyline(placed.map(lines[i]));
        if (const auto& descent = race.lanes[i].descent)
            painter.drawEllipse(
                placed.map(QPointF(descent->at(0.6 * race.duration()).at.x, -descent->at(0.6 * race.duration()).at.y)),
                4, 4);
    }
    return image;
}

/// A lesson's scene, early in its run.
QImage thumbnailOf(const Lesson& lesson, const Theme& theme, double pixelRatio) {
    const auto experiment = buildExperiment(readProject(lesson.text));
    if (experiment->race)
        return raceThumbnail(*experiment->race, theme, pixelRatio);
    const double time = std::min(0.62 * experiment->duration, 19.3);
    Stage stage(computeRun(experiment, time));
    Picture picture = stage.pictureAt(time, theme);
    picture.captions.clear();
    picture.legend.clear();
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    paintPicture(painter, picture,
                 Camera(Orbit::from(experiment->project->scene.view), stage.boundsAt(time), thumbnailSize));
    return image;
}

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
    : QWidget(parent), lessons_(shippedLessons()), gallery_(new QListWidget), recent_(new QListWidget) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    gallery_->setObjectName("gallery");
    gallery_->setAccessibleName(tr("Lessons"));
    gallery_->setViewMode(QListView::IconMode);
    gallery_->setMovement(QListView::Static);
    gallery_->setResizeMode(QListView::Adjust);
    gallery_->setIconSize(thumbnailSize);
    gallery_->setGridSize(thumbnailSize + QSize(14, 2 * fontMetrics().height() + 16));
    gallery_->setWordWrap(true);
    QPixmap blank(thumbnailSize);
    blank.fill(Theme::of(palette()).backdrop);
    for (const Lesson& lesson : lessons_)
        new QListWidgetItem(blank, readProject(lesson.text).title, gallery_);
    recent_->setObjectName("recent");
    recent_->setAccessibleName(tr("Recent files"));
    recent_->setFixedWidth(230);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* side = new QVBoxLayout;
    side->addWidget(heading("Lagrange Lab", 2.1));
    auto* motto = new QLabel(tr("Write down the energies. See the equations, and watch them move."));
    motto->setWordWrap(true);
    side->addWidget(motto);
    side->addSpacing(12);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->text().remove('&'));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        side->addWidget(button);
    }
    side->addSpacing(12);
    side->addWidget(heading(tr("Recent files"), 1.2));
    side->addWidget(recent_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 16, 8, 0);
    layout->setHorizontalSpacing(24);
    layout->addLayout(side, 0, 0, 2, 1);
    layout->addWidget(heading(tr("Lessons"), 1.2), 0, 1);
    layout->addWidget(gallery_, 1, 1);
    layout->setColumnStretch(1, 1);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(gallery_, signal, this, [this](QListWidgetItem* item) {
            if (isVisible()) // some styles send both signals for one click
                emit lessonChosen(lessons_[gallery_->row(item)]);
        });
        connect(recent_, signal, this, [this](QListWidgetItem* item) {
            if (isVisible() && item->flags() != Qt::NoItemFlags)
                emit fileChosen(item->data(Qt::UserRole).toString());
        });
    }
    for (QListWidget* list : {gallery_, recent_}) {
        list->setFrameShape(QFrame::NoFrame);
        list->viewport()->setCursor(Qt::PointingHandCursor);
    }
    connect(&thumbnails_, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { gallery_->item(index)->setIcon(QPixmap::fromImage(thumbnails_.resultAt(index))); });
}

StartPage::~StartPage() {
    thumbnails_.cancel();
    thumbnails_.waitForFinished();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    gallery_->setFocus();
    if (!std::exchange(hasThumbnails_, true))
        thumbnails_.setFuture(
            QtConcurrent::mapped(lessons_, [theme = Theme::of(palette()), ratio = devicePixelRatioF()](
                                               const Lesson& lesson) { return thumbnailOf(lesson, theme, ratio); }));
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
