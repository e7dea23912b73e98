#include "ui/window/transport_bar.h"

#include "ui/model/look.h"
#include "ui/model/theme.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QStyleOptionSlider>

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <cmath>

namespace llab {
namespace {

constexpr int sliderSteps = 100'000;

} // namespace

/// Marks the events under its groove.
class TimeSlider : public QSlider {
public:
    explicit TimeSlider(Session& session) : QSlider(Qt::Horizontal), session_(session) {
        setRange(0, sliderSteps);
        setSingleStep(sliderSteps / 200);
        setPageStep(sliderSteps / 10);
        setMinimumHeight(26);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (session_.run() && session_.isEditable()) { // or it is the run of the last project
            const std::vector<Event>& events = session_.run()->events();
            const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
            const double pixelsPerSecond = (width() - handle) / session_.playback().horizon();
            QPainter painter(this);
            painter.setPen(Theme::of(*this).named("red"));
            for (auto next = events.begin(); next != events.end();) { // one mark for each pixel
                const double x = std::floor(next->time * pixelsPerSecond);
                painter.drawLine(QPointF(handle / 2.0 + x, height() - 7), QPointF(handle / 2.0 + x, height() - 1));
                next = std::ranges::lower_bound(next + 1, events.end(), (x + 1) / pixelsPerSecond, {}, &Event::time);
            }
        }
        QSlider::paintEvent(event);
    }

private:
    Session& session_;
};

namespace {

/// Space plays, except on a button that the keyboard has led to.
class SpaceForButtons : public QObject {
public:
    explicit SpaceForButtons(QObject* parent) : QObject(parent) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before, QWidget* now) {
            if (before != nullptr)
                before->removeEventFilter(this);
            if (qobject_cast<QAbstractButton*>(now) != nullptr && QApplication::mouseButtons() == Qt::NoButton &&
                now->window()->testAttribute(Qt::WA_KeyboardFocusChange))
                now->installEventFilter(this);
        });
    }

    bool eventFilter(QObject* /*button*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
            event->accept();
        return false;
    }
};

} // namespace

TransportBar::TransportBar(Session& session, QMenu& menu, QWidget* parent)
    : QToolBar(tr("Playback"), parent), session_(session), slider_(new TimeSlider(session)), time_(new QLabel) {
    setObjectName("playback");
    setMovable(false);
    new SpaceForButtons(this);
    Playback& playback = session.playback();
    connect(addCommand(menu, "rewind", tr("&Rewind"), Qt::Key_Home, "rewind"), &QAction::triggered, this,
            [&playback] { playback.seek(0); });
    connect(addCommand(menu, "stepBack", tr("Step &Back"), Qt::Key_Comma, "back"), &QAction::triggered, this,
            [&playback] { playback.step(-1); });
    QAction* play = addCommand(menu, "play", tr("&Play"), Qt::Key_Space, "play");
    connect(play, &QAction::triggered, this, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    connect(&playback, &Playback::playingChanged, this, [this, play](bool playing) {
        play->setText(playing ? tr("&Pause") : tr("&Play"));
        play->setData(playing ? "pause" : "play");
        restyle();
    });
    connect(addCommand(menu, "step", tr("Step &Forward"), Qt::Key_Period, "forward"), &QAction::triggered, this,
            [&playback] { playback.step(1); });
    menu.addSeparator();
    QAction* nextImpact = addCommand(menu, "nextImpact", tr("&Next Impact"), Qt::Key_N, "impact");
    QAction* previousImpact = addCommand(menu, "previousImpact", tr("Previous &Impact"), Qt::SHIFT | Qt::Key_N);
    connect(nextImpact, &QAction::triggered, this, [this] { goToImpact(1); });
    connect(previousImpact, &QAction::triggered, this, [this] { goToImpact(-1); });
    menu.addSeparator();

    slider_->setObjectName("timeSlider");
    slider_->setAccessibleName(tr("Time"));
    addWidget(slider_);
    time_->setIndent(8);
    addWidget(time_);
    addSpeeds(menu);
    QAction* endless = addCommand(menu, "endless", tr("&Go On Past the Duration"), Qt::Key_G, "endless");
    endless->setCheckable(true);
    connect(endless, &QAction::toggled, &playback, &Playback::setEndless);
    connect(&session.document(), &Document::replaced, endless, [endless] { endless->setChecked(false); });
    QAction* stop = addCommand(menu, "stop", tr("&Stop Computing"), Qt::Key_Escape, "stop");
    connect(stop, &QAction::triggered, &session, &Session::stop);
    connect(&session, &Session::statusChanged, slider_, qOverload<>(&QWidget::update));

    connect(slider_, &QSlider::valueChanged, this,
            [&playback](int value) { playback.seek(playback.horizon() * value / sliderSteps); });
    connect(slider_, &QSlider::sliderPressed, this, [&playback] { playback.setPlaying(false); });
    connect(&playback, &Playback::timeChanged, this, &TransportBar::showTime);
    connect(&session, &Session::rowsAdded, this, [=, this] {
        stop->setEnabled(session_.isComputing());
        for (QAction* action : {nextImpact, previousImpact})
            action->setEnabled(!session_.run()->events().empty());
        slider_->update();
        showTime();
    });
    restyle();
}

void TransportBar::restyle() {
    restyleGlyphs(*this);
    time_->setFixedWidth(fontMetrics().horizontalAdvance("  t = 8.88888e-88 s"));
}

void TransportBar::changeEvent(QEvent* event) {
    QToolBar::changeEvent(event);
    if (changesLook(*event))
        restyle();
}

QAction* TransportBar::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                  const char* icon) {
    QAction* action = menu.addAction(text, key);
    action->setObjectName(name);
    action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    if (icon != nullptr) {
        action->setData(icon);
        action->setIconVisibleInMenu(false);
        addAction(action);
    }
    return action;
}

void TransportBar::addSpeeds(QMenu& menu) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Speed"));
    box->setToolTip(tr("Speed, against the one that the project sets"));
    QMenu* speeds = menu.addMenu(tr("Sp&eed"));
    auto* group = new QActionGroup(speeds);
    for (const double rate : {0.02, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0, 100.0}) {
        const QString label = brief(rate) + "×";
        group->addAction(speeds->addAction(label, this, [box, index = box->count()] { box->setCurrentIndex(index); }))
            ->setCheckable(true);
        box->addItem(label, rate);
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, group](int index) {
        group->actions().at(index)->setChecked(true);
        session_.playback().setRate(box->currentData().toDouble());
    });
    box->setCurrentText("1×");
    connect(&session_.document(), &Document::replaced, box, [box] { box->setCurrentText("1×"); });
    addWidget(box);
}

void TransportBar::goToImpact(int direction) {
    if (!session_.run())
        return;
    Playback& playback = session_.playback();
    const auto isWanted = [&](const Event& event) {
        return (event.kind == Event::Kind::Impact || event.kind == Event::Kind::Trigger) &&
               (event.time - playback.time()) * direction > 0;
    };
    const auto goToFirst = [&](const auto& begin, const auto& end) {
        if (const auto found = std::find_if(begin, end, isWanted); found != end)
            playback.seek(found->time);
    };
    const std::vector<Event>& events = session_.run()->events();
    playback.setPlaying(false);
    if (direction > 0)
        goToFirst(events.begin(), events.end());
    else
        goToFirst(events.rbegin(), events.rend());
}

void TransportBar::showTime() {
    if (!session_.run())
        return;
    const Playback& playback = session_.playback();
    const double sample = session_.run()->experiment().sample;
    const bool isEveryday = sample >= 1e-5 && playback.horizon() < 1e6;
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(sample))) + 1, 1, 6);
    time_->setText(tr("t = %1 s")
                       .arg(isEveryday ? QString::number(playback.time(), 'f', decimals)
                                       : QString::number(playback.time(), 'e', 4)));
    const QSignalBlocker quiet(slider_);
    if (!slider_->isSliderDown())
        slider_->setValue(qRound(playback.time() / playback.horizon() * sliderSteps));
}

} // namespace llab
