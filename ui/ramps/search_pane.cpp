#include "ui/ramps/search_pane.h"

#include "core/formula/names.h"
#include "ui/editor/value_row.h"
#include "ui/model/edits.h"
#include "ui/ramps/path_plot.h"

namespace llab {

std::vector<QStringList> iterateRows(const RootSearch& search) {
    std::vector<QStringList> rows{{SearchPane::tr("step"), "a (m)", "t_f", SearchPane::tr("miss (m)")}};
    for (const RootSearch::Iterate& iterate : search.iterates)
        rows.push_back({QString::number(rows.size() - 1), brief(iterate.arc.radius, 7), brief(iterate.arc.sweep, 7),
                        displayedNumber(brief(iterate.miss, 2))});
    return rows;
}

SearchPane::SearchPane(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), verdict_(new QLabel), table_(new QTableWidget(0, 4)), plot_(new PathPlot) {
    auto* fields = new QVBoxLayout;
    fields->setSpacing(0);
    guess_ = {new ValueRow(session.document(), "guess a", this), new ValueRow(session.document(), "guess t_f", this)};
    for (ValueRow* row : guess_)
        fields->addWidget(row);
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    table_->setAccessibleName(tr("Iterates"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 2, 0, 2);
    layout->addLayout(fields, 0, 0);
    layout->addWidget(verdict_, 1, 0);
    layout->addWidget(table_, 2, 0);
    layout->addWidget(plot_, 0, 1, 3, 1);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    connect(&session, &Session::curvesShown, this, &SearchPane::refresh);
}

void SearchPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SearchPane::refresh() {
    if (!isVisible() || !session_.run() || !session_.run()->experiment().race)
        return;
    const Experiment& experiment = session_.run()->experiment();
    const PointFormula& guess = experiment.project->ramps->guess;
    for (const int i : {0, 1}) {
        const auto write = [guess, i](const QString& text, const QString& literal) {
            QStringList both{formulaLiteral(guess[0].text), formulaLiteral(guess[1].text)};
            both[i] = literal;
            return withValue(text, {"ramps", "guess"}, listLiteral(both));
        };
        guess_.at(i)->setValue({.name = i == 0 ? "a" : "t_f",
                                .label = i == 0 ? "a" : "t_f",
                                .about = tr("first guess"),
                                .unit = i == 0 ? "m" : "rad",
                                .formula = guess.at(i),
                                .value = experiment.constant(guess.at(i)),
                                .write = write});
    }
    const std::optional<RootSearch>& search = experiment.race->search;
    verdict_->setText(search ? search->verdict : tr("This race has no cycloid, and so no constants to find."));
    const std::vector<QStringList> rows = iterateRows(search.value_or(RootSearch{}));
    table_->setHorizontalHeaderLabels(rows[0]);
    table_->setRowCount(static_cast<int>(rows.size()) - 1);
    for (int row = 0; row < table_->rowCount(); ++row)
        for (int column = 0; column < table_->columnCount(); ++column)
            table_->setItem(row, column, new QTableWidgetItem(rows[row + 1][column]));
    plot_->showSearch(*experiment.race, Theme::of(*this));
    plot_->replot();
}

} // namespace llab
