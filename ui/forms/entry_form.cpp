#include "ui/forms/entry_form.h"

#include "core/editing/entries.h"
#include "core/editing/mistakes.h"
#include "core/expand/unfolder.h"
#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "ui/editor/formula_field.h"
#include "ui/editor/value_row.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace llab {
namespace {

bool tendsToBeLong(Section section, const QString& key, ValueType type) {
    if (section == Section::Dynamics)
        return key != "gravity";
    return (type >= ValueType::Equation && type <= ValueType::Result) || key == "gap" ||
           (key == "value" && section >= Section::Definition && section <= Section::Output);
}

/// Empty if nothing is typed.
QString literalOf(ValueType type, QStringList texts) {
    if (texts.join(QString()).isEmpty())
        return {};
    if (texts.size() == 3 && texts[2].isEmpty())
        texts.removeLast();
    for (QString& text : texts)
        text = type == ValueType::Equation || type == ValueType::Condition || type == ValueType::Ranges
                   ? stringLiteral(withDecimalPoints(text))
                   : formulaLiteral(text.isEmpty() ? "0" : withDecimalPoints(text));
    return texts.size() == 1 ? texts[0] : listLiteral(texts);
}

/// A list as the vector that it is.
QString formulaIn(const Item* item) {
    if (item == nullptr || item->form != Item::Form::List)
        return item != nullptr ? item->value : QString();
    QStringList parts;
    for (const Item& child : item->children)
        parts << formulaIn(&child);
    return '[' + parts.join(", ") + ']';
}

/// A list's items, or a lone value as a list of one.
QStringList valuesOf(const Item* item) {
    QStringList values;
    if (item != nullptr && item->form != Item::Form::List)
        values << item->value;
    for (std::size_t i = 0; item != nullptr && i < item->children.size(); ++i)
        values << item->children[i].value;
    return values;
}

QString purposeOf(const Located& entry) {
    const AnalysisKind* kind = entry.analysisKind();
    return kind != nullptr ? Core::tr(kind->question) : entry.group->help();
}

QString titleOfChoice(Section section, const QString& key, const QString& word) {
    if (const AnalysisKind* kind = section == Section::Analysis ? kindNamed(analysisKinds(), word) : nullptr)
        return localised(kind->title);
    return key == "method" ? word : localisedWord(word);
}

} // namespace

QStringList EntryForm::shapeOf(const Item& root, const Located& entry) {
    QStringList shape{placeKey(entry.path)};
    if (const AnalysisKind* kind = entry.analysisKind())
        shape << kind->name;
    for (const QString& key : entry.keys()) {
        shape << key;
        const ValueType type = keyInfo(entry.group->section, key).type;
        const Item* list = type == ValueType::ConstraintNames ? root.find({"constraints"}) : entry.field(key);
        if (list != nullptr && type >= ValueType::Formulas && type <= ValueType::ConstraintNames &&
            type != ValueType::PartPoint)
            for (const Item& child : list->children)
                shape << (type == ValueType::PartPoints ? QString() : child.key + child.valueAt({"name"}));
        if (type == ValueType::Solid && list != nullptr)
            shape << list->valueAt({"kind"});
    }
    return shape;
}

EntryForm::EntryForm(Session& session, const Item& root, const Located& entry, Room room)
    : session_(session), root_(root), group_(entry.group), path_(entry.path), isNarrow_(room == Room::Narrow),
      form_(new QFormLayout(this)), remarks_(new RemarkSlot(RemarkSlot::Height::OneLine, purposeOf(entry))) {
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (group_->arrangement == Arrangement::Keyed || entry.keys().contains("name"))
        addName();
    QStringList keys = entry.keys();
    std::ranges::stable_sort(keys, {}, [this](const QString& key) { return keyInfo(group_->section, key).isRare; });
    for (const QString& key : keys)
        if (key != "name" && (group_->section != Section::Run || dialectOf(root).runKeys.contains(key)))
            addKey(key);
    form_->insertRow(0, remarks_);
    for (RemarkSlot* slot : isNarrow_ ? findChildren<RemarkSlot*>() : QList<RemarkSlot*>())
        slot->hideWhileQuiet();
    refresh();
}

void EntryForm::focusFirstField() {
    for (int row = 1; row < form_->rowCount(); ++row) {
        QWidget* field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        if (auto* line = qobject_cast<QLineEdit*>(field))
            line->selectAll();
        if (qobject_cast<QComboBox*>(field) == nullptr)
            return field->setFocus();
    }
}

QStringList EntryForm::namesIn(const char* table) const {
    QStringList names;
    for (const Located& other : entriesOf(root_, groupAt({table})))
        names << other.name();
    return names;
}

EntryForm::Writer EntryForm::writerOf(const QString& key) const {
    return [path = path_, key, main = QString(group_->mainKey), isKeyed = group_->arrangement == Arrangement::Keyed,
            fallback = QString(keyInfo(group_->section, key).fallback)](const QString& text, const QString& literal) {
        if (!literal.isEmpty() || key == main)
            return isKeyed ? withField(text, path, key, main, literal.isEmpty() ? formulaLiteral(fallback) : literal)
                           : withValue(text, path + key, literal);
        const QString rest = without(text, path + key);
        const Item root = outlineOf(rest);
        const bool isBare =
            path == KeyPath{"dynamics"} && root.find(path) != nullptr && root.find(path)->children.empty();
        return isBare ? without(rest, path) : rest; // or it would stand in the way of [accelerations]
    };
}

/// What is typed into one control without leaving it undoes as a whole.
void EntryForm::change(const QObject* control, const Document::Change& change) {
    if (group_->arrangement == Arrangement::Listed && entry().item == nullptr)
        return; // a key may come just after the entry has gone, and before its form has
    Document& document = session_.document();
    if (std::exchange(lastWriter_, control) != control || control == nullptr || document.lastGesture() != gesture_)
        gesture_ = document.newGesture();
    const QScopedValueRollback writing(writing_, control);
    document.edit(tr("Change %1").arg(entry().name().isEmpty() ? group_->title() : entry().name()), change, gesture_);
}

KeyWords EntryForm::wordsOf(const QString& key) const {
    if (key == "name" && group_->arrangement == Arrangement::Keyed)
        return {tr("Name"), tr("Renaming follows through every formula.")};
    if (const AnalysisKind* kind = entry().analysisKind())
        return wordsFor(*kind, key);
    return {key == "name" ? tr("Name") : labelFor(group_->section, key), helpFor(group_->section, key)};
}

void EntryForm::addRow(const QString& key, QWidget* control) {
    const auto [label, help] = wordsOf(key);
    control->setObjectName(key);
    control->setAccessibleName(label);
    control->setAccessibleDescription(help);
    control->setToolTip("<qt><code>" + key + "</code><br>" + help.toHtmlEscaped());
    form_->addRow(label, control);
    form_->labelForField(control)->setToolTip(control->toolTip());
}

void EntryForm::addName() {
    if (group_->section == Section::Force || group_->section == Section::Acceleration) {
        auto* box = new QComboBox;
        ignoreWheelUntilFocused(*box);
        connect(box, &QComboBox::textActivated, this, [this](const QString& name) {
            change(nullptr, [&](const QString& text) { return withName(text, entry(), name); });
        });
        refreshers_.emplace_back([this, box] {
            box->clear();
            box->addItems(namesIn("coordinates"));
            box->setCurrentText(entry().name());
        });
        addRow("name", box);
        return;
    }
    auto* field = new QLineEdit;
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (!field->isModified() || entry().item == nullptr)
            return;
        field->setModified(false);
        try {
            QString renamed = withName(session_.document().text(), entry(), field->text().trimmed());
            change(nullptr, [&](const QString&) { return renamed; });
        } catch (const Fault& fault) {
            field->setText(entry().name());
            remarks_->setRemark(fault.diagnostic());
        }
    });
    refreshers_.emplace_back([this, field] {
        if (!field->isModified() && field->text() != entry().name())
            field->setText(entry().name());
    });
    addRow("name", field);
}

FormulaField* EntryForm::makeFormula(const QString& name, ValueType type, const QString& hint,
                                     const std::function<KeyPath()>& path, const Writer& write) {
    const QStringList hints = type == ValueType::Point ? QStringList{"x", "y", "z"} : QStringList{hint};
    const QStringList pair = name.endsWith("_range") ? QStringList{tr("from"), tr("to")} : QStringList{"x", "y"};
    const bool isOwnKey = keysOf(group_->section).contains(name);
    auto* remarks = new RemarkSlot(tendsToBeLong(group_->section, name, type) ? RemarkSlot::Height::Tall
                                                                              : RemarkSlot::Height::OneLine,
                                   isOwnKey ? wordsOf(name).help : QString());
    auto* field = new FormulaField(grammarOf(type), name, type == ValueType::Pair ? pair : hints, remarks);
    connect(field, &FormulaField::edited, this, [=, this] {
        const QStringList texts = field->texts();
        const bool isOneVector =
            (type == ValueType::Point || (type == ValueType::Pair && group_->section <= Section::Link)) &&
            texts.mid(1).join(QString()).isEmpty() && isVector(texts[0]);
        change(field, [&](const QString& text) {
            return write(text, isOneVector ? stringLiteral(texts[0]) : literalOf(type, texts));
        });
    });
    connect(field, &FormulaField::declarationRequested, this,
            [this, field](const QString& stranger, bool asCoordinate) {
                field->setFocus();
                session_.document().edit(tr("Add %1").arg(stranger), [&](const QString& text) {
                    return withNewEntry(text, groupAt({asCoordinate ? "coordinates" : "parameters"}), stranger);
                });
            });
    refreshers_.emplace_back([=, this] {
        QStringList names = vocabulary_ + (entry().item != nullptr ? localNamesOf(entry()) : QStringList());
        if (group_->section == Section::Question)
            names << answerNamesOf(root_);
        else if (type == ValueType::Result)
            names << namesIn("results") << reductionNames().replaceInStrings(QRegularExpression("$"), "(");
        if (group_->section == Section::Coordinate || group_->section == Section::Shape ||
            group_->section == Section::Body)
            names << (group_->section == Section::Coordinate ? "auto" : "u");
        field->setNames(names, true);
        if (writing_ != field)
            field->setTexts(field->texts().size() == 1 ? QStringList{formulaIn(root_.find(path()))}
                                                       : valuesOf(root_.find(path())));
    });
    formulas_.emplace_back(field, path);
    return field;
}

bool EntryForm::isVector(const QString& typed) const {
    if (typed.startsWith('[') || !session_.run())
        return typed.startsWith('[');
    Bindings indices;
    for (const QString& name : localNamesOf(entry()))
        indices.emplace_back(name, Syntax::constant(1));
    try {
        return Unfolder(*session_.run()->experiment().project->vocabulary)(parseFormula(typed), indices,
                                                                           Unfolder::Wanted::NumberOrVector)
                   .tree->kind == Syntax::Kind::Vector;
    } catch (const Fault&) {
        return false;
    }
}

void EntryForm::addKey(const QString& key) {
    const KeyInfo& info = keyInfo(group_->section, key);
    switch (info.type) {
    case ValueType::Solid:
        return addSolid(key);
    case ValueType::TablePoints:
        return addTablePoints(key);
    case ValueType::Axis:
    case ValueType::Text:
    case ValueType::Prose:
        return addText(key, info.type == ValueType::Prose);
    case ValueType::FlagOn:
    case ValueType::FlagOff:
        return addFlag(key);
    case ValueType::Choice:
    case ValueType::FrameName:
        return addChoice(key, info.type);
    case ValueType::ConstraintNames:
        return addConstraintNames(key);
    case ValueType::Formulas:
    case ValueType::Points:
    case ValueType::Pairs:
        return addList(key, info.type);
    case ValueType::Sets:
        return addSets(key);
    case ValueType::PartPoint:
        return addRow(key, makePartPoint(key, path_ + key, false));
    case ValueType::PartPoints:
        return addPartPoints(key);
    case ValueType::BodyNames:
    case ValueType::SideNames:
    case ValueType::LinkNames:
        return addNamePair(key, info.type);
    default:
        addRow(key, makeFormula(
                        key, info.type, info.fallback, [this, key] { return entry().pathOf(key); }, writerOf(key)));
    }
}

void EntryForm::addText(const QString& key, bool isProse) {
    const auto stored = [this, key] { return formulaIn(root_.find(entry().pathOf(key))); };
    const auto write = [this, key](const QObject* control, const QString& typed) {
        change(control,
               [&](const QString& text) { return writerOf(key)(text, typed.isEmpty() ? typed : proseLiteral(typed)); });
    };
    if (!isProse) {
        auto* field = new QLineEdit;
        field->setPlaceholderText(helpFor(group_->section, key));
        connect(field, &QLineEdit::textEdited, this, [=](const QString& typed) { write(field, typed); });
        refreshers_.emplace_back([=] {
            if (field->text() != stored())
                field->setText(stored());
        });
        addRow(key, field);
        return;
    }
    auto* editor = new QPlainTextEdit;
    editor->setTabChangesFocus(true);
    editor->setPlaceholderText(helpFor(group_->section, key));
    connect(editor, &QPlainTextEdit::textChanged, this,
            [=] { write(editor, editor->document()->toRawText().replace(QChar::ParagraphSeparator, '\n')); });
    refreshers_.emplace_back([=, this] {
        const QSignalBlocker quiet(editor);
        if (writing_ != editor && editor->toPlainText() != stored())
            editor->setPlainText(stored());
    });
    addRow(key, editor);
}

void EntryForm::addFlag(const QString& key) {
    const bool isOnByDefault = keyInfo(group_->section, key).type == ValueType::FlagOn;
    auto* box = new QCheckBox(isNarrow_ ? QString() : helpFor(group_->section, key).section(". ", 0, 0));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) {
        change(nullptr, [&](const QString& text) {
            return writerOf(key)(text, isOn == isOnByDefault ? QString() : QVariant(isOn).toString());
        });
    });
    refreshers_.emplace_back([=, this] {
        box->setChecked(entry().field(key) != nullptr ? entry().field(key)->value == "true" : isOnByDefault);
    });
    addRow(key, box);
}

void EntryForm::addChoice(const QString& key, ValueType type) {
    auto* box = new QComboBox;
    ignoreWheelUntilFocused(*box);
    connect(box, &QComboBox::activated, this, [=, this] {
        const QString word = box->currentData().toString();
        change(nullptr, [&](const QString& text) {
            return key == "kind" ? withKind(text, entry(), word)
                                 : writerOf(key)(text, word.isEmpty() ? word : stringLiteral(word));
        });
    });
    refreshers_.emplace_back([=, this] {
        const QString stored = root_.valueAt(entry().pathOf(key));
        QStringList words =
            type == ValueType::FrameName ? namesIn("frames") + bodyNamesOf(root_) : choicesFor(group_->section, key);
        words.removeAll(group_->section == Section::Frame ? entry().name() : QString());
        if (!stored.isEmpty() && !words.contains(stored))
            words << stored;
        box->clear();
        if (key != "kind")
            box->addItem(type == ValueType::FrameName ? tr("(the world)") : tr("(default)"), QString());
        for (const QString& word : words)
            box->addItem(type == ValueType::Choice ? titleOfChoice(group_->section, key, word) : word, word);
        box->setCurrentIndex(std::max(box->findData(stored), 0));
    });
    addRow(key, box);
}

void EntryForm::addConstraintNames(const QString& key) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    for (const QString& name : namesIn("constraints")) {
        auto* box = new QCheckBox(asMenuText(name));
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) {
            QStringList literals;
            for (const QString& other : namesIn("constraints"))
                if (other == name ? isOn : valuesOf(entry().field(key)).contains(other))
                    literals << stringLiteral(other);
            change(nullptr, [&](const QString& text) {
                return writerOf(key)(text, literals.size() > 1 ? listLiteral(literals) : literals.value(0));
            });
        });
        refreshers_.emplace_back([=, this] { box->setChecked(valuesOf(entry().field(key)).contains(name)); });
    }
    if (layout->isEmpty())
        layout->addWidget(new QLabel(tr("There are no constraints.")));
    addRow(key, holder);
}

void EntryForm::refresh() {
    vocabulary_ = vocabularyOf(root_);
    for (const auto& refresher : refreshers_)
        refresher();
    showProblems();
}

void EntryForm::showProblems() {
    std::vector<Diagnostic> problems = session_.currentProblems();
    for (const auto& [field, path] : formulas_) {
        std::vector<std::optional<Diagnostic>> own(field->texts().size());
        for (int part = 0; part < std::ssize(own); ++part) {
            const auto isHere = [&, &path = path](const Diagnostic& problem) {
                return problem.place.key == placeKey(path() + part) ||
                       (own.size() == 1 && isWithin(problem.place, path())) ||
                       (part == 0 && problem.place.key == placeKey(path()));
            };
            if (const auto found = std::ranges::find_if(problems, isHere); found != problems.end())
                own[part] = *found;
            std::erase_if(problems, isHere);
        }
        field->setProblems(std::move(own));
    }
    const auto other = std::ranges::find_if(
        problems, [this](const Diagnostic& problem) { return !path_.empty() && isWithin(problem.place, path_); });
    remarks_->setRemark(other != problems.end() ? std::optional(*other) : std::nullopt);
}

EntryForm::~EntryForm() {
    for (const QLineEdit* line : findChildren<QLineEdit*>()) // each signals as it loses the focus
        line->disconnect(this);
}

} // namespace llab
