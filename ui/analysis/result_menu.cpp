#include "ui/analysis/result_menu.h"

#include "core/editing/outline.h"
#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "core/numerics/tolerances.h"
#include "core/project/reader.h"
#include "core/readings/peaks.h"
#include "ui/editor/formula_field.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace llab {
namespace {

QString unitOf(const Experiment& experiment, const QString& quantity) {
    const int column = indexOf(experiment.columns.list, spelledOut(quantity));
    return column < 0 ? QString() : experiment.columns.list[column].unit;
}

/// Whether a column turns, but not often enough to give a period.
bool showsOneSwing(const Trajectory& run, const QString& quantity) {
    const Experiment& experiment = run.experiment();
    const int column = indexOf(experiment.columns.list, quantity);
    if (column < 0 || experiment.project->run.until || !run.conclusion() || run.startTime() > 0)
        return false;
    Gauge gauge(experiment.columns.probe, experiment.members, 0);
    Peaks maxima;
    Peaks minima;
    for (int r = 0; r < run.rowCount() && run.row(r)[0] <= experiment.duration && maxima.count() < 2; ++r) {
        const double value = gauge.read(run.row(r))[column];
        maxima.take(run.row(r)[0], value, tolerance::unseen * std::abs(value));
        minima.take(run.row(r)[0], -value, tolerance::unseen * std::abs(value));
    }
    return maxima.count() < 2 && maxima.count() + minima.count() > 0;
}

} // namespace

void addResult(Session& session, const QString& function, const Column& quantity) {
    QString unit = function == "period" ? "s" : quantity.unit;
    if (function == "integral" && !unit.isEmpty())
        unit = unit.endsWith("/s") ? unit.chopped(2) : unit + " s";
    const bool needsLonger = function == "period" && showsOneSwing(*session.run(), quantity.name);
    const double longer = 3 * session.run()->experiment().duration;
    if (needsLonger)
        emit session.noticed(ConditionDialog::tr("The run now lasts %1 s, since a period needs more than one swing.")
                                 .arg(brief(longer)));
    session.document().edit(ConditionDialog::tr("Add a result"), [&](const QString& text) {
        return withResult(needsLonger ? withValue(text, {"run", "duration"}, brief(longer)) : text, function,
                          quantity.name, function + '(' + quantity.name + ')', unit);
    });
}

void fillResultMenu(QMenu& menu, Session& session, QWidget* parent) {
    constexpr std::size_t mostOffered = 30;
    std::vector<Column> columns = session.run()->experiment().columns.list;
    for (const PartBody& body :
         session.run()->experiment().project->bodies) // its angle is 0, and not that of its swing
        if (body.kind == PartBody::Kind::Particle)
            std::erase_if(columns, [&](const Column& column) { return column.name.startsWith(body.name + ".angle"); });
    for (const auto& [function, label] : {std::pair{"period", ConditionDialog::tr("&Period of")},
                                          {"highest", ConditionDialog::tr("&Highest Value of")},
                                          {"lowest", ConditionDialog::tr("&Lowest Value of")},
                                          {"mean", ConditionDialog::tr("&Mean of")},
                                          {"initial", ConditionDialog::tr("&Start Value of")},
                                          {"final", ConditionDialog::tr("&Final Value of")},
                                          {"integral", ConditionDialog::tr("&Integral over Time of")}}) {
        QMenu* quantities = menu.addMenu(label);
        quantities->setObjectName(function);
        for (const Column& column : std::span(columns).first(std::min(columns.size(), mostOffered)))
            quantities->addAction(displayed(column.place.line > 0 ? column.name : localisedWord(column.name)), parent,
                                  [&session, function = function, column] { addResult(session, function, column); });
    }
    menu.addSeparator();
    using enum ConditionDialog::Asked;
    for (const auto& [asked, label] : {std::pair{Time, ConditionDialog::tr("&Time When…")},
                                       {Value, ConditionDialog::tr("&Value When…")},
                                       {Count, ConditionDialog::tr("How &Often…")}})
        menu.addAction(label, parent,
                       [&session, asked = asked, parent] { ConditionDialog(session, asked, parent).exec(); });
}

ConditionDialog::ConditionDialog(Session& session, Asked asked, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Add a Result"));
    const auto experiment = session.run()->sharedExperiment();
    const QString first = experiment->columns.list.at(0).name;
    auto* quantity = new FormulaField(Grammar::Formula, "quantity", {{}});
    auto* condition = new FormulaField(Grammar::Condition, "condition", {{}});
    auto* turn = new QSpinBox;
    turn->setObjectName("turn");
    turn->setRange(1, 1'000'000);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("The value of"), quantity);
    form->addRow(QStringList{tr("The time when"), tr("at the instant when"), tr("How often")}[static_cast<int>(asked)],
                 condition);
    form->addRow(tr("Which time (1 is the first)"), turn);
    auto* mistake = new QLabel;
    mistake->setTextFormat(Qt::PlainText);
    mistake->setWordWrap(true);
    form->addRow(mistake);
    form->addRow(buttons);
    form->setRowVisible(quantity, asked == Asked::Value);
    form->setRowVisible(turn, asked != Asked::Count);
    resize(32 * fontMetrics().height(), 0);

    quantity->setTexts({first + '\''});
    condition->setTexts({first + " < 0"});
    for (FormulaField* field : {quantity, condition}) {
        field->setNames(vocabularyOf(outlineOf(session.runText())), false);
        connect(field, &FormulaField::edited, this, [=] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(quantity->isSound() && condition->isSound());
        });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &session] {
        const QString of = withDecimalPoints(quantity->texts()[0]);
        const QString test = withDecimalPoints(condition->texts()[0]);
        const QString when = turn->value() > 1 ? test + ", " + QString::number(turn->value()) : test;
        const auto adding = [&](const QString& text) {
            if (asked == Asked::Value)
                return withResult(text, "value", of, "at(" + of + ", " + when + ')', unitOf(*experiment, of));
            return asked == Asked::Time ? withResult(text, "time", {}, "when(" + when + ')', "s")
                                        : withResult(text, "times", {}, "count(" + test + ')', {});
        };
        try {
            buildExperiment(readProject(adding(session.runText())), {}, experiment.get());
        } catch (const Fault& fault) {
            return mistake->setText(fault.diagnostic().message);
        }
        session.document().edit(tr("Add a result"), adding);
        accept();
    });
}

} // namespace llab
