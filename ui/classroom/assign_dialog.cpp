#include "ui/classroom/assign_dialog.h"

#include "core/classroom/assigning.h"
#include "core/editing/settings.h"
#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "core/project/schema.h"
#include "ui/editor/formula_field.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace llab {
namespace {

constexpr int firstDrawColumn = 2;
constexpr int lockColumn = 5;

/// A list may have been typed as one formula in square brackets.
QString typedPartOf(const Formula& formula) {
    return formula.part < 0 ? formula.text : splitList(formula.text.trimmed().mid(1).chopped(1)).value(formula.part);
}

QTableWidgetItem* fixedItem(const QString& text) {
    auto* item = new QTableWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

} // namespace

AssignDialog::AssignDialog(Session& session, std::function<bool()> save, QWidget* parent)
    : QDialog(parent), session_(session), save_(std::move(save)), project_(session.run()->experiment().project),
      values_(new QTableWidget(0, lockColumn + 1)), message_(makeMessageLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Assign as Homework"));
    message_->setObjectName("message");
    message_->hide();
    fillValues();
    auto* lead = new QLabel(tr("Give a parameter a range, and each student gets a value of their own from it. A locked "
                               "slider cannot be moved."));
    lead->setWordWrap(true);
    auto* form = new QFormLayout;
    auto* secrets = new QHBoxLayout;
    for (const QString& label : {tr("the &derivation"), tr("the solved &formulas"), tr("the r&esults")}) {
        const auto secret = static_cast<ClassSettings::Secret>(secrets_.size());
        QCheckBox* box = secrets_.emplace_back(new QCheckBox(label));
        box->setObjectName(secretNames()[static_cast<int>(secret)]);
        box->setChecked(std::ranges::count(project_->homework.hidden, secret) > 0);
        secrets->addWidget(box);
    }
    secrets->addStretch();
    form->addRow(tr("Hide"), secrets);
    const QString nearby =
        session.document().path().isEmpty() ? QDir::homePath() : QFileInfo(session.document().path()).absolutePath();
    roster_ = addPathRow(*form, tr("&Roster"), "roster", [=, this] {
        return QFileDialog::getOpenFileName(this, tr("The Roster"), nearby,
                                            tr("Tables (*.csv *.txt *.tsv *.xlsx *.xls);;All files (*)"));
    });
    roster_->setPlaceholderText(tr("A table with the columns id and name"));
    folder_ = addPathRow(*form, tr("F&older"), "folder", [=, this] {
        return QFileDialog::getExistingDirectory(this, tr("The Folder for the Students' Files"), nearby);
    });
    folder_->setText(QDir::toNativeSeparators(
        QDir(nearby).filePath(QFileInfo(session.document().name()).completeBaseName() + "-students")));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* preview = buttons->addButton(tr("&Preview as a Student"), QDialogButtonBox::ActionRole);
    preview->setObjectName("preview");
    QPushButton* assign = buttons->addButton(tr("&Assign"), QDialogButtonBox::AcceptRole);
    connect(preview, &QPushButton::clicked, this, &AssignDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &AssignDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(lead);
    layout->addWidget(values_, 1);
    layout->addLayout(form);
    layout->addWidget(message_);
    layout->addWidget(buttons);
    assign->setDefault(true); // only once it is in the dialog
    resize(820, 520);
}

void AssignDialog::fillValues() {
    values_->setAccessibleName(tr("Values"));
    values_->setHorizontalHeaderLabels(
        {tr("Quantity"), tr("Now"), tr("Drawn from"), tr("to"), tr("in steps of"), tr("Locked")});
    values_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    values_->verticalHeader()->hide();
    values_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    const std::vector<Parameter>& parameters = project_->asTyped().parameters;
    for (const Setting& setting : project_->ramps ? settingsOf(*project_) : ownSettingsOf(*project_)) {
        const int row = values_->rowCount();
        const Parameter parameter = row < std::ssize(parameters) ? parameters[row] : Parameter();
        const bool mayBeDrawn = indexOf(project_->parameters, setting.name) >= 0;
        values_->insertRow(row);
        values_->setItem(row, 0, fixedItem(displayed(setting.name) + "   " + localised(parameter.about)));
        values_->item(row, 0)->setData(Qt::UserRole, setting.name);
        values_->setItem(row, 1,
                         fixedItem(isInDegrees(parameter.value)
                                       ? setting.formula
                                       : setting.formula + ' ' + displayedUnit(parameter.unit)));
        for (int part = 0; part < 3; ++part) {
            auto* item =
                new QTableWidgetItem(part < std::ssize(parameter.draw) ? typedPartOf(parameter.draw[part]) : QString());
            if (!mayBeDrawn) {
                item->setFlags(Qt::NoItemFlags);
                item->setBackground(palette().window());
            }
            values_->setItem(row, firstDrawColumn + part, item);
        }
        values_->setItem(row, lockColumn, fixedItem({}));
        values_->item(row, lockColumn)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        values_->item(row, lockColumn)
            ->setCheckState(project_->homework.locked.contains(setting.name) ? Qt::Checked : Qt::Unchecked);
    }
    connect(values_, &QTableWidget::cellChanged, this, [this](int row, int column) {
        if (column == firstDrawColumn && !values_->item(row, column)->text().isEmpty())
            values_->item(row, lockColumn)->setCheckState(Qt::Checked);
    });
}

QLineEdit* AssignDialog::addPathRow(QFormLayout& form, const QString& label, const char* name,
                                    const std::function<QString()>& ask) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, field, [field, ask] {
        if (const QString path = ask(); !path.isEmpty())
            field->setText(QDir::toNativeSeparators(path));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(choose);
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    form.addRow(caption, row);
    return field;
}

QString AssignDialog::chosenText() const {
    QString text = session_.document().text();
    const std::vector<Parameter>& parameters = project_->asTyped().parameters;
    QStringList locked;
    for (int row = 0; row < values_->rowCount(); ++row) {
        const QString name = values_->item(row, 0)->data(Qt::UserRole).toString();
        if (values_->item(row, lockColumn)->checkState() == Qt::Checked)
            locked << stringLiteral(name);
        QStringList draw;
        for (int column = firstDrawColumn; column < lockColumn; ++column)
            if (const QString typed = values_->item(row, column)->text().trimmed(); !typed.isEmpty())
                draw << formulaLiteral(formulaFromField(typed));
        if (draw.size() % 3 != 0)
            throw Fault({}, tr("To draw %1, fill in all three: from, to and the step.").arg(displayed(name)));
        if (row < std::ssize(parameters)) {
            const KeyPath entry{"parameters", parameters[row].key};
            text = draw.isEmpty() ? without(text, entry + "draw")
                                  : withField(text, entry, "draw", "value", listLiteral(draw));
        }
    }
    QStringList hidden;
    for (const QCheckBox* box : secrets_)
        if (box->isChecked())
            hidden << stringLiteral(box->objectName());
    return withEntries(text, {"class"}, {"locked", "hidden"},
                       {{"locked", listLiteral(locked)}, {"hidden", listLiteral(hidden)}});
}

bool AssignDialog::attempt(const std::function<void()>& work) {
    values_->setCurrentCell(-1, -1); // it ends a cell's editing
    std::optional<Diagnostic> problem;
    try {
        work();
    } catch (const Fault& fault) {
        problem = fault.diagnostic();
    }
    showMessage(*message_, problem);
    return !problem;
}

void AssignDialog::preview() {
    QString text;
    const bool isDrawn = attempt([&] {
        const QString chosen = session_.document().rows().unfolded(chosenText());
        runInBackground(this, tr("Drawing values…"), [&](const Progress& progress) {
            const Homework homework(chosen);
            const DrawnValues values = homework.drawn(
                {}, [](const DrawnValues&) { return true; }, progress);
            text = homework.textFor(homework.textForAll(), {{"0", tr("Preview")}, {}, values}, "preview");
        });
    });
    if (isDrawn)
        emit viewRequested(text, tr("Preview") + ".llab");
}

void AssignDialog::accept() {
    std::optional<Assigned> assigned;
    Document& document = session_.document();
    const QString folder = folder_->text().trimmed();
    attempt([&] {
        const QString chosen = chosenText();
        if (roster_->text().trimmed().isEmpty() || folder.isEmpty())
            throw Fault({}, tr("Choose a roster, and a folder for the students' files."));
        std::vector<Student> roster;
        runInBackground(
            this, tr("Reading the roster…"),
            [&, path = roster_->text().trimmed(), whole = document.rows().unfolded(chosen)](const Progress&) {
                roster = loadRoster(path);
                const Homework checked(whole);
            });
        document.edit(tr("Set as homework"), [&](const QString&) { return QString(chosen); });
        if (save_())
            runInBackground(this, tr("Drawing values…"), [&, path = document.path()](const Progress& progress) {
                assigned = assign(path, roster, folder, progress);
            });
    });
    if (!assigned)
        return;
    QStringList lines{
        tr("The files of %1 students are in %2.").arg(assigned->table.rows.size()).arg(folder),
        tr("Their values are recorded in %1. Keep it beside the project, and give neither to the students.")
            .arg(QFileInfo(recordPathOf(document.path())).fileName())};
    for (const Diagnostic& warning :
         std::span(assigned->warnings).first(std::min<std::size_t>(assigned->warnings.size(), 8)))
        lines << warning.message;
    PlainBox box(assigned->warnings.empty() ? QMessageBox::Information : QMessageBox::Warning, windowTitle(),
                 lines.join("\n\n"), QMessageBox::Ok, this);
    box.exec();
    QDialog::accept();
}

} // namespace llab
