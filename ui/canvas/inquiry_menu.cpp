#include "ui/canvas/inquiry_menu.h"

#include "core/drawing/inquiries.h"
#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "ui/canvas/canvas_pane.h"
#include "ui/model/edits.h"

#include <QMenu>

namespace llab {

void addInquiries(QMenu& menu, Board& board) {
    if (board.selection().size() != 1 || board.draft().partAt(board.selection()[0]) == nullptr)
        return;
    const drawing::Draft& draft = board.draft();
    const KeyPath part = board.selection()[0];
    const QString name = draft.partAt(part)->name;
    const std::shared_ptr<const Trajectory> run = board.run();
    QMenu* plots = menu.addMenu(CanvasPane::tr("&Plot"));
    for (const drawing::Inquiry& plot : plotsOf(draft, part)) {
        plots->addAction(plot.label, &board, [=, &board] {
            Chart chart{.name = name + ": " + plot.label, .x = parseFormula("t"), .unit = plot.unit};
            for (const QString& formula : plot.formulas)
                chart.y.push_back(parseFormula(formula));
            // The guessed charts give way to the first that is asked for.
            board.apply(CanvasPane::tr("Add a chart"), [&](const drawing::Draft& now) {
                return withItem(now.text, {"charts"}, chartLiterals(chart));
            });
            emit board.paneWanted("chart");
        });
    }
    plots->setEnabled(!plots->isEmpty() && run && run->experiment().project->charts.size() < limits::charts);
    QMenu* findings = menu.addMenu(CanvasPane::tr("&Find…"));
    for (const drawing::Inquiry& finding : findingsOf(draft, part)) {
        findings->addAction(asMenuText(finding.label), &board, [=, &board] {
            board.apply(CanvasPane::tr("Add a result"), [&](const drawing::Draft& now) {
                return withResult(finding.needs.isEmpty() ? now.text : finding.needs,
                                  QString(finding.name).replace(QRegularExpression(R"(\W+)"), "_"), {},
                                  finding.formulas[0], finding.unit);
            });
            emit board.paneWanted("results");
        });
    }
    const std::shared_ptr<const Trajectory> last = board.session().run();
    const bool isSecret = last && last->experiment().project->homework.hides(ClassSettings::Secret::Results);
    findings->setEnabled(!findings->isEmpty() && !isSecret);
    const int index = draft.bodyAt(part);
    if (index < 0 || !draft.bodies[index].hasMass)
        return;
    if (draft.bodies[index].isRound() && !draft.bodies[index].restsOn.isEmpty())
        menu.addAction(CanvasPane::tr("Let It &Roll"), &board, [=, &board] {
            board.apply(CanvasPane::tr("Let it roll"),
                        [&](const drawing::Draft& now) { return withRolling(now, part); });
        });
    QAction* trace = menu.addAction(CanvasPane::tr("&Trace Its Path"), &board, [=, &board](bool traces) {
        board.apply(CanvasPane::tr("Trace a path"),
                    [&](const drawing::Draft& now) { return withTrace(now, name, traces); });
    });
    trace->setCheckable(true);
    trace->setChecked(isTraced(draft, name));
    menu.addAction(CanvasPane::tr("Free-&Body Diagram"), &board, [=, &board] { emit board.freeBodyWanted(name); })
        ->setEnabled(run != nullptr);
}

} // namespace llab
