#pragma once

#include "tests/support/hand.h"

#include <QtWidgets>

namespace llab::testing {

/// A window with a new drawing.
class Studio : public Driver {
public:
    Studio() { hand.startDrawing(); }
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() {
        if (QTest::currentTestFailed())
            qInfo("%s\n%s", qPrintable(text()), qPrintable(problem()));
    }

    /// An error, or a warning of the start.
    QString problem() {
        for (const Diagnostic& problem : session().problems())
            if (problem.severity == Severity::Error || !experiment().warnings.empty())
                return problem.message;
        return {};
    }

    /// A result of the drawing as it stands, over a run of `duration`.
    double result(const QString& formula, double duration = 0.1) {
        const QString asked =
            withValue(withValue(without(text(), {"results"}), {"results", "asked"}, stringLiteral(formula)),
                      {"run", "duration"}, brief(duration));
        return runToEnd(buildExperiment(readProject(asked)), [](double) { return true; })
            .value()
            .results.at(0)
            .values.at(0);
    }

    bool isTidy() {
        return text().count('\n') < 60 && problem().isEmpty() && !text().contains(QRegularExpression(R"(\.\d{4})"));
    }

    /// Asks it of the selection.
    double found(const QString& finding) {
        hand.ask({"Find…", finding});
        return session().run()->conclusion().value().results.at(0).values.back();
    }

    QString freedom() {
        auto& label = find<QLabel>(window, "freedom");
        QTest::qWait(20);
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
        return label.text();
    }

    Hand hand{*this};
};

/// At 30°, with its foot at (−2, 0).
inline void drawSlopeAndPulley(Hand& hand) {
    const Vec2 up = drawing::wayOf(30 * drawing::degree);
    const Vec2 top = Vec2{-2, 0} + 4 * up;
    const Vec2 block = Vec2{-2, 0} + 1.5 * up + 0.2 * up.left();
    hand.draw("slope", {{-2, 0}, top});
    hand.draw("block", {block});
    hand.draw("pulley", {top});
    hand.draw("block", {{2.1, 1.3}});
    hand.draw("rope", {block, top + Vec2{0.2, 0.6}, top + Vec2{0.8, 0.2}, {2.1, 1.3}});
}

} // namespace llab::testing
