#include "ui/export/section_editor.h"

#include "core/formula/limits.h"
#include "core/project/edit.h"
#include "ui/model/edits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace llab {
namespace {

Literals literalsOf(const ReportSection& section) {
    Literals literals{{"kind", stringLiteral(section.kind)}};
    if (!section.title.isEmpty())
        literals.emplace_back("title", stringLiteral(section.title));
    if (section.isInAppendix)
        literals.emplace_back("appendix", "true");
    if (!section.isShown)
        literals.emplace_back("show", "false");
    if (!section.text.isEmpty())
        literals.emplace_back("text", proseLiteral(section.text));
    return literals;
}

QString labelOf(const ReportSection& section) {
    return section.isInAppendix ? SectionEditor::tr("%1 (appendix)").arg(titleOf(section)) : titleOf(section);
}

} // namespace

SectionEditor::SectionEditor(ReportSettings& settings, const std::shared_ptr<const Experiment>& experiment)
    : settings_(settings), experiment_(experiment), sections_(sectionsOf(settings, *experiment)),
      list_(new QListWidget), title_(new QLineEdit), appendix_(new QCheckBox(tr("In the appendi&x"))),
      text_(new QPlainTextEdit) {
    list_->setObjectName("sections");
    list_->setAccessibleName(tr("Sections"));
    list_->setToolTip(tr("Untick a section to leave it out. One with nothing in it is left out anyway."));
    title_->setObjectName("heading");
    appendix_->setObjectName("appendix");
    text_->setObjectName("text");
    text_->setAccessibleName(tr("Your text"));
    text_->setTabChangesFocus(true);
    auto* heading = new QLabel(tr("H&eading"));
    heading->setBuddy(title_);
    auto* refer = new QPushButton(tr("Refer to a &Figure or Table"));
    refer->setObjectName("refer");
    refer->setAutoDefault(false);
    refer->setMenu(new QMenu(refer));
    for (const Exhibit& exhibit : exhibitsOf(*experiment))
        refer->menu()->addAction(
            asMenuText((exhibit.view ? tr("Figure: %1") : tr("Table: %1")).arg(exhibit.caption.chopped(1))), this,
            [this, name = exhibit.name] {
                emit referred(name);
                text_->insertPlainText("[@" + name + ']');
                text_->setFocus();
            });

    auto* layout = new QGridLayout(this);
    layout->addWidget(list_, 0, 0, 1, 2);
    layout->addLayout(makeButtons(), 0, 2);
    layout->addWidget(heading, 1, 0);
    layout->addWidget(title_, 1, 1);
    layout->addWidget(appendix_, 1, 2);
    layout->addWidget(text_, 2, 0, 1, 3);
    layout->addWidget(refer, 3, 0, 1, 3, Qt::AlignLeft);
    layout->setRowStretch(0, 1);
    layout->setRowStretch(2, 1);

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        showCurrent();
        emit chosen(row);
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        sections_[list_->row(item)].isShown = item->checkState() == Qt::Checked;
        storeOne(list_->row(item));
    });
    connect(title_, &QLineEdit::textChanged, this, [this](const QString& title) {
        sections_[current()].title = title;
        storeOne(current());
    });
    connect(appendix_, &QCheckBox::toggled, this, [this](bool isInAppendix) {
        sections_[current()].isInAppendix = isInAppendix;
        storeOne(current());
    });
    connect(text_, &QPlainTextEdit::textChanged, this, &SectionEditor::takeText);
    fillList(0);
}

QLayout* SectionEditor::makeButtons() {
    auto* column = new QVBoxLayout;
    const auto add = [&](const char* name, const QString& label, const auto& slot) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, slot);
        column->addWidget(button);
        return button;
    };
    const auto move = [this](int by) {
        if (const int to = current() + by; to >= 0 && to < std::ssize(sections_)) {
            std::swap(sections_[current()], sections_[to]);
            storeAll(to);
        }
    };
    add("addSection", tr("&Add"), [this] {
        if (sections_.size() >= limits::reportSections)
            return;
        sections_.insert(sections_.begin() + current() + 1, {.kind = "text"});
        storeAll(current() + 1);
        title_->setFocus();
    });
    remove_ = add("removeSection", tr("&Remove"), [this] {
        sections_.erase(sections_.begin() + current());
        storeAll(std::max(current() - 1, 0));
    });
    add("sectionUp", tr("Move &Up"), [move] { move(-1); });
    add("sectionDown", tr("Move &Down"), [move] { move(1); });
    column->addStretch();
    return column;
}

int SectionEditor::current() const {
    return std::max(list_->currentRow(), 0);
}

void SectionEditor::fillList(int current) {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const ReportSection& section : sections_)
            (new QListWidgetItem(labelOf(section), list_))
                ->setCheckState(section.isShown ? Qt::Checked : Qt::Unchecked);
        list_->setCurrentRow(current);
    }
    showCurrent();
}

void SectionEditor::showCurrent() {
    const std::array quiet{QSignalBlocker(title_), QSignalBlocker(appendix_), QSignalBlocker(text_)};
    ReportSection& section = sections_[current()];
    title_->setText(section.title);
    title_->setPlaceholderText(titleOf({.kind = section.kind}));
    appendix_->setChecked(section.isInAppendix);
    const auto own = ownTextOf(section.kind);
    text_->setPlainText(own != nullptr && section.text.isEmpty() ? settings_.*own : section.text);
    text_->setPlaceholderText(
        isSupplied(section.kind, *experiment_)
            ? tr("The program fills this section. Anything that you write here comes first.")
            : tr("In your own words. Markdown works, and formulas stand between dollar signs: $T = 2 pi sqrt(L/g)$"));
    remove_->setEnabled(section.kind == "text" &&
                        sections_.size() > 1); // the others are unticked, and so can come back
}

void SectionEditor::takeText() {
    ReportSection& section = sections_[current()];
    const QString typed = text_->toPlainText();
    if (const auto own = ownTextOf(section.kind); own != nullptr && section.text.isEmpty()) {
        settings_.*own = typed;
        emit changed([&](const QString& text) {
            return withValue(text, {"report", section.kind}, proseLiteral(typed));
        });
    } else {
        section.text = typed;
        storeOne(current());
    }
}

void SectionEditor::storeOne(int index) {
    const QSignalBlocker quiet(list_);
    list_->item(index)->setText(labelOf(sections_[index]));
    const bool areStored = !std::exchange(settings_.sections, sections_).empty();
    emit changed([&](QString text) {
        if (areStored)
            return withEntries(text, {"report", "sections", index}, {"kind", "title", "appendix", "show", "text"},
                               literalsOf(sections_[index]));
        for (const ReportSection& section : sections_)
            text = withItem(text, {"report", "sections"}, literalsOf(section));
        return text;
    });
}

void SectionEditor::storeAll(int current) {
    fillList(current);
    emit changed([](const QString& text) { return without(text, {"report", "sections"}); });
    settings_.sections.clear();
    storeOne(current);
}

} // namespace llab
