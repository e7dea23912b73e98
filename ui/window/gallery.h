#pragma once

#include "ui/window/lessons.h"

#include <QFutureWatcher>
#include <QListWidget>
#include <QThreadPool>

namespace llab {

/// Projects as cards with a picture and a line of description, under their topics.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(std::vector<Lesson> lessons, QWidget* parent = nullptr);
    ~Gallery() override;

    /// Shows those that have all of these words, and makes the best match current. Gives their number.
    int search(const QString& words);
    void openCurrent();
    /// Null if none is current.
    const Lesson* current() const;
    QStringList topics() const;
    void scrollToTopic(const QString& topic);
    /// What a card takes up, with its margins.
    QSize cardSize() const;

signals:
    void lessonChosen(const llab::Lesson& lesson);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintThumbnails();
    void sizeItems();

    std::vector<Lesson> lessons_;
    std::vector<QListWidgetItem*> items_; ///< of the lessons
    QThreadPool painters_{this};          ///< Qt3D waits for the global pool in each frame
    QFutureWatcher<QImage> thumbnails_;
    QColor paintedOn_;
};

} // namespace llab
