#include "ui/canvas/palette.h"

#include "ui/model/look.h"
#include "ui/model/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace llab {
namespace {

QString titleOf(drawing::Tool::Group group) {
    return QStringList{Palette::tr("Pieces"), Palette::tr("Bodies"), Palette::tr("Links")}[static_cast<int>(group)];
}

} // namespace

Palette::Palette(Board& board) {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(4, 2, 4, 2);
    grid->setSpacing(0);
    const auto addButton = [&](const drawing::Tool* tool, int row, int column) {
        auto* button = new QToolButton;
        button->setObjectName(QString("tool-") + (tool != nullptr ? tool->name : "select"));
        button->setText(tool != nullptr ? tool->title() : tr("Select"));
        button->setToolTip("<b>" + button->text() + "</b><br>" +
                           (tool != nullptr ? tool->hint(0) : tr("Esc also brings you back to this.")));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(tool == nullptr);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, &board,
                [&board, tool] { board.setTool(board.tool() == tool ? nullptr : tool); });
        connect(&board, &Board::toolChanged, button,
                [&board, tool, button] { button->setChecked(board.tool() == tool); });
        grid->addWidget(button, row, column);
    };
    // A column for each group.
    std::array<int, 3> rows{};
    for (const drawing::Tool& tool : drawing::tools()) {
        const int column = static_cast<int>(tool.group);
        if (rows.at(column) == 0) {
            auto* heading = new QLabel(titleOf(tool.group));
            heading->setForegroundRole(QPalette::PlaceholderText);
            heading->setMargin(3);
            grid->addWidget(heading, 0, column);
            grid->setColumnStretch(column, column == 0 ? 6 : 5);
        }
        addButton(&tool, ++rows.at(column), column);
    }
    addButton(nullptr, rows.back() + 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    restyle();
}

void Palette::restyle() {
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setIcon(glyph(button->objectName(), palette()));
        button->setIconSize({20, 20});
    }
}

void Palette::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (changesLook(*event))
        restyle();
}

void addToolMenus(QMenu& menu, Board& board) {
    std::array<QMenu*, 3> menus{};
    for (const drawing::Tool& tool : drawing::tools()) {
        QMenu*& own = menus.at(static_cast<std::size_t>(tool.group));
        if (own == nullptr) {
            own = menu.addMenu(titleOf(tool.group));
            own->setEnabled(false);
            QObject::connect(&board, &Board::openChanged, own, &QMenu::setEnabled);
        }
        own->addAction(tool.title(), &board, [&board, &tool] { board.setTool(&tool); });
    }
}

} // namespace llab
