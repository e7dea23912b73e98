#include "ui/window/gallery.h"

#include "ui/model/language.h"
#include "ui/window/thumbnail.h"

#include <QtConcurrent>

namespace llab {
namespace {

constexpr int lessonRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;

/// Without capitals and accents.
QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).remove(QRegularExpression("\\p{Mn}")).toCaseFolded();
}

} // namespace

Gallery::Gallery(QWidget* parent) : QListWidget(parent), lessons_(shippedLessons()) {
    setObjectName("gallery");
    setAccessibleName(tr("Lessons"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(thumbnailSize);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QPixmap blank(thumbnailSize);
    blank.fill(Theme::of(*this).backdrop);
    for (QString topic; const Lesson& lesson : lessons_) {
        if (std::exchange(topic, lesson.topic) != lesson.topic) {
            auto* heading = new QListWidgetItem(localised(lesson.topic), this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        }
        auto* item = new QListWidgetItem(blank, localised(lesson.title), this);
        item->setData(lessonRole, static_cast<int>(items_.size()));
        item->setData(
            wordsRole,
            searchable(
                QStringList{item->text(), localised(lesson.topic), localised(lesson.notes), lesson.title}.join(' ')));
        items_.push_back(item);
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (item == currentItem() && isVisible()) // some styles send both signals for one click
                openCurrent();
        });
    connect(&thumbnails_, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { items_[index]->setIcon(QPixmap::fromImage(thumbnails_.resultAt(index))); });
}

Gallery::~Gallery() {
    thumbnails_.cancel();
    thumbnails_.waitForFinished();
}

int Gallery::search(const QString& words) {
    const QStringList wanted = searchable(words).simplified().split(' ');
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(wanted, [&](const QString& word) { return text.contains(word); });
    };
    int found = 0;
    QListWidgetItem* best = nullptr;
    bool topicHasAny = false;
    for (int row = count() - 1; row >= 0; --row) { // upwards, so that a heading comes after its lessons
        QListWidgetItem* one = item(row);
        if (one->flags() == Qt::NoItemFlags) {
            one->setHidden(!std::exchange(topicHasAny, false));
            continue;
        }
        one->setHidden(!hasAll(one->data(wordsRole).toString()));
        if (one->isHidden())
            continue;
        topicHasAny = true;
        ++found;
        if (best == nullptr || hasAll(searchable(one->text())) || !hasAll(searchable(best->text())))
            best = one;
    }
    setCurrentItem(best);
    return found;
}

void Gallery::openCurrent() {
    if (currentItem() != nullptr && currentItem()->flags() != Qt::NoItemFlags)
        emit lessonChosen(lessons_[currentItem()->data(lessonRole).toInt()]);
}

void Gallery::paintThumbnails() {
    const Theme theme = Theme::of(*this);
    if (!isVisible() || std::exchange(paintedOn_, theme.backdrop) == theme.backdrop)
        return;
    thumbnails_.cancel();
    thumbnails_.waitForFinished();
    thumbnails_.setFuture(QtConcurrent::mapped(lessons_, [theme, ratio = devicePixelRatioF()](const Lesson& lesson) {
        return thumbnailOf(lesson.text, theme, ratio);
    }));
}

/// A heading is as wide as the view, and so takes a row of its own.
void Gallery::sizeItems() {
    QFont large = font();
    large.setPointSizeF(1.2 * large.pointSizeF());
    large.setBold(true);
    const int line = fontMetrics().height();
    for (int row = 0; row < count(); ++row) {
        const bool isHeading = item(row)->flags() == Qt::NoItemFlags;
        item(row)->setSizeHint(isHeading ? QSize(viewport()->width() - 8, 2 * line)
                                         : thumbnailSize + QSize(14, 2 * line + 12));
        if (isHeading) {
            item(row)->setFont(large);
            item(row)->setForeground(palette().color(QPalette::Active, QPalette::Text));
        }
    }
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    paintThumbnails();
}

void Gallery::changeEvent(QEvent* event) {
    QListWidget::changeEvent(event);
    if (changesLook(*event)) {
        sizeItems();
        paintThumbnails();
    }
}

void Gallery::resizeEvent(QResizeEvent* event) {
    sizeItems();
    QListWidget::resizeEvent(event);
}

} // namespace llab
