#include "ui/canvas/part_panel.h"

#include "core/drawing/inquiries.h"
#include "core/formula/names.h"
#include "ui/forms/entry_form.h"
#include "ui/model/language.h"

#include <QApplication>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace llab {
namespace {

QString captionOf(const drawing::Dimension& dimension, const drawing::Draft& draft) {
    const QString symbol = dimension.symbol(draft);
    const QString unit = dimension.unitText();
    return dimension.label + (symbol.isEmpty() ? symbol : ' ' + displayed(symbol)) +
           (unit.isEmpty() ? unit : " (" + unit + ')');
}

QLabel* boldLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

PartPanel::PartPanel(Board& board) : board_(board) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Later, since the field that made the change may be one that has to go.
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &PartPanel::follow);
    for (const auto signal : {&Board::draftChanged, &Board::selectionChanged})
        connect(&board, signal, this, [this] { later_.start(0); });
    connect(&board, &Board::openChanged, this, [this] { later_.start(0); });
    connect(&board, &Board::draftChanged, this, [this] {
        root_ = board_.draft().root;
        if (const std::optional<Located> shown = entry();
            form_ != nullptr && shown && shape_.endsWith(EntryForm::shapeOf(root_, *shown).join(' ')))
            form_->refresh();
    });
    connect(&board.session(), &Session::statusChanged, this, [this] {
        if (form_ != nullptr && board_.isOpen())
            form_->showProblems();
    });
}

PartPanel::~PartPanel() {
    clear(); // its form refers to `root_`
}

void PartPanel::clear() {
    for (const QLineEdit* field : std::exchange(fields_, {})) // each signals as it loses the focus
        field->disconnect(this);
    form_ = nullptr;
    delete takeWidget();
}

std::optional<Located> PartPanel::entry() const {
    const drawing::Selection& parts = board_.selection();
    if (parts.size() == 1 && root_.find(parts[0]) != nullptr)
        return Located{&groupAt({parts[0][0]}), parts[0], root_.find(parts[0])};
    const std::vector<drawing::Dimension> friction =
        parts.size() == 2 ? dimensionsOf(board_.draft(), parts) : std::vector<drawing::Dimension>();
    for (const Located& surface : entriesOf(root_, groupAt({"surfaces"})))
        if (!friction.empty() && friction[0].owner == surface.path)
            return surface;
    return std::nullopt;
}

void PartPanel::addNumber(QFormLayout& form, const QString& id) {
    auto* field = fields_.emplace_back(new QLineEdit);
    field->setObjectName(id);
    field->setToolTip(tr("Type a number, or a name to make it a symbol. Then press Enter."));
    connect(field, &QLineEdit::editingFinished, this, [this, field, id, parts = board_.selection()] {
        const std::vector<drawing::Dimension> dimensions = dimensionsOf(board_.draft(), parts);
        const auto own = std::ranges::find(dimensions, id, &drawing::Dimension::id);
        const bool isChanged = field->isModified();
        field->setModified(false);
        if (isChanged && own != dimensions.end())
            board_.type(*own, field->text());
        later_.start(0);
    });
    form.addRow(new QLabel, field);
}

void PartPanel::rebuild(const std::vector<drawing::Dimension>& dimensions) {
    const QString focused =
        focusWidget() != nullptr && focusWidget()->hasFocus() ? focusWidget()->objectName() : QString();
    clear();
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    QStringList names;
    for (const KeyPath& part : board_.selection())
        names << board_.draft().partAt(part)->name;
    layout->addWidget(
        boldLabel(names.isEmpty() ? tr("The drawing") : names.mid(0, 3).join(", ") + (names.size() > 3 ? ", …" : "")));
    auto* numbers = new QFormLayout;
    numbers->setObjectName("numbers");
    numbers->setVerticalSpacing(3);
    layout->addLayout(numbers);
    for (const drawing::Dimension& dimension : dimensions)
        addNumber(*numbers, dimension.id);
    const std::optional<Located> shown = entry();
    if (!shown && board_.selection().size() == 2 && !dimensions.empty()) { // after that, their form has it
        auto* sticking = new QCheckBox(labelFor(Section::Surface, "sticks"));
        sticking->setObjectName("sticks");
        connect(sticking, &QCheckBox::clicked, this, [this] {
            board_.apply(labelFor(Section::Surface, "sticks"),
                         [this](const drawing::Draft& draft) { return withSticking(draft, board_.selection()); });
        });
        numbers->addRow(sticking);
    }
    form_ = shown ? new EntryForm(board_.session(), root_, *shown, EntryForm::Room::Narrow) : nullptr;
    if (form_ != nullptr) {
        layout->addSpacing(8);
        layout->addWidget(boldLabel(tr("All its settings")));
        form_->layout()->setContentsMargins({});
        layout->addWidget(form_);
    } else {
        auto* help = new QLabel(tr("Click a part to see its numbers here. Shift adds to the selection: with two "
                                   "bodies, you can set their friction and how they collide.\n\n"
                                   "Ctrl turns snapping off. The wheel zooms, and the right button drags the view."));
        help->setWordWrap(true);
        help->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(help);
    }
    layout->addStretch(1);
    for (QLineEdit* field : sheet->findChildren<QLineEdit*>())
        field->setMinimumWidth(30);
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(sheet);
    if (QWidget* same = focused.isEmpty() ? nullptr : sheet->findChild<QWidget*>(focused))
        same->setFocus();
}

void PartPanel::follow() {
    later_.stop();
    if (!board_.isOpen()) {
        shape_.clear();
        return clear();
    }
    const drawing::Draft& draft = board_.draft();
    root_ = draft.root;
    const std::vector<drawing::Dimension> dimensions = dimensionsOf(draft, board_.selection());
    QStringList shape{QString::number(board_.selection().size())};
    for (const KeyPath& part : board_.selection())
        shape << draft.partAt(part)->name;
    // While a formula is half typed its part has no numbers, and the form must not move.
    const bool isHalfTyped =
        board_.selection().size() == 1 && draft.partAt(board_.selection()[0])->isBroken && shape_.mid(0, 2) == shape;
    for (const drawing::Dimension& dimension : dimensions)
        shape << dimension.id;
    if (const std::optional<Located> shown = entry())
        shape << EntryForm::shapeOf(root_, *shown).join(' ');
    const bool isBeingTyped = form_ != nullptr && form_->isAncestorOf(QApplication::focusWidget()) &&
                              shape_.endsWith(shape.last()) && shape_.value(1) == shape.value(1);
    if (shape != shape_ && !isHalfTyped && !isBeingTyped) {
        shape_ = shape;
        rebuild(dimensions);
    }
    auto* numbers = widget()->findChild<QFormLayout*>("numbers");
    for (QLineEdit* field : fields_) {
        const auto own = std::ranges::find(dimensions, field->objectName(), &drawing::Dimension::id);
        field->setEnabled(own != dimensions.end());
        if (own == dimensions.end() || field->isModified())
            continue;
        field->setText(own->formula.isEmpty() && own->measure == drawing::Measure::Mass ? QString() : own->valueText());
        field->setPlaceholderText(own->measure == drawing::Measure::Mass ? tr("none: it is fixed") : QString());
        field->setAccessibleName(captionOf(*own, draft));
        static_cast<QLabel*>(numbers->labelForField(field))->setText(field->accessibleName());
    }
}

void PartPanel::startRenaming() {
    follow();
    if (auto* name = form_ != nullptr ? form_->findChild<QLineEdit*>("name") : nullptr) {
        ensureWidgetVisible(name);
        name->selectAll();
        name->setFocus();
    }
}

} // namespace llab
