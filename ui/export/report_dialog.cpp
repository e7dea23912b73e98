#include "ui/export/report_dialog.h"

#include "core/project/schema.h"
#include "ui/export/exporter.h"
#include "ui/export/save_dialog.h"
#include "ui/model/edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace llab {

ReportDialog::ReportDialog(Session& session, ViewSettings views, QWidget* parent)
    : QDialog(parent), session_(session), views_(std::move(views)),
      settings_(session.run()->experiment().project->report), gesture_(session.document().newGesture()),
      working_(Report::startWorking(*session.run())), preview_(new PagePreview),
      sections_(new SectionEditor(settings_, session.run()->sharedExperiment())), saved_(new QLabel) {
    setWindowTitle(tr("Report"));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    auto* tabs = new QTabWidget;
    tabs->addTab(sections_, tr("Sections"));
    tabs->addTab(makeExhibitForm(), tr("Figures and Tables"));
    tabs->addTab(makeTitleForm(), tr("Names, Date and Paper"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (const auto& [label, format] :
         {std::pair{tr("Save as &PDF…"), ExportFormat::Pdf}, {tr("Save as &HTML…"), ExportFormat::Html}}) {
        QPushButton* button = buttons->addButton(label, QDialogButtonBox::ActionRole);
        button->setObjectName(exportEndings()[static_cast<int>(format)]);
        connect(button, &QPushButton::clicked, this, [this, format = format] { save(format); });
    }
    auto* layout = new QGridLayout(this);
    layout->addWidget(tabs, 0, 0);
    layout->addWidget(preview_, 0, 1);
    saved_->setObjectName("saved");
    saved_->setTextFormat(Qt::PlainText);
    saved_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(saved_, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    resize(QSize(1200, 800).boundedTo(0.9 * screen()->availableSize()));

    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &ReportDialog::rebuild);
    connect(sections_, &SectionEditor::changed, this, &ReportDialog::change);
    connect(sections_, &SectionEditor::referred, this, [this](const QString& exhibit) {
        if (auto* box = findChild<QCheckBox*>(exhibit))
            box->setChecked(true);
    });
    connect(sections_, &SectionEditor::chosen, preview_, &PagePreview::scrollToSection);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    later_.start(0);
}

QWidget* ReportDialog::makeTitleForm() {
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    for (const ReportText& text : reportTexts) {
        if (text.isProse)
            continue;
        auto* field = new QLineEdit(settings_.*text.member);
        field->setObjectName(text.key);
        if (text.member == &ReportSettings::date)
            field->setPlaceholderText(tr("the day on which it is saved"));
        connect(field, &QLineEdit::textChanged, this, [this, text](const QString& typed) {
            settings_.*text.member = typed;
            set({text.key}, stringLiteral(typed));
        });
        form->addRow(helpFor(Section::Report, text.key), field);
    }
    auto* paper = new QComboBox;
    paper->setObjectName("paper");
    paper->addItems({"A4", "Letter"});
    paper->setCurrentIndex(static_cast<int>(settings_.paper));
    connect(paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        settings_.paper = static_cast<Paper>(index);
        set({"paper"}, stringLiteral(paperNames()[index]));
    });
    form->addRow(helpFor(Section::Report, "paper"), paper);
    return widget;
}

QWidget* ReportDialog::makeExhibitForm() {
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    const std::vector<Exhibit> exhibits = exhibitsOf(session_.run()->experiment());
    const QStringList usual = namesOf(usualFiguresOf(session_.run()->experiment()));
    QStringList allFigures;
    for (const Exhibit& exhibit : exhibits)
        if (exhibit.view && usual.contains(exhibit.choice))
            allFigures << exhibit.choice;
    for (const Exhibit& exhibit : exhibits) {
        auto* box = new QCheckBox(
            asMenuText((exhibit.view ? tr("Figure: %1") : tr("Table: %1")).arg(exhibit.caption.chopped(1))));
        box->setObjectName(exhibit.name);
        box->setEnabled(!exhibit.choice.isEmpty());
        box->setChecked(exhibit.choice.isEmpty() ||
                        (exhibit.view ? settings_.figures.value_or(allFigures) : settings_.tables)
                            .contains(exhibit.choice, Qt::CaseInsensitive));
        connect(box, &QCheckBox::toggled, this, [this, exhibit, allFigures](bool isIn) {
            QStringList names = exhibit.view ? settings_.figures.value_or(allFigures) : settings_.tables;
            names.removeIf([&](const QString& name) { return name.compare(exhibit.choice, Qt::CaseInsensitive) == 0; });
            if (isIn) // before the first that usually follows it
                names.insert(std::ranges::find_if(names,
                                                  [&](const QString& name) {
                                                      return allFigures.indexOf(name) >
                                                             allFigures.indexOf(exhibit.choice);
                                                  }),
                             exhibit.choice);
            (exhibit.view ? settings_.figures.emplace() : settings_.tables) = names;
            for (QString& name : names)
                name = stringLiteral(name);
            set({exhibit.view ? "figures" : "tables"}, listLiteral(names));
        });
        auto* caption = new QLineEdit(settings_.captions[exhibit.name]);
        caption->setObjectName("caption of " + exhibit.name);
        caption->setAccessibleName(tr("Caption"));
        caption->setPlaceholderText(tr("Your own caption"));
        connect(caption, &QLineEdit::textChanged, this, [this, name = exhibit.name](const QString& typed) {
            settings_.captions[name] = typed;
            set({"captions", name}, stringLiteral(typed));
        });
        column->addWidget(box);
        column->addWidget(caption);
    }
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(widget);
    return scroller;
}

void ReportDialog::change(const Document::Change& change) {
    session_.document().edit(tr("Write the report"), change, gesture_);
    saved_->clear();
    later_.start(400);
}

void ReportDialog::set(const KeyPath& path, const QString& literal) {
    KeyPath whole{"report"};
    whole.insert(whole.end(), path.begin(), path.end());
    change([&](const QString& text) { return withValue(text, whole, literal); });
}

void ReportDialog::rebuild() {
    if (!working_.isFinished()) {
        preview_->setMessage(tr("Setting the equations…"));
        later_.start(30);
        return;
    }
    try {
        preview_->setReport(
            std::make_unique<Report>(session_.run(), working_.result(), settings_, views_, session_.playback().time()));
    } catch (const Fault& fault) {
        preview_->setMessage(fault.diagnostic().message);
    }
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
                  .size = defaultSize(1),
                  .time = session_.playback().time(),
                  .settings = views_},
                 progress);
        saved_->setText(progress(1) ? tr("Saved as %1.").arg(QFileInfo(path).fileName()) : QString());
    };
    if (!path.isEmpty())
        reportingFaults(this, [&] { runInSteps(this, tr("Exporting…"), write); });
}

} // namespace llab
