#include "ui/export/report_dialog.h"

#include "core/project/edit.h"
#include "core/project/schema.h"
#include "ui/export/check_list.h"
#include "ui/export/exporter.h"
#include "ui/export/save_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace llab {

ReportDialog::ReportDialog(Session& session, ViewSettings views, QWidget* parent)
    : QDialog(parent), session_(session), views_(std::move(views)),
      settings_(session.run()->experiment().project->report), gesture_(session.document().newGesture()),
      working_(Report::startWorking(*session.run())), preview_(new QLabel), page_(new QSpinBox) {
    setWindowTitle(tr("Report"));
    preview_->setFixedSize(Report::paper / 2);
    preview_->setWordWrap(true);
    preview_->setTextFormat(Qt::PlainText);
    preview_->setFrameShape(QFrame::StyledPanel);
    page_->setPrefix(tr("Page "));
    page_->setMinimum(1);
    page_->setAccessibleName(tr("Page to preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (const auto& [label, format] :
         {std::pair{tr("Save as &PDF…"), ExportFormat::Pdf}, {tr("Save as &HTML…"), ExportFormat::Html}}) {
        QPushButton* button = buttons->addButton(label, QDialogButtonBox::ActionRole);
        button->setObjectName(exportEndings()[static_cast<int>(format)]);
        connect(button, &QPushButton::clicked, this, [this, format = format] { save(format); });
    }
    auto* layout = new QGridLayout(this);
    layout->addWidget(makeForm(), 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(buttons, 1, 0);
    layout->addWidget(page_, 1, 1, Qt::AlignHCenter);
    resize(980, 0);

    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &ReportDialog::rebuild);
    connect(page_, &QSpinBox::valueChanged, this, &ReportDialog::showPage);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    later_.start(0);
}

QWidget* ReportDialog::makeForm() {
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    auto* prose = new QTabWidget;
    for (const ReportText& text : reportTexts) {
        const QString label = helpFor(Section::Report, text.key);
        const auto take = [this, text](const QString& typed) {
            settings_.*text.member = typed;
            change(text.key, proseLiteral(typed));
        };
        if (text.isProse) {
            auto* editor = new QPlainTextEdit(settings_.*text.member);
            editor->setObjectName(text.key);
            editor->setAccessibleName(label);
            editor->setTabChangesFocus(true);
            editor->setPlaceholderText(
                tr("In your own words. Markdown works, and formulas stand between dollar signs: $T = 2 pi sqrt(L/g)$"));
            connect(editor, &QPlainTextEdit::textChanged, this, [editor, take] { take(editor->toPlainText()); });
            prose->addTab(editor, label);
        } else {
            auto* field = new QLineEdit(settings_.*text.member);
            field->setObjectName(text.key);
            connect(field, &QLineEdit::textChanged, this, take);
            form->addRow(label, field);
        }
    }
    form->addRow(prose);

    const auto addChoice = [&](const char* key, const QStringList& names, const QStringList& labels,
                               const QStringList& chosen, auto keep) {
        auto* list = new CheckList;
        list->setAccessibleName(helpFor(Section::Report, key));
        list->setObjectName(key);
        for (int i = 0; i < names.size(); ++i)
            list->add(labels[i], chosen.contains(names[i]));
        list->setMaximumHeight((static_cast<int>(std::min<qsizetype>(names.size(), 4)) + 1) * list->sizeHintForRow(0));
        form->addRow(helpFor(Section::Report, key), list);
        connect(list, &QListWidget::itemChanged, this, [this, key, names, list, keep] {
            QStringList ticked;
            QStringList literals;
            for (const int row : list->ticked()) {
                ticked << names[row];
                literals << stringLiteral(names[row]);
            }
            keep(ticked);
            change(key, listLiteral(literals));
        });
    };
    QStringList figures;
    QStringList labels;
    for (const NamedView& figure : figuresOf(session_.run()->experiment())) {
        if (figure.view.kind == View::Kind::Iterates) // the method shows it
            continue;
        figures << figure.name;
        labels << figure.label;
    }
    addChoice("figures", figures, labels, settings_.figures.value_or(figures),
              [this](const QStringList& names) { settings_.figures = names; });
    addChoice("tables", reportTableNames(), {tr("Samples"), tr("Events")}, settings_.tables,
              [this](const QStringList& names) { settings_.tables = names; });
    return widget;
}

void ReportDialog::change(const QString& key, const QString& literal) {
    session_.document().edit(
        tr("Write the report"),
        [&](const QString& text) {
            return withValue(text, {"report", key}, literal);
        },
        gesture_);
    later_.start(500);
}

void ReportDialog::rebuild() {
    if (!working_.isFinished()) {
        preview_->setText(tr("Setting the equations…"));
        later_.start(30);
        return;
    }
    try {
        report_.emplace(session_.run(), working_.result(), settings_, views_, session_.playback().time());
        page_->setMaximum(report_->pageCount());
        page_->setSuffix(tr(" of %1").arg(report_->pageCount()));
        showPage();
    } catch (const Fault& fault) {
        preview_->setText(fault.diagnostic().message);
    }
}

void ReportDialog::showPage() {
    if (!report_)
        return;
    QImage page(Report::paper, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    report_->paintPage(painter, page_->value() - 1);
    painter.end();
    QPixmap small = QPixmap::fromImage(page.scaled(preview_->contentsRect().size() * devicePixelRatioF(),
                                                   Qt::KeepAspectRatio, Qt::SmoothTransformation));
    small.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(small);
}

void ReportDialog::save(ExportFormat format) {
    const QString path =
        askWhereToSave(this, windowTitle(), session_.document().name(), exportEndings()[static_cast<int>(format)]);
    const auto write = [&](const Progress& progress) {
        while (!session_.isSettled()) // the last words typed may still be on their way
            if (!progress(0))
                return;
        exportTo(path, session_.run(),
                 {.views = {{View::Kind::Report}},
                  .format = format,
                  .size = Report::paper,
                  .time = session_.playback().time(),
                  .settings = views_},
                 progress);
    };
    if (!path.isEmpty())
        reportingFaults(this, [&] { runInSteps(this, tr("Exporting…"), write); });
}

} // namespace llab
