#include "ui/window/gallery.h"

#include "ui/model/language.h"
#include "ui/window/thumbnail.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>
#include <QtConcurrent>

namespace llab {
namespace {

constexpr int lessonRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1; // the title's, then with the keywords, then with all the rest
constexpr int summaryRole = Qt::UserRole + 2;
constexpr int cardMargin = 6;
constexpr int cardPadding = 8;

class CardPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.flags() == Qt::NoItemFlags)
            return QStyledItemDelegate::paint(painter, option, index);
        const QRect card = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        const QColor paper = option.palette.color(QPalette::Base);
        const QColor ink = option.palette.color(QPalette::Text);
        QPainterPath outline;
        outline.addRoundedRect(card, 8, 8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipPath(outline, Qt::IntersectClip);
        painter->drawPixmap(QRect(card.topLeft(), thumbnailSize), index.data(Qt::DecorationRole).value<QPixmap>());
        QRect text = card.adjusted(cardPadding, thumbnailSize.height() + cardPadding, -cardPadding, 0);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(ink);
        QRect title;
        painter->drawText(text, Qt::TextWordWrap, index.data().toString(), &title);
        text.setTop(title.bottom() + 3);
        painter->setFont(option.font);
        painter->setPen(mixed(ink, paper, 0.3));
        painter->drawText(text, Qt::TextWordWrap, index.data(summaryRole).toString());
        painter->restore();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->strokePath(outline, option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)
                                         ? QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 2)
                                         : QPen(mixed(ink, paper, 0.82), 1));
        painter->restore();
    }
};

} // namespace

Gallery::Gallery(std::vector<Lesson> lessons, QWidget* parent) : QListWidget(parent), lessons_(std::move(lessons)) {
    setObjectName("gallery");
    setAccessibleName(tr("Lessons"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setItemDelegate(new CardPainter(this));
    setMouseTracking(true);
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
        auto* item = new QListWidgetItem(localised(lesson.title), this);
        item->setData(Qt::DecorationRole, blank);
        item->setData(summaryRole, localised(lesson.summary));
        item->setData(Qt::AccessibleDescriptionRole, localised(lesson.summary));
        item->setData(lessonRole, static_cast<int>(items_.size()));
        const QString title = searchable(item->text() + ' ' + lesson.title);
        const QString keys = title + ' ' + searchable(localised(lesson.keywords) + ' ' + lesson.keywords);
        const QStringList rest{localised(lesson.topic), localised(lesson.summary), localised(lesson.notes)};
        item->setData(wordsRole, QStringList{title, keys, keys + ' ' + searchable(rest.join(' '))});
        items_.push_back(item);
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (item == currentItem() && isVisible()) // some styles send both signals for one click
                openCurrent();
        });
    connect(&thumbnails_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        items_[index]->setData(Qt::DecorationRole, QPixmap::fromImage(thumbnails_.resultAt(index)));
    });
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
    qsizetype bestRank = 0;
    for (int row = count() - 1; row >= 0; --row) {
        QListWidgetItem* one = item(row);
        if (one->flags() == Qt::NoItemFlags) {
            one->setHidden(!words.trimmed().isEmpty()); // what is found then stands close together
            continue;
        }
        const QStringList texts = one->data(wordsRole).toStringList();
        const qsizetype rank = std::ranges::find_if(texts, hasAll) - texts.begin();
        one->setHidden(rank == texts.size());
        if (one->isHidden())
            continue;
        ++found;
        if (best == nullptr || rank <= bestRank) {
            best = one;
            bestRank = rank;
        }
    }
    setCurrentItem(best);
    return found;
}

const Lesson* Gallery::current() const {
    const bool isLesson = currentItem() != nullptr && currentItem()->flags() != Qt::NoItemFlags;
    return isLesson ? &lessons_[currentItem()->data(lessonRole).toInt()] : nullptr;
}

void Gallery::openCurrent() {
    if (const Lesson* lesson = current())
        emit lessonChosen(*lesson);
}

QStringList Gallery::topics() const {
    QStringList topics;
    for (const Lesson& lesson : lessons_)
        topics << localised(lesson.topic);
    topics.removeDuplicates();
    return topics;
}

void Gallery::scrollToTopic(const QString& topic) {
    for (int row = 0; row < count(); ++row)
        if (item(row)->flags() == Qt::NoItemFlags && item(row)->text() == topic)
            scrollToItem(item(row), PositionAtTop);
}

QSize Gallery::cardSize() const {
    QFont bold = font();
    bold.setBold(true);
    const QRect room(0, 0, thumbnailSize.width() - 2 * cardPadding, 0);
    int text = 0;
    for (const QListWidgetItem* card : items_)
        text = std::max(
            text, QFontMetrics(bold).boundingRect(room, Qt::TextWordWrap, card->text()).height() +
                      fontMetrics().boundingRect(room, Qt::TextWordWrap, card->data(summaryRole).toString()).height());
    return thumbnailSize + QSize(2 * cardMargin, 2 * (cardMargin + cardPadding) + text);
}

void Gallery::paintThumbnails() {
    const Theme theme = Theme::of(*this);
    if (!isVisible() || std::exchange(paintedOn_, theme.backdrop) == theme.backdrop)
        return;
    thumbnails_.cancel();
    thumbnails_.waitForFinished();
    thumbnails_.setFuture(
        QtConcurrent::mapped(&painters_, lessons_, [theme, ratio = devicePixelRatioF()](const Lesson& lesson) {
            return thumbnailOf(lesson.text, theme, ratio);
        }));
}

/// A heading is as wide as the view, and so takes a row of its own.
void Gallery::sizeItems() {
    QFont large = font();
    large.setPointSizeF(1.2 * large.pointSizeF());
    large.setBold(true);
    const int line = fontMetrics().height();
    const QSize card = cardSize();
    for (int row = 0; row < count(); ++row) {
        const bool isHeading = item(row)->flags() == Qt::NoItemFlags;
        item(row)->setSizeHint(isHeading ? QSize(viewport()->width() - 8, 2 * line) : card);
        if (isHeading) {
            item(row)->setFont(large);
            item(row)->setForeground(palette().color(QPalette::Active, QPalette::Text));
        }
    }
}

void Gallery::hideEvent(QHideEvent* /*event*/) {
    thumbnails_.suspend();
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    thumbnails_.resume();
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
