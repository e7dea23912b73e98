#pragma once

#include "ui/model/session.h"

#include <QToolBar>

class QLabel;
class QMenu;

namespace llab {

class TimeSlider;

/// Play, pause, step, rewind, speed, and the time slider.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    /// Its actions also go into `menu`.
    TransportBar(Session& session, QMenu& menu, QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                        const char* icon = nullptr);
    void addSpeeds(QMenu& menu);
    void goToImpact(int direction);
    void showTime();

    Session& session_;
    TimeSlider* slider_;
    QLabel* time_;
};

} // namespace llab
