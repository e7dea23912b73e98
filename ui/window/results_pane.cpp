#include "ui/window/results_pane.h"

#include "ui/charts/bars.h"
#include "ui/model/theme.h"
#include "ui/ramps/figures.h"
#include "ui/tables/result_table.h"

#include <QHBoxLayout>
#include <QHeaderView>

namespace llab {

ResultsPane::ResultsPane(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), table_(new TablePane(session, new ResultTable(session, nullptr))),
      bars_(new Bars) {
    table_->setAccessibleName(tr("Results"));
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setWordWrap(false);
    bars_->setAccessibleName(tr("Times"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(table_, 18);
    layout->addWidget(bars_, 7);
    later_.setSingleShot(true);
    later_.setInterval(60); // Qt Charts is too slow for every move of a drag
    connect(&later_, &QTimer::timeout, this, &ResultsPane::showBars);
    connect(&session, &Session::runChanged, this, [this] {
        bars_->setVisible(session_.run()->experiment().race != nullptr);
        if (!later_.isActive())
            later_.start();
    });
}

void ResultsPane::showEvent(QShowEvent* /*event*/) {
    later_.start();
}

void ResultsPane::changeEvent(QEvent* event) {
    if (changesLook(*event))
        later_.start();
}

void ResultsPane::showBars() {
    if (isVisible() && session_.run() && session_.run()->experiment().race)
        showTimes(*bars_, *session_.run()->experiment().race, Theme::of(*this));
}

} // namespace llab
