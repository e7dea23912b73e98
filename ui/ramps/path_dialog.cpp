#include "ui/ramps/path_dialog.h"

#include "core/formula/typed.h"
#include "core/project/reader.h"
#include "core/project/schema.h"
#include "core/ramps/race.h"
#include "ui/editor/value_row.h"
#include "ui/model/edits.h"
#include "ui/model/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace llab {

PathDialog::PathDialog(Session& session, int index, QWidget* parent)
    : QDialog(parent), session_(session), experiment_(session.run()->sharedExperiment()), index_(index),
      form_(new QFormLayout(this)), name_(new QLineEdit(QString("Path %1").arg(index + 1))), kind_(new QComboBox),
      x_(new QLineEdit), y_(new QLineEdit("y_B + (y_A - y_B) ((x - x_B)/(x_A - x_B))^2")), release_(new QLineEdit("0")),
      hint_(new QLabel), problem_(new QLabel) {
    setWindowTitle(tr("Path"));
    kind_->addItems({tr("Line"), tr("Circle"), tr("Cycloid"), tr("Formula"), tr("Spline"), tr("Fastest")});
    kind_->setCurrentIndex(static_cast<int>(PathKind::Spline));
    if (const std::vector<RampPath>& paths = experiment_->project->ramps->paths; index < std::ssize(paths)) {
        const RampPath& path = paths[index];
        name_->setText(path.name);
        kind_->setCurrentIndex(static_cast<int>(path.kind));
        x_->setText(path.x.text);
        y_->setText(path.y ? path.y.text : y_->text());
        release_->setText(path.release.text);
    }
    for (const auto& [label, key, field] : {std::tuple<QString, const char*, QWidget*>{tr("&Name"), "name", name_},
                                            {tr("&Kind"), "kind", kind_},
                                            {"&x", "x", x_},
                                            {"&y", "y", y_},
                                            {tr("&Release"), "release", release_}}) {
        field->setObjectName(key);
        field->setToolTip(helpFor(Section::Path, key));
        form_->addRow(label, field);
    }
    x_->setPlaceholderText(tr("empty if y is a formula of x"));
    setTextColor(*problem_, Theme::of(*problem_).alarm(Severity::Error));
    for (QLabel* label : {hint_, problem_}) {
        label->setWordWrap(true);
        label->setTextFormat(Qt::PlainText);
        label->setMinimumSize(440, 2 * fontMetrics().height());
        form_->addRow(label);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &PathDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(kind_, &QComboBox::currentIndexChanged, this, &PathDialog::showKind);
    showKind();
}

void PathDialog::showKind() {
    const std::array hints{tr("Straight from A to B."),
                           tr("The arc that leaves A vertically."),
                           tr("The arc with its cusp at A."),
                           tr("y as a formula of x, or both as formulas of u from 0 to 1. It must meet both ends, "
                              "which are x_A, y_A and x_B, y_B."),
                           tr("A smooth curve through points that you drag. The right button adds and removes them."),
                           tr("Found by numerical optimisation, friction included.")};
    hint_->setText(hints.at(kind_->currentIndex()));
    for (QWidget* field : {x_, y_})
        form_->setRowVisible(field, kind_->currentIndex() == static_cast<int>(PathKind::Formula));
}

Literals PathDialog::literals() const {
    const auto kind = static_cast<PathKind>(kind_->currentIndex());
    Literals literals{{"name", stringLiteral(name_->text().trimmed())},
                      {"kind", stringLiteral(pathNames()[kind_->currentIndex()])}};
    for (const QLineEdit* field : {x_, y_, release_}) {
        const QString typed = field->text().trimmed();
        if (keysOf(kind).contains(field->objectName()) && !typed.isEmpty() && (field != release_ || typed != "0"))
            literals.emplace_back(field->objectName(), formulaLiteral(formulaFromField(typed)));
    }
    if (kind != PathKind::Spline)
        return literals;
    const std::vector<RampPath>& paths = experiment_->project->ramps->paths;
    QStringList points = index_ < std::ssize(paths) ? pointLiterals(paths[index_].points) : QStringList();
    const Ends& ends = experiment_->race->ends;
    for (int third = 1; third <= 2 && points.size() == third - 1; ++third) { // a sag to begin with
        const Vec2 chord = ends.end - ends.start;
        const Vec2 at = ends.start + third / 3.0 * chord - Vec2{0, 0.12 * chord.length()};
        if (index_ == std::ssize(paths) || paths[index_].kind != PathKind::Spline)
            points << listLiteral({brief(at.x, 3), brief(at.y, 3)});
    }
    literals.emplace_back("points", listLiteral(points));
    return literals;
}

void PathDialog::accept() {
    try {
        const bool isNew = index_ == std::ssize(experiment_->project->ramps->paths);
        const QString& old = session_.document().text();
        QString text = isNew ? withItem(old, KeyPath{"ramps", "paths"}, literals())
                             : withEntries(old, {"ramps", {"paths"}, index_}, keysOf(Section::Path), literals());
        buildExperiment(readProject(text, session_.document().rows()));
        session_.document().edit(isNew ? tr("Add a path") : tr("Change a path"), [&](const QString&) { return text; });
        QDialog::accept();
    } catch (const Fault& fault) {
        problem_->setText(fault.diagnostic().message);
    }
}

} // namespace llab
