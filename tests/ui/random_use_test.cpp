#include "tests/ui/tests.h"

#include "tests/support/hand.h"
#include "ui/analysis/analysis_pane.h"
#include "ui/charts/chart_pane.h"
#include "ui/forms/model_pane.h"
#include "ui/window/panes.h"

#include <QPixmapCache>

#include <mutex>
#include <random>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace llab::testing {
namespace {

/// In MB, or 0 where the system does not say.
double heapInUse() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// Notes each text that the program asks to have translated, and that lupdate has not collected.
class MissingTexts : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* hint, int count) const override {
        const bool isQts = context[0] == 'Q' && context != QLatin1String("QObject");
        const bool mayBeUsers = QStringList{"Projects", "Words"}.contains(context);
        if (!isQts && !mayBeUsers && *source != 0 && QTranslator::translate(context, source, hint, count).isEmpty()) {
            const std::scoped_lock lock(mutex_);
            missing_ << QString("%1: %2").arg(context, source);
        }
        return {};
    }

    QString list() const {
        const std::scoped_lock lock(mutex_);
        return missing_.values().join("; ");
    }

private:
    mutable std::mutex mutex_;
    mutable QSet<QString> missing_;
};

/// Works the window at random, without waiting for what it has set off.
class Monkey {
public:
    Monkey(Driver& driver, unsigned seed) : driver_(driver), random_(seed) {
        QObject::connect(&dialogs_, &QTimer::timeout, [this] { answerDialog(); });
        dialogs_.start(5);
    }

    void act() {
        constexpr std::array actions{&Monkey::trigger, &Monkey::trigger,  &Monkey::trigger, &Monkey::undo,
                                     &Monkey::slide,   &Monkey::type,     &Monkey::scrub,   &Monkey::showPane,
                                     &Monkey::useMenu, &Monkey::useMouse, &Monkey::cutText, &Monkey::pressButton};
        (this->*(below(60) == 0 ? &Monkey::open : pick(actions)))();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Only what the canvas and its panel offer.
    void draw() {
        constexpr std::array actions{&Monkey::useTool,        &Monkey::useTool,        &Monkey::useTool,
                                     &Monkey::useCanvas,      &Monkey::useCanvas,      &Monkey::useCanvas,
                                     &Monkey::pressCanvasKey, &Monkey::pressCanvasKey, &Monkey::askAboutPart,
                                     &Monkey::type,           &Monkey::cutText};
        (this->*(below(25) == 0 ? &Monkey::scrub : pick(actions)))();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void open() { driver_.window.files().openLesson(pick(lessons_)); }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <typename List>
    List::value_type pick(const List& list) {
        return list[below(std::ssize(list))];
    }

    /// Null if there is none.
    template <typename Widget>
    Widget* any() {
        QList<Widget*> found = driver_.window.findChildren<Widget*>();
        found.removeIf([](const Widget* widget) { return !widget->isEnabled() || widget->visibleRegion().isEmpty(); });
        return found.isEmpty() ? nullptr : pick(found);
    }

    void answerDialog() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box != nullptr && box->button(QMessageBox::Discard) != nullptr)
            box->button(QMessageBox::Discard)->click();
        else if (dialog != nullptr && dialog->objectName() == "analysisDialog" && below(2) == 0)
            dialog->accept();
        else if (dialog != nullptr)
            dialog->close();
    }

    void trigger() {
        QList<QAction*> actions = driver_.window.findChildren<QAction*>(
            QRegularExpression("^(?!quit|manual|language|report|open|import|save)[a-z]"));
        actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
        QAction* action = pick(actions);
        if (below(5) == 0 || !(action->text().endsWith("…") || action->objectName().startsWith("colors") ||
                               action->objectName() == "present"))
            action->trigger(); // the slow ones more seldom
    }

    void undo() {
        QUndoStack& history = driver_.session().document().history();
        history.setIndex(below(3) == 0 ? history.index() + 1 : below(history.index() + 1));
    }

    void slide() {
        if (auto* slider = any<QSlider>())
            slider->setValue(slider->value() + below(101) - 50);
    }

    void type() {
        if (auto* field = any<QLineEdit>()) {
            field->selectAll();
            QTest::keyClicks(field,
                             pick(std::array{"0\r", "-1\r", "2,5\r", "x +\r", "1e9\r", "t\r", "1/0\r", "0.3\r"}));
        }
    }

    void scrub() { driver_.session().playback().seek(driver_.session().playback().horizon() * below(101) / 100); }

    void showPane() {
        if (driver_.window.isFullScreen() || !Driver::find<QDockWidget>(driver_.window, "parameters").isVisible())
            return;
        if (QDockWidget* dock = pick(driver_.window.findChildren<QDockWidget*>());
            dock->toggleViewAction()->isVisible() && !dock->objectName().isEmpty())
            driver_.window.panes().reveal(dock->objectName());
        if (auto* tree = any<QTreeWidget>(); tree != nullptr && tree->topLevelItemCount() > 0) {
            QTreeWidgetItem* top = tree->topLevelItem(below(tree->topLevelItemCount()));
            tree->setCurrentItem(top->childCount() > 0 ? top->child(below(top->childCount())) : top);
        }
    }

    /// Of those that are filled when they open.
    void useMenu() {
        QMenu* menu =
            &Driver::find<QMenu>(driver_.window, pick(std::array{"presetsMenu", "chartsMenu", "rampsMenu", "addMenu"}));
        while (menu != nullptr && menu->menuAction()->isEnabled() && menu->menuAction()->isVisible() &&
               driver_.session().isEditable()) {
            emit menu->aboutToShow();
            QAction* action = pick(menu->actions());
            menu = action->menu();
            if (menu == nullptr && action->isEnabled())
                action->trigger();
        }
    }

    /// Mostly on a part, where there is more to go wrong.
    QPointF anywhereOnCanvas() {
        const Canvas& canvas = driver_.window.canvas().canvas();
        const drawing::Draft& draft = driver_.window.board().draft();
        std::vector<Vec2> points;
        for (const KeyPath& part : driver_.window.board().selection())
            for (const drawing::Handle& handle : handlesOf(draft, part, canvas.view().aim()))
                points.push_back(handle.at);
        for (const drawing::Body& body : draft.bodies)
            points.push_back(pick(body.spots()).at);
        if (below(8) == 0 && !canvas.labels().empty())
            return pick(canvas.labels()).box.center();
        return below(3) == 0 || points.empty() ? QPointF(below(canvas.width()), below(canvas.height()))
                                               : canvas.view().pixelOf(pick(points));
    }

    void useCanvas() {
        Hand hand(driver_);
        const Qt::KeyboardModifiers keys =
            below(6) > 0 ? Qt::NoModifier : pick(std::array{Qt::ShiftModifier, Qt::ControlModifier});
        QPointF pixel = anywhereOnCanvas();
        hand.send(QEvent::MouseButtonPress, pixel, Qt::LeftButton, keys);
        for (int moves = below(3); moves > 0; --moves) {
            hand.send(QEvent::MouseMove, pixel = anywhereOnCanvas(), Qt::LeftButton, keys);
            hand.canvas.repaint();
            if (below(12) == 0)
                pressCanvasKey();
        }
        hand.send(QEvent::MouseButtonRelease, pixel, {}, keys);
    }

    void useTool() {
        const std::span<const drawing::Tool> tools = drawing::tools();
        driver_.window.board().setTool(&tools[below(std::ssize(tools))]);
        for (int tries = 0; tries < 4 && driver_.window.board().tool() != nullptr; ++tries)
            useCanvas();
    }

    void pressCanvasKey() {
        const QKeyCombination key = pick(std::array<QKeyCombination, 12>{
            Qt::Key_Escape, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Up, Qt::Key_R,
            Qt::Key_PageDown, Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_Z});
        QTest::keyClick(&driver_.window.canvas().canvas(), key.key(), key.keyboardModifiers());
    }

    void askAboutPart() {
        QMenu menu;
        driver_.window.canvas().fillPartMenu(menu);
        QAction* action = menu.isEmpty() ? nullptr : pick(menu.actions());
        if (action != nullptr && action->menu() != nullptr && action->isEnabled())
            action = pick(action->menu()->actions());
        if (action != nullptr && action->objectName() != "openPicture")
            action->trigger();
    }

    void useMouse() {
        if (driver_.window.board().isOpen())
            return below(2) == 0 ? useTool() : useCanvas();
        QList<QWidget*> views = driver_.window.findChildren<QWidget*>();
        views.removeIf(
            [](const QWidget* view) { return !view->inherits("QCustomPlot") || view->visibleRegion().isEmpty(); });
        QWidget* view = pick(views << driver_.window.scene().renderer().widget());
        const auto anywhere = [&] { return QPoint(1 + below(view->width()), 1 + below(view->height())); };
        if (!view->isVisible())
            return;
        const QPoint from = anywhere();
        const QPoint to = below(2) == 0 ? from : anywhere();
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view, &move);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to);
    }

    void cutText() {
        Document& document = driver_.session().document();
        document.edit({}, [&](QString text) { return text.remove(below(text.size() + 1), 1 + below(3)); });
        if (below(4) > 0) {
            QTest::qWait(below(10));
            document.history().undo();
        }
    }

    /// Among them are those that start and cancel an analysis, and those that close a pane.
    void pressButton() {
        if (auto* button = any<QAbstractButton>();
            button != nullptr && button->objectName() != "qt_dockwidget_floatbutton")
            button->click();
    }

    Driver& driver_;
    std::mt19937 random_;
    std::vector<Lesson> lessons_ = shippedLessons();
    QTimer dialogs_;
};

/// A hidden pane keeps the last project that it showed.
void showEveryPane(Driver& driver) {
    QStringList names;
    for (const QDockWidget* dock : driver.window.findChildren<QDockWidget*>())
        if (dock->toggleViewAction()->isVisible() && !dock->objectName().isEmpty())
            names << dock->objectName();
    for (const QString& name : names) {
        driver.window.panes().reveal(name);
        QTest::qWait(30);
    }
}

} // namespace

/// LLAB_SEED chooses other actions, and LLAB_ACTIONS more of them.
void RandomUseTest::neitherCrashesNorHangsNorGrows() {
    MissingTexts missing;
    QVERIFY(missing.load(":/translations/lagrange-lab_de.qm") && QCoreApplication::installTranslator(&missing));
    Driver driver;
    Monkey monkey(driver, qEnvironmentVariableIntValue("LLAB_SEED"));
    const auto useAndRest = [&](int actions) {
        monkey.open();
        for (int action = 0; action < actions; ++action)
            monkey.act();
        for (const char* toggle : {"present", "ghost", "endless"})
            Driver::find<QAction>(driver.window, toggle).setChecked(false);
        driver.openLesson("damping");
        driver.trigger("startPage"); // it paints its thumbnails when it is first seen, and keeps them
        for (QThreadPool* painters : driver.window.findChildren<QThreadPool*>())
            painters->waitForDone();
        driver.trigger("startPage");
        showEveryPane(driver);
        driver.trigger("resetLayout");
        driver.trigger("editModel");
        driver.trigger("findAnything"); // it fills every menu that waits to be opened
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(300);
        QPixmapCache::clear(); // Qt lets it fill up to 10 MB, which is no leak
        std::map<QString, int> widgets;
        for (const QWidget* widget : QApplication::allWidgets())
            if (qobject_cast<QTabBar*>(widget->parent()) == nullptr) // Qt pools the docks' tab bars: each counts once
                ++widgets[widget->metaObject()->className()];
        return std::pair{heapInUse(), widgets};
    };
    auto [heapBefore, widgetsBefore] = useAndRest(700); // fonts and the like are cached by then
    auto [heapAfter, widgetsAfter] =
        useAndRest(qEnvironmentVariableIsSet("LLAB_ACTIONS") ? qEnvironmentVariableIntValue("LLAB_ACTIONS") : 2000);
    // What the last actions happened to leave on show comes and goes. A leak stays, and so is in the least of several.
    for (int look = 0; look < 4; ++look) {
        auto [heap, widgets] = useAndRest(40);
        heapAfter = std::min(heapAfter, heap);
        for (auto& [kind, count] : widgetsAfter)
            count = std::min(count, widgets[kind]);
    }
    qInfo("The heap went from %.1f to %.1f MB.", heapBefore, heapAfter);
    QVERIFY(heapAfter < heapBefore + 15);
    for (const auto& [kind, count] : widgetsAfter)
        QVERIFY2(count <= widgetsBefore[kind] + 12,
                 qPrintable(QString("%1: from %2 to %3").arg(kind).arg(widgetsBefore[kind]).arg(count)));
    QCOMPARE(missing.list(), "");
    QCOMPARE(driver.experiment().project->title, "Damping");
    Driver::find<QAction>(driver.window, "colors ").trigger();
    QVERIFY(driver.window.close());
}

void RandomUseTest::anyDrawingUndoes() {
    Driver driver;
    Monkey monkey(driver, qEnvironmentVariableIntValue("LLAB_SEED"));
    for (int drawings = 0; drawings < 6; ++drawings) {
        Hand(driver).startDrawing();
        const QString first = driver.text();
        for (int action = 0; action < 60; ++action)
            monkey.draw();
        QUndoStack& history = driver.session().document().history();
        QVERIFY(history.count() > 0);
        history.setIndex(0);
        QCOMPARE(driver.text(), first);
    }
}

} // namespace llab::testing
