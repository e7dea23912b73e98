#pragma once

#include "tests/support/simulate.h"
#include "ui/model/look.h"
#include "ui/window/main_window.h"
#include "ui/window/panes.h"
#include "ui/window/template_dialog.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace llab::testing {

/// Keeps the user's own settings out of a test program, and makes its file dialogs ones that it can drive.
class Sandbox {
public:
    Sandbox() {
        QApplication::setOrganizationName("lagrange-lab-tests");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qputenv("XDG_DATA_HOME", folder_.path().toUtf8());
        applyLook();
        QApplication::setPalette(lightPalette());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    }

private:
    QTemporaryDir folder_;
};

/// The real window, worked as a user works it.
class Driver {
public:
    explicit Driver(ScenePane::Rendering rendering = ScenePane::Rendering::Painted) : window(rendering) {
        window.resize(1366, 740);
        window.show();
        require(QTest::qWaitForWindowExposed(&window), "the window to show");
    }

    Session& session() { return window.session(); }
    const Experiment& experiment() { return session().run()->experiment(); }
    QString text() { return session().document().text(); }

    template <typename Widget>
    static Widget&
    find(const QObject& parent,
         QString name = {}) { // NOLINT(performance-unnecessary-value-param): GCC would take the result for a part of it
        auto* found = parent.findChild<Widget*>(name);
        require(found != nullptr, qPrintable(name));
        return *found;
    }

    static QAction& entryOf(QMenu& menu, const QString& text) {
        emit menu.aboutToShow();
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        require(found != actions.end(), qPrintable(text));
        return **found;
    }

    void settle() {
        const bool isSettled = QTest::qWaitFor([&] { return session().isSettled(); }, 60'000);
        require(isSettled, qPrintable("the run to settle:\n" + text()));
        for (int pass = 0; pass < 2; ++pass) // the scene follows the charts
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Paused at t = 0.
    void openText(const QString& text) {
        session().document().replace(text, {}, "test.llab");
        settle();
        session().playback().setPlaying(false);
        session().playback().seek(0);
    }
    void openLesson(const QString& name) { openText(loadText(lessonPath(name))); }

    void createFrom(const QString& title) {
        whenShown<TemplateDialog>([title](TemplateDialog& dialog) {
            auto& list = find<QListWidget>(dialog);
            list.setCurrentItem(list.findItems(title, Qt::MatchExactly).at(0));
            dialog.accept();
        });
        trigger("new");
        settle();
    }

    void trigger(const QString& action) const {
        require(find<QAction>(window, action).isEnabled(), qPrintable(action));
        find<QAction>(window, action).trigger();
    }

    void type(const QString& value, const QString& text) {
        auto& field = find<QLineEdit>(window, "field " + value);
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        settle();
    }

    void raise(const QString& dock) const { find<QDockWidget>(window, dock).raise(); }

    /// Works the next modal dialog of this class, once it is open.
    template <typename Dialog>
    void whenShown(std::function<void(Dialog&)> work) {
        auto* timer = new QTimer(&window);
        QObject::connect(timer, &QTimer::timeout, timer, [timer, work = std::move(work)] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                work(*dialog);
            }
        });
        timer->start(10);
    }

    void chooseFile(const QString& path) {
        whenShown<QFileDialog>([path](QFileDialog& dialog) {
            find<QLineEdit>(dialog, "fileNameEdit").setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    void dragInScene(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) {
        for (const auto& [type, at] : {std::pair{QEvent::MouseButtonPress, from},
                                       {QEvent::MouseMove, (from + to) / 2},
                                       {QEvent::MouseMove, to},
                                       {QEvent::MouseButtonRelease, to}}) {
            QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
            QApplication::sendEvent(window.scene().renderer().inputTarget(), &event);
        }
        settle();
    }

    /// The scene as its renderer shows it.
    QImage sceneImage() {
        QTest::qWait(300);
        QImage image;
        window.scene().renderer().capture([&](const QImage& captured) { image = captured; });
        require(QTest::qWaitFor([&] { return !image.isNull(); }, 30'000), "a frame");
        return image;
    }

    const QTemporaryDir folder;
    MainWindow window;

private:
    static void require(bool isMet, const char* what) {
        if (!isMet)
            qFatal("Waited in vain for: %s", what);
    }
};

/// The middle of the pixels that have the first colour's hue, or nothing if there are few.
inline std::optional<QPointF> centreOfBlue(const QImage& image) {
    QPointF sum;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QColor color = image.pixelColor(x, y);
                std::abs(color.hsvHue() - 202) < 8 && color.hsvSaturation() > 90) {
                sum += QPointF(x + 0.5, y + 0.5);
                ++count;
            }
        }
    }
    return count < 50 ? std::nullopt : std::optional(sum / count);
}

} // namespace llab::testing
