#pragma once

#include "ui/window/lessons.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace llab {

class Gallery;

/// The gallery with its search, and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `actions` gets a button.
    StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void lessonChosen(const llab::Lesson& lesson);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* search_;
    Gallery* gallery_;
    QListWidget* recent_;
};

} // namespace llab
