#include "ui/forms/entry_form.h"

#include "core/editing/settings.h"
#include "core/formula/names.h"
#include "ui/editor/formula_field.h"
#include "ui/editor/value_row.h"
#include "ui/forms/table_editor.h"
#include "ui/model/edits.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QToolButton>

// The keys whose values are lists or tables, to which the user can add.

namespace llab {

QWidget* EntryForm::removable(QWidget* control, const KeyPath& path) {
    auto* holder = new QWidget;
    auto* button = new QToolButton;
    button->setText("−");
    button->setToolTip(tr("Remove it"));
    button->setAccessibleName(tr("Remove %1").arg(control->objectName()));
    connect(button, &QToolButton::clicked, this, [this, path] {
        change(nullptr, [&](const QString& text) {
            const KeyPath list(path.begin(), path.end() - 1);
            const bool isLast = root_.find(list)->children.size() == 1 && group_->section != Section::Path &&
                                group_->section != Section::Analysis;
            return without(text, isLast ? list : path);
        });
    });
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(control, 1);
    layout->addWidget(button, 0, Qt::AlignTop);
    return holder;
}

void EntryForm::addList(const QString& key, ValueType type) {
    const ValueType point = type == ValueType::Pairs ? ValueType::Pair : ValueType::Point;
    const ValueType each = type == ValueType::Formulas ? ValueType::Formula : point;
    const KeyPath list = path_ + key;
    const Item* items = root_.find(list);
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    if (type == ValueType::Formulas && (items == nullptr || items->form != Item::Form::List))
        layout->addWidget(makeFormula(
            key + '1', each, {}, [list] { return KeyPath(list); }, writerOf(key)));
    for (int i = 0; items != nullptr && i < std::ssize(items->children); ++i) {
        const auto write = [path = list + i, each](const QString& text, const QString& literal) {
            const QString blank = each == ValueType::Formula ? R"("")" : "[0, 0]";
            return withValue(text, path, literal.isEmpty() ? blank : literal);
        };
        layout->addWidget(
            removable(makeFormula(
                          key + QString::number(i + 1), each, {}, [path = list + i] { return path; }, write),
                      list + i));
    }
    auto* add = new QToolButton;
    add->setText(type == ValueType::Formulas ? tr("Add a Formula") : tr("Add a Point"));
    add->setObjectName("add " + key);
    connect(add, &QToolButton::clicked, this, [=, this] {
        change(nullptr, [&](QString text) {
            if (type == ValueType::Points && root_.find(list) == nullptr) // a rope has points in place of its ends
                text = withAppended(without(without(text, path_ + "from"), path_ + "to"), list, "[0, 0]");
            return withAppended(text, list, type == ValueType::Formulas ? "0" : "[1, 0]");
        });
    });
    layout->addWidget(add);
    holder->setFocusProxy(layout->itemAt(0)->widget());
    addRow(key, holder);
}

void EntryForm::addSolid(const QString& key) {
    const KeyPath solid = path_ + key;
    const QString chosen = root_.valueAt(solid + "kind");
    auto* holder = new QWidget;
    auto* layout = new QFormLayout(holder);
    layout->setContentsMargins({});
    auto* kinds = new QComboBox;
    kinds->setObjectName("solid kind");
    kinds->setAccessibleName(labelFor(Section::Frame, key));
    ignoreWheelUntilFocused(*kinds);
    kinds->addItem(tr("(none)"));
    for (const SolidKind* kind : solidKinds())
        kinds->addItem(localisedWord(kind->name), kind->name);
    kinds->setCurrentIndex(std::max(kinds->findData(chosen), 0));
    connect(kinds, &QComboBox::activated, this, [=, this](int index) {
        change(nullptr, [&](QString text) {
            text = without(text, solid);
            if (index == 0)
                return text;
            const SolidKind& kind = *solidKinds()[index - 1];
            Literals literals{{"kind", stringLiteral(kind.name)}};
            for (const QString& own : QString(kind.shape.keys).split(' '))
                literals.emplace_back(own, own == "size" ? "[0.4, 0.3, 0.1]" : (own == "radius" ? "0.2" : "0.5"));
            text = entry().field("mass") != nullptr ? text : withValue(text, path_ + "mass", "1");
            return withValue(without(text, path_ + "inertia"), solid, tableLiteral(literals));
        });
    });
    layout->addRow(kinds);
    const SolidKind* kind = kindNamed(solidKinds(), chosen);
    for (const QString& own : kind != nullptr ? QString(kind->shape.keys).split(' ') : QStringList()) {
        const auto write = [path = solid + own](const QString& text, const QString& literal) {
            return withValue(text, path, literal.isEmpty() ? R"("")" : literal);
        };
        layout->addRow(labelFor(Section::Solid, own), makeFormula(
                                                          "solid " + own, keyInfo(Section::Solid, own).type, {},
                                                          [path = solid + own] { return path; }, write));
    }
    addRow(key, holder);
}

void EntryForm::addTablePoints(const QString& key) {
    auto* editor = new TableEditor(session_, entry().name());
    connect(editor, &TableEditor::changed, this, [=, this](const QString& literal, bool continues) {
        if (!continues)
            lastWriter_ = nullptr;
        change(editor, [&](const QString& text) { return withValue(text, path_ + key, literal); });
    });
    refreshers_.emplace_back([=, this] { editor->setPoints(entry().field(key)); });
    addRow(key, editor);
}

/// A twin or a trigger starts from the name itself. A preset cannot, and takes the present formula.
QString EntryForm::firstLiteralFor(const QString& name) const {
    if (group_->section != Section::Preset || !session_.isEditable())
        return stringLiteral(name);
    const std::vector<Setting> settings = settingsOf(*session_.run()->experiment().project);
    const int index = indexOf(settings, spelledOut(name));
    return formulaLiteral(index < 0 ? "0" : settings[index].formula);
}

void EntryForm::addSets(const QString& key) {
    const KeyPath table = path_ + key;
    auto* holder = new QWidget;
    auto* layout = new QFormLayout(holder);
    layout->setContentsMargins({});
    QStringList taken;
    for (const Item& set : root_.find(table) != nullptr ? root_.find(table)->children : std::vector<Item>()) {
        const auto write = [path = table + set.key](const QString& text, const QString& literal) {
            return withValue(text, path, literal.isEmpty() ? R"("")" : literal);
        };
        layout->addRow(
            asMenuText(displayed(set.key)) + " =",
            removable(makeFormula(
                          "set " + set.key, ValueType::Formula, {}, [path = table + set.key] { return path; }, write),
                      table + set.key));
        taken << spelledOut(set.key);
    }
    auto* add = new QToolButton;
    add->setText(tr("Set a Value"));
    add->setObjectName("add " + key);
    add->setMenu(new QMenu(add));
    add->setPopupMode(QToolButton::InstantPopup);
    connect(add->menu(), &QMenu::aboutToShow, this, [=, this] {
        QStringList names = namesIn("parameters") + namesIn("variables");
        for (const QString& coordinate : namesIn("coordinates"))
            names << coordinate << coordinate + '\'';
        if (group_->section == Section::Preset && session_.isEditable())
            names = namesOf(settingsOf(*session_.run()->experiment().project));
        add->menu()->clear();
        for (const QString& name : names)
            if (!taken.contains(spelledOut(name)))
                add->menu()->addAction(displayed(name), this, [=, this] {
                    change(nullptr,
                           [&](const QString& text) { return withValue(text, table + name, firstLiteralFor(name)); });
                });
    });
    layout->addRow(add);
    addRow(key, holder);
}

} // namespace llab
