#pragma once

#include "ui/model/session.h"

#include <QToolBar>

class QMenu;

namespace llab {

class ScenePane;

/// What can be shown in the scene or laid on it, and where it is watched from. Each is an edit of the project.
class SceneBar : public QToolBar {
    Q_OBJECT

public:
    /// The same commands go into `menu`.
    SceneBar(Session& session, const ScenePane& scene, QMenu& menu);

protected:
    void changeEvent(QEvent* event) override;

private:
    QAction* addToggle(QMenu& menu, const char* name, const QString& text, bool hasButton);
    void addFlag(QMenu& menu, const char* key, const QString& text, bool SceneSettings::*flag, bool hasButton = true);
    void addTool(QMenu& menu, const char* kind, const QString& text);
    QString withTool(QString text, const char* kind) const;
    void fillWatchMenu(QMenu& menu);
    void follow();

    Session& session_;
    const ScenePane& scene_;
    std::vector<std::pair<QAction*, std::function<bool(const Project&)>>> toggles_;
    QMenu* watching_ = nullptr;
};

} // namespace llab
