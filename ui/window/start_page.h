#pragma once

#include "ui/window/lessons.h"

#include <QFutureWatcher>
#include <QImage>
#include <QWidget>

class QListWidget;

namespace llab {

/// The lessons as pictures, and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `actions` gets a button.
    StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);
    ~StartPage() override;

    const std::vector<Lesson>& lessons() const { return lessons_; }
    void setRecentFiles(const QStringList& paths);

signals:
    void lessonChosen(const llab::Lesson& lesson);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<Lesson> lessons_;
    QListWidget* gallery_;
    QListWidget* recent_;
    QFutureWatcher<QImage> thumbnails_;
    bool hasThumbnails_ = false;
};

} // namespace llab
