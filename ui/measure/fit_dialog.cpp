#include "ui/measure/fit_dialog.h"

#include "core/formula/names.h"
#include "ui/editor/formula_field.h"
#include "ui/measure/storing.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace llab {
namespace {

enum FitColumn { Name, Guess, Found, Unit, Meaning };

} // namespace

FitDialog::FitDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), experiment_(session.run()->sharedExperiment()),
      values_(settableValues(*experiment_, 0)), list_(new QTreeWidget), residual_(new QLabel),
      message_(makeMessageLabel()) {
    setWindowTitle(tr("Fit to the Measurements"));
    const Project& project = *experiment_->project;
    auto* lead = new QLabel(tr("Tick the values to be found from “%1”. Their present values are the first guesses.")
                                .arg(namesOf(project.measurements).join("”, “")));
    for (QLabel* label : {lead, residual_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    message_->setObjectName("message");
    list_->setAccessibleName(tr("Values"));
    list_->setRootIsDecorated(false);
    list_->header()->setMinimumSectionSize(5 * fontMetrics().height());
    list_->setHeaderLabels({tr("Free"), tr("Now"), tr("Fitted"), tr("Unit"), tr("Meaning")});
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (std::size_t i = 0; const EditableValue& value : values_) {
        const bool isParameter = i++ < project.parameters.size();
        const QString start = value.name.endsWith('\'') ? tr("rate at the start") : tr("at the start");
        (new QTreeWidgetItem(list_, {value.label,
                                     brief(value.value),
                                     {},
                                     displayedUnit(value.unit),
                                     isParameter ? localised(value.about) : start}))
            ->setCheckState(Name,
                            project.fit && indexOf(project.fit->values, value.name) >= 0 ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("&Fit"), QDialogButtonBox::ActionRole);
    start_->setObjectName("fit");
    apply_ = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("apply");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{lead, list_, residual_, message_, buttons})
        layout->addWidget(part);
    resize(620, 400);

    connect(list_, &QTreeWidget::itemChanged, this, &FitDialog::forget);
    connect(start_, &QPushButton::clicked, this, &FitDialog::fit);
    connect(buttons, &QDialogButtonBox::accepted, this, &FitDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    forget();
}

std::vector<Named> FitDialog::ticked() const {
    std::vector<Named> free;
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        if (list_->topLevelItem(row)->checkState(Name) == Qt::Checked)
            free.push_back({values_[row].name});
    return free;
}

void FitDialog::forget() {
    fit_.reset();
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        list_->topLevelItem(row)->setText(Found, {});
    residual_->clear();
    showMessage(*message_, std::nullopt);
    apply_->setEnabled(false);
    start_->setEnabled(!ticked().empty());
    start_->setDefault(true);
}

void FitDialog::fit() {
    forget();
    try {
        std::optional<Fit> found;
        runInBackground(this, tr("Fitting…"), [&, free = ticked()](const Progress& progress) {
            found = fitTo(*experiment_, matchesOf(*experiment_->project), free, progress);
        });
        if (found)
            showFit(*found);
    } catch (const Fault& fault) {
        showMessage(*message_, fault.diagnostic());
    }
}

void FitDialog::showFit(const Fit& fit) {
    fit_ = fit;
    const QSignalBlocker quiet(list_);
    for (const Fit::Value& fitted : fit.values)
        list_->topLevelItem(indexOf(values_, fitted.column.name))
            ->setText(Found, withError(fitted.value, fitted.error));
    const std::vector<Measurement>& measurements = experiment_->project->measurements;
    residual_->setText(tr("The residual's root mean square is %1. Each error is one standard error.")
                           .arg((brief(fit.residual, 3) + ' ' + displayedUnit(commonUnit(measurements))).trimmed()));
    QStringList warnings;
    for (const Diagnostic& warning : fit.warnings)
        warnings << warning.message;
    if (!warnings.isEmpty())
        showMessage(*message_, Diagnostic{Severity::Warning, {}, {}, warnings.join(' ')});
    apply_->setEnabled(true);
    apply_->setDefault(true);
    apply_->setFocus();
}

void FitDialog::accept() {
    if (!fit_)
        return;
    storeFit(session_.document(), *experiment_, *fit_);
    QDialog::accept();
}

} // namespace llab
