#include "ui/classroom/grade_dialog.h"

#include "core/project/file.h"
#include "core/tables/csv.h"
#include "ui/classroom/feedback.h"
#include "ui/editor/formula_field.h"
#include "ui/export/save_dialog.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"
#include "ui/model/theme.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace llab {
namespace {

constexpr int firstQuestionColumn = 2;

QString pointsText(double points) {
    return std::isnan(points) ? QString() : brief(points);
}

} // namespace

std::optional<Gradebook> gradeInBackground(const QString& projectPath, const QString& handIns, QWidget* parent) {
    std::optional<Gradebook> book;
    reportingFaults(parent, [&] {
        runInBackground(parent, GradeDialog::tr("Marking the hand-ins…"),
                        [&](const Progress& progress) { book = grade(projectPath, {handIns}, progress); });
    });
    return book;
}

GradeDialog::GradeDialog(QString projectPath, Gradebook book, QWidget* parent)
    : QDialog(parent), projectPath_(std::move(projectPath)), book_(std::move(book)), table_(new QTableWidget),
      heading_(new QLabel), answer_(new QPlainTextEdit), points_(new QDoubleSpinBox), comment_(new QLineEdit),
      slips_(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Marks: %1").arg(QFileInfo(projectPath_).completeBaseName()));
    QStringList headers{tr("Id"), tr("Name")};
    for (const Question& question : book_.questions)
        headers << localised(question.name);
    headers << tr("Score") << tr("Note");
    table_->setAccessibleName(tr("Marks"));
    table_->setColumnCount(static_cast<int>(headers.size()));
    table_->setRowCount(static_cast<int>(book_.rows.size()));
    table_->setHorizontalHeaderLabels(headers);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    for (int row = 0; row < table_->rowCount(); ++row)
        showRow(row);
    table_->horizontalHeader()->setMaximumSectionSize(14 * fontMetrics().height());
    table_->resizeColumnsToContents();
    table_->horizontalHeader()->setMaximumSectionSize(-1);
    table_->horizontalHeader()->setStretchLastSection(true);

    const auto members = std::span(book_.rows).first(book_.record.members.size());
    auto* lead =
        new QLabel(tr("Handed in: %1 of %2. Other files, at the end of the table: %3.")
                       .arg(std::ranges::count_if(members, [](const Gradebook::Row& row) { return row.handIn >= 0; }))
                       .arg(members.size())
                       .arg(book_.rows.size() - members.size()));
    QLabel* warnings = makeMessageLabel();
    QStringList sentences;
    std::ranges::transform(book_.warnings, std::back_inserter(sentences), &Diagnostic::message);
    showMessage(*warnings, sentences.isEmpty()
                               ? std::nullopt
                               : std::optional(Diagnostic{Severity::Warning, {}, {}, sentences.mid(0, 5).join(' ')}));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const QString& text, const char* name, void (GradeDialog::*act)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    open_ = addButton(tr("&Open the Hand-In"), "open", &GradeDialog::openHandIn);
    addButton(tr("Save as &CSV…"), "saveTable", &GradeDialog::saveTable);
    addButton(tr("Save &Feedback Pages…"), "saveFeedback", &GradeDialog::saveFeedback);
    auto* layout = new QGridLayout(this);
    layout->addWidget(lead, 0, 0, 1, 2);
    layout->addWidget(warnings, 1, 0, 1, 2);
    layout->addWidget(table_, 2, 0);
    layout->addWidget(makeDetails(), 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 2);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter ends a mark or a comment
    resize(1180, 640);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTableWidget::currentCellChanged, this, &GradeDialog::showDetails);
    connect(table_, &QTableWidget::cellActivated, this, &GradeDialog::openHandIn);
    table_->setCurrentCell(0, firstQuestionColumn);
}

QWidget* GradeDialog::makeDetails() {
    heading_->setTextFormat(Qt::PlainText);
    heading_->setWordWrap(true);
    QFont bold = font();
    bold.setBold(true);
    heading_->setFont(bold);
    answer_->setObjectName("answer");
    answer_->setAccessibleName(tr("Answer"));
    slips_->setObjectName("slips");
    slips_->setAccessibleName(tr("Common wrong answers"));
    for (QPlainTextEdit* box : {answer_, slips_})
        box->setReadOnly(true);
    points_->setObjectName("points");
    points_->setRange(-0.5, 1e6);
    points_->setSingleStep(0.5);
    points_->setSpecialValueText(tr("not marked"));
    points_->setKeyboardTracking(false);
    comment_->setObjectName("comment");
    connect(points_, &QDoubleSpinBox::valueChanged, this, &GradeDialog::takeRuling);
    connect(comment_, &QLineEdit::textEdited, this, &GradeDialog::takeRuling);
    saveSoon_.setSingleShot(true);
    connect(&saveSoon_, &QTimer::timeout, this, &GradeDialog::saveRulings);
    connect(this, &QDialog::finished, this, &GradeDialog::saveRulings);
    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    form->addRow(heading_);
    form->addRow(answer_);
    form->addRow(tr("&Points"), points_);
    form->addRow(tr("Co&mment"), comment_);
    form->addRow(new QLabel(slips_->accessibleName()));
    form->addRow(slips_);
    return details;
}

void GradeDialog::showRow(int index) {
    const Gradebook::Row& row = book_.rows[index];
    const Theme theme = Theme::of(*this);
    int column = 0;
    const auto add = [&](const QString& text) {
        if (table_->item(index, column) == nullptr)
            table_->setItem(index, column, new QTableWidgetItem);
        QTableWidgetItem* item = table_->item(index, column++);
        item->setText(text);
        return item;
    };
    add(row.student.id);
    add(row.student.name);
    for (int q = 0; q < std::ssize(book_.questions); ++q) {
        const double points = book_.pointsOf(row, q);
        const bool isOpen = std::isnan(points) && !row.answers.empty();
        const Ruling ruling = book_.rulingOn(row, q);
        QTableWidgetItem* item =
            add((isOpen ? "?" : pointsText(points)) + (ruling.points || !ruling.comment.isEmpty() ? " *" : ""));
        item->setTextAlignment(Qt::AlignCenter);
        const QColor tint = theme.named(points >= book_.worths[q] ? "green" : (points <= 0 ? "red" : "yellow"));
        item->setBackground(mixed(theme.paper, tint, std::isnan(points) && !isOpen ? 0 : 0.22));
    }
    add(pointsText(book_.scoreOf(row)))->setTextAlignment(Qt::AlignCenter);
    add(book_.noteOn(row));
}

int GradeDialog::question() const {
    return std::clamp(table_->currentColumn() - firstQuestionColumn, 0, static_cast<int>(book_.questions.size()) - 1);
}

void GradeDialog::showDetails() {
    const Gradebook::Row& row = book_.rows[std::max(table_->currentRow(), 0)];
    const int q = question();
    heading_->setText((row.student.name.isEmpty() ? QString() : row.student.name.left(60) + ": ") +
                      localised(book_.questions[q].name));
    QStringList paragraphs;
    if (!row.answers.empty()) {
        const Gradebook::Answer& answer = row.answers[q];
        paragraphs << (answer.given.isEmpty() ? tr("Not answered.") : tr("Given: %1").arg(answer.given));
        if (!answer.right.isEmpty())
            paragraphs << tr("Right: %1").arg(answer.right);
        if (answer.mark.kind != Mark::Kind::Noted)
            paragraphs << answer.mark.remark;
    }
    paragraphs << row.cause;
    paragraphs.removeAll(QString());
    answer_->setPlainText(paragraphs.join("\n\n"));
    const QSignalBlocker quiet(points_);
    points_->setSuffix(" / " + brief(book_.worths[q]));
    points_->setValue(std::isnan(book_.pointsOf(row, q)) ? points_->minimum() : book_.pointsOf(row, q));
    comment_->setText(book_.rulingOn(row, q).comment);
    points_->setEnabled(row.counts);
    comment_->setEnabled(row.counts);
    open_->setEnabled(row.handIn >= 0 && !book_.handIns[row.handIn].text.isEmpty());
    QStringList slips;
    for (const auto& [slip, count] : book_.commonSlipsIn(q))
        slips << tr("%1 gave: %2").arg(count).arg(slip);
    slips_->setPlainText(slips.mid(0, 12).join('\n'));
}

void GradeDialog::takeRuling() {
    const int index = std::max(table_->currentRow(), 0);
    const Gradebook::Row& row = book_.rows[index];
    const bool isOwn = !row.answers.empty() && std::abs(points_->value() - row.answers[question()].points) < 0.005;
    book_.setRuling(row, question(), isOwn || points_->value() < 0 ? std::nullopt : std::optional(points_->value()),
                    comment_->text().trimmed());
    showRow(index);
    isUnsaved_ = true;
    if (comment_->hasFocus())
        saveSoon_.start(1000); // once the typing pauses
    else
        saveRulings();
}

void GradeDialog::saveRulings() {
    if (std::exchange(isUnsaved_, false))
        isUnsaved_ = !reportingFaults(this, [this] { saveRecord(projectPath_, book_.record); });
}

void GradeDialog::openHandIn() {
    if (const int index = book_.rows[std::max(table_->currentRow(), 0)].handIn; open_->isEnabled())
        emit viewRequested(book_.handIns[index].text, QFileInfo(book_.handIns[index].source).fileName());
}

void GradeDialog::saveTable() {
    const QString path =
        askWhereToSave(this, tr("Save the Marks"), QFileInfo(projectPath_).completeBaseName() + "-marks.csv", "csv");
    if (path.isEmpty())
        return;
    reportingFaults(this, [&] {
        writeFile(path, [this](QIODevice& device) {
            device.write("\xEF\xBB\xBF"); // by this mark Excel knows that the names are UTF-8
            CsvWriter writer(device);
            writeSummary(writer, book_.summary());
            return true;
        });
    });
}

void GradeDialog::saveFeedback() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("The Folder for the Feedback Pages"),
                                                             QFileInfo(projectPath_).absolutePath());
    if (folder.isEmpty())
        return;
    reportingFaults(this, [&] {
        runInSteps(this, tr("Writing the pages…"), [&](const Progress& progress) {
            const std::vector<ClassRecord::Member>& members = book_.record.members;
            for (std::size_t i = 0;
                 i < members.size() && progress(static_cast<double>(i) / static_cast<double>(members.size())); ++i)
                writeFile(QDir(folder).filePath(members[i].fileStem + "-feedback.html"),
                          feedbackFor(book_, book_.rows[i]).toUtf8());
        });
    });
}

} // namespace llab
