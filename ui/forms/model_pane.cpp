#include "ui/forms/model_pane.h"

#include "core/editing/entries.h"
#include "core/formula/names.h"
#include "ui/editor/formula_field.h"
#include "ui/forms/entry_form.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>
#include <QTreeWidget>

namespace llab {
namespace {

constexpr int groupRole = Qt::UserRole;

QString labelOf(const Located& entry, int index) {
    const Section section = entry.group->section;
    if (section == Section::Shape || entry.name().isEmpty())
        return QString("%1 %2")
            .arg(section == Section::Shape || section == Section::Link ? localisedWord(entry.item->valueAt({"kind"}))
                                                                       : entry.group->stem)
            .arg(index + 1);
    return isTitled(section) ? localised(entry.name()) : displayed(entry.name());
}

QToolButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    fillOnShow(button->menu(), fill);
    return button;
}

} // namespace

ModelPane::ModelPane(Session& session, QWidget* parent)
    : QSplitter(parent), session_(session), tree_(new QTreeWidget), remove_(new QToolButton), area_(new QScrollArea),
      group_(&groupAt({"dynamics"})) {
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setUniformRowHeights(true);
    tree_->setAccessibleName(tr("Parts of the project"));
    tree_->setFrameShape(QFrame::NoFrame);
    QToolButton* add = menuButton(tr("Add"), [this](QMenu& menu) { fillAddMenu(menu); });
    add->menu()->setObjectName("addMenu");
    remove_->setText(tr("Remove"));
    remove_->setObjectName("remove");
    auto* removal = new QAction(tree_);
    removal->setShortcut(QKeySequence::Delete);
    removal->setShortcutContext(Qt::WidgetShortcut);
    tree_->addAction(removal);
    auto* side = new QWidget;
    auto* layout = new QGridLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(add, 0, 0);
    layout->addWidget(remove_, 0, 1);
    layout->addWidget(tree_, 1, 0, 1, 3);
    layout->setColumnStretch(2, 1);
    area_->setWidgetResizable(true);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setFrameShape(QFrame::NoFrame);
    addWidget(side);
    addWidget(area_);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({10 * fontMetrics().height(), 400});

    connect(remove_, &QToolButton::clicked, this, &ModelPane::remove);
    connect(removal, &QAction::triggered, this, &ModelPane::remove);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item == nullptr)
            return;
        QTreeWidgetItem* top = item->parent() != nullptr ? item->parent() : item;
        group_ = &groups()[top->data(0, groupRole).toInt()];
        entry_ = group_->arrangement == Arrangement::Single ? 0 : top->indexOfChild(item);
        showSelection();
    });
    Document& document = session.document();
    connect(&document, &Document::replaced, this, [this] {
        group_ = &groupAt({"dynamics"});
        entry_ = 0;
        area_->verticalScrollBar()->setValue(0);
        read_.clear(); // it may be the same text again
    });
    connect(&document, &Document::textChanged, this, [this] {
        if (isVisible() && !visibleRegion().isEmpty())
            readDocument();
        else
            read_.clear();
    });
    connect(&session, &Session::statusChanged, this, [this] {
        if (!visibleRegion().isEmpty())
            readDocument();
        markProblems();
    });
    connect(&session, &Session::shapePicked, this, [this](int shape) {
        const auto& picked = session_.run()->experiment().scene.shapes.at(shape).shape;
        if (picked.entry >= 0 || picked.place.key.isEmpty() ||
            !selectPlace(picked.place)) // a solid belongs to its frame
            select(groupAt({"shapes"}), picked.entry);
    });
}

void ModelPane::showEvent(QShowEvent* /*event*/) {
    readDocument();
}

void ModelPane::readDocument() {
    const QString& text = session_.document().text();
    if (!read_.isNull() && read_ == text && !listed_.isEmpty())
        return;
    read_ = text;
    try {
        root_ = outlineOf(text);
        unreadable_.reset();
    } catch (const Fault& fault) {
        unreadable_ = fault.diagnostic();
    }
    widget(0)->setEnabled(!unreadable_);
    fillTree();
    showSelection();
    markProblems();
}

std::vector<const Group*> ModelPane::shownGroups() const {
    const Group::Use other = dialectOf(root_).foreign;
    std::vector<const Group*> shown;
    for (const Group& group : groups())
        if ((group.use != other && group.use != Group::Use::Recorded) || root_.find(group.path()) != nullptr)
            shown.push_back(&group);
    return shown;
}

void ModelPane::fillTree() {
    const std::vector<const Group*> shown = shownGroups();
    if (std::ranges::count(shown, group_) == 0) {
        group_ = &groupAt({dialectOf(root_).mainTable});
        entry_ = 0;
    }
    entry_ = std::min(entry_, static_cast<int>(entriesOf(root_, *group_).size()) - 1);
    std::vector<QStringList> labels;
    QStringList listed;
    for (const Group* group : shown) {
        QStringList& own = labels.emplace_back();
        for (const Located& entry :
             group->arrangement == Arrangement::Single ? std::vector<Located>() : entriesOf(root_, *group))
            own << labelOf(entry, static_cast<int>(own.size()));
        listed << group->title() << own << QString();
    }
    const QSignalBlocker quiet(tree_);
    if (std::exchange(listed_, listed) != listed) {
        tree_->clear();
        for (std::size_t g = 0; g < shown.size(); ++g) {
            auto* top = new QTreeWidgetItem(tree_, {shown[g]->title()});
            top->setData(0, groupRole, static_cast<int>(shown[g] - groups().data()));
            for (const QString& label : labels[g])
                new QTreeWidgetItem(top, {label});
            top->setExpanded(labels[g].size() <= 8);
        }
    }
    QTreeWidgetItem* top = tree_->topLevelItem(static_cast<int>(std::ranges::find(shown, group_) - shown.begin()));
    tree_->setCurrentItem(entry_ >= 0 && top->childCount() > 0 ? top->child(entry_) : top);
}

void ModelPane::markProblems() {
    if (read_ != session_.document().text())
        return;
    const std::vector<Diagnostic> problems = session_.currentProblems();
    const auto mark = [&](QTreeWidgetItem& item, const KeyPath& path) {
        const auto found = std::ranges::find_if(
            problems, [&](const Diagnostic& problem) { return !path.empty() && isWithin(problem.place, path); });
        if (found != problems.end())
            item.setIcon(0, style()->standardIcon(found->severity == Severity::Error ? QStyle::SP_MessageBoxCritical
                                                                                     : QStyle::SP_MessageBoxWarning));
        else if (!item.icon(0).isNull())
            item.setIcon(0, {});
    };
    for (int g = 0; g < tree_->topLevelItemCount(); ++g) {
        QTreeWidgetItem& top = *tree_->topLevelItem(g);
        const Group& group = groups()[top.data(0, groupRole).toInt()];
        mark(top, group.path());
        const std::vector<Located> entries = entriesOf(root_, group);
        for (int i = 0; i < top.childCount(); ++i)
            mark(*top.child(i), entries[i].path);
    }
    if (form_ != nullptr)
        form_->showProblems();
}

std::optional<Located> ModelPane::selected() const {
    const std::vector<Located> entries = entriesOf(root_, *group_);
    return !unreadable_ && entry_ >= 0 && entry_ < std::ssize(entries) ? std::optional(entries[entry_]) : std::nullopt;
}

void ModelPane::showPage(QWidget* page) {
    // The old one goes later, since one of its controls may be making this change.
    const QWidget* focused = QApplication::focusWidget();
    const bool hadFocus = focused != nullptr && area_->isAncestorOf(focused);
    QWidget* old = area_->takeWidget();
    if (old != nullptr)
        old->deleteLater();
    area_->setWidget(page);
    const auto fields = page->findChildren<FormulaField*>();
    if (!hadFocus || old == nullptr || fields.isEmpty())
        return;
    const auto added = std::ranges::find_if(fields, [old](const FormulaField* field) {
        return old->findChild<FormulaField*>(field->objectName()) == nullptr;
    });
    if (added != fields.end())
        (*added)->setFocus(Qt::TabFocusReason); // which selects its text
    else
        fields.first()->setFocus();
}

QWidget* ModelPane::groupPage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    auto* help = new QLabel(
        unreadable_ ? tr("The forms need a text that can be read. Mend line %1 in the Text pane, or undo. %2")
                          .arg(QString::number(unreadable_->place.line), unreadable_->message)
                    : group_->help());
    help->setWordWrap(true);
    help->setTextFormat(Qt::PlainText);
    layout->addWidget(help);
    if (!unreadable_ && group_->use != Group::Use::Recorded) {
        const Group& group = *group_;
        QToolButton* add = nullptr;
        if (keysOf(group.section).contains("kind")) {
            add = menuButton({}, [this, &group](QMenu& menu) { addTo(menu, group); });
        } else {
            add = new QToolButton;
            connect(add, &QToolButton::clicked, this, [this, &group] { this->add(group, {}); });
        }
        add->setText(tr("Add: %1").arg(group.singular()));
        layout->addWidget(add);
    }
    if (!unreadable_ && entriesOf(root_, *group_).empty() && session_.isEditable() &&
        ((group_->section == Section::Shape && root_.find({"bodies"}) == nullptr) ||
         group_->section == Section::Chart)) {
        auto* keep = new QToolButton;
        keep->setText(tr("Start from What Is Shown Now"));
        keep->setToolTip(tr("A project with none of its own gets a guess. This writes the guess into the project."));
        connect(keep, &QToolButton::clicked, this, [this, isShapes = group_->section == Section::Shape] {
            const Experiment& experiment = session_.run()->experiment();
            session_.document().edit(tr("Keep the guess"), [&](const QString& text) {
                return isShapes ? withGuessedShapes(text, experiment) : withGuessedCharts(text, experiment);
            });
        });
        layout->addWidget(keep);
    }
    layout->addStretch();
    return page;
}

void ModelPane::showSelection() {
    const std::optional<Located> entry = selected();
    remove_->setEnabled(entry && (group_->arrangement != Arrangement::Single || group_->use == Group::Use::Recorded));
    const QStringList shape = entry ? EntryForm::shapeOf(root_, *entry)
                                    : QStringList{group_->title(), unreadable_.value_or(Diagnostic{}).message,
                                                  QString::number(entriesOf(root_, *group_).size())};
    if (std::exchange(shape_, shape) == shape) {
        if (form_ != nullptr)
            form_->refresh();
        return;
    }
    form_ = entry ? new EntryForm(session_, root_, *entry) : nullptr;
    showPage(form_ != nullptr ? form_ : groupPage());
}

void ModelPane::select(const Group& group, int entry) {
    emit wanted();
    readDocument();
    group_ = &group;
    entry_ = entry;
    fillTree();
    showSelection();
}

bool ModelPane::selectPlace(const Place& place) {
    readDocument();
    for (auto group = groups().rbegin(); group != groups().rend() && !unreadable_; ++group) {
        if (group->path().empty() || !isWithin(place, group->path()))
            continue;
        const std::vector<Located> entries = entriesOf(root_, *group);
        const auto found =
            std::ranges::find_if(entries, [&](const Located& entry) { return isWithin(place, entry.path); });
        select(*group, found != entries.end() ? static_cast<int>(found - entries.begin()) : -1);
        return true;
    }
    return false;
}

void ModelPane::addTo(QMenu& menu, const Group& group) {
    for (const QString& kind : choicesFor(group.section, "kind"))
        menu.addAction(localisedWord(kind), this, [this, &group, kind] { add(group, kind); });
}

void ModelPane::fillAddMenu(QMenu& menu) {
    readDocument();
    for (const Group* group : shownGroups()) {
        for (const char* firstOfItsSort : {"bodies", "coordinates", "constraints", "outputs", "shapes", "presets"})
            if (group == &groupAt({firstOfItsSort}))
                menu.addSeparator();
        if (keysOf(group->section).contains("kind"))
            addTo(*menu.addMenu(group->singular()), *group);
        else if (group->arrangement != Arrangement::Single && group->use != Group::Use::Recorded)
            menu.addAction(group->singular(), this, [this, group] { add(*group, {}); });
    }
}

void ModelPane::add(const Group& group, const QString& kind) {
    reportingFaults(this, [&] {
        QString text = session_.document().text();
        // What was guessed would otherwise vanish with the first of the project's own.
        if (session_.isEditable() && session_.runText() == text && group.section == Section::Shape)
            text = withGuessedShapes(text, session_.run()->experiment());
        if (session_.isEditable() && session_.runText() == text && group.section == Section::Chart)
            text = withGuessedCharts(text, session_.run()->experiment());
        text = withNewEntry(text, group, {}, kind);
        session_.document().edit(tr("Add: %1").arg(group.singular()), [&](const QString&) { return text; });
        select(group, std::numeric_limits<int>::max());
        focusForm();
    });
}

void ModelPane::focusForm() {
    readDocument();
    if (form_ != nullptr)
        form_->focusFirstField();
}

void ModelPane::remove() {
    if (const std::optional<Located> entry = selected(); entry && remove_->isEnabled())
        session_.document().edit(tr("Remove %1").arg(labelOf(*entry, entry_)),
                                 [&](const QString& text) { return withoutEntry(text, *entry); });
}

} // namespace llab
