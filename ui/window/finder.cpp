#include "ui/window/finder.h"
#include "ui/model/language.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace llab {

std::vector<Finder::Entry> Finder::commandsIn(const QList<QAction*>& actions, const QString& path) {
    static const QRegularExpression keys("&(?!&)|\t.*");
    std::vector<Entry> entries;
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator() ||
            action->objectName() == "findAnything")
            continue;
        const QString label = path + action->text().remove(keys);
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            std::ranges::move(commandsIn(menu->actions(), label + " ▸ "), std::back_inserter(entries));
        } else {
            entries.push_back({label, action->toolTip(), [own = QPointer<QAction>(action)](const QString&) {
                                   if (own)
                                       own->trigger();
                               }});
        }
    }
    return entries;
}

void Finder::ask(std::vector<Entry> entries, QWidget* parent) {
    Finder finder(std::move(entries), parent);
    if (finder.exec() == Accepted && finder.found_->currentItem() != nullptr)
        finder.entries_.at(finder.found_->currentItem()->data(Qt::UserRole).toInt())
            .act(finder.search_->text().trimmed());
}

Finder::Finder(std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)), search_(new QLineEdit), found_(new QListWidget) {
    setWindowTitle(tr("Find Anything"));
    for (Entry& entry : entries_)
        entry.words = searchable(entry.label + ' ' + entry.words);
    search_->setPlaceholderText(tr("A command, a lesson, or a word of the manual"));
    search_->setAccessibleName(search_->placeholderText());
    found_->setAccessibleName(tr("What was found"));
    found_->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(found_);
    resize(640, 420);
    connect(search_, &QLineEdit::textChanged, this, &Finder::filter);
    connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(found_, &QListWidget::itemActivated, this, &QDialog::accept);
    filter();
}

void Finder::filter() {
    const QStringList wanted = searchable(search_->text()).split(' ', Qt::SkipEmptyParts);
    const auto fits = [&](const QString& text) {
        return std::ranges::all_of(wanted,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    found_->clear();
    for (const bool byLabel : {true, false})
        for (int i = 0; i < std::ssize(entries_); ++i)
            if (fits(entries_[i].words) && fits(searchable(entries_[i].label)) == byLabel)
                (new QListWidgetItem(entries_[i].label, found_))->setData(Qt::UserRole, i);
    found_->setCurrentRow(0);
}

void Finder::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)
        return QDialog::keyPressEvent(event);
    if (found_->count() > 0)
        found_->setCurrentRow(
            std::clamp(found_->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0, found_->count() - 1));
}

} // namespace llab
