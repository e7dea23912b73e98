#pragma once

#include "ui/window/lessons.h"

#include <QFutureWatcher>
#include <QListWidget>

namespace llab {

/// The lessons as pictures, under their topics.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);
    ~Gallery() override;

    /// Shows those whose topic, title or notes have all of these words, and makes the first current. Gives their
    /// number.
    int search(const QString& words);
    void openCurrent();

signals:
    void lessonChosen(const llab::Lesson& lesson);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintThumbnails();
    void sizeItems();

    std::vector<Lesson> lessons_;
    std::vector<QListWidgetItem*> items_; ///< of the lessons
    QFutureWatcher<QImage> thumbnails_;
    QColor paintedOn_;
};

} // namespace llab
