#pragma once

#include "core/editing/outline.h"
#include "ui/model/session.h"

#include <QSplitter>

class QMenu;
class QScrollArea;
class QToolButton;
class QTreeWidget;

namespace llab {

class EntryForm;

/// Everything in the project as a tree, beside the form of what is selected. It works on any text that is TOML, so it
/// can build a project that does not run yet.
class ModelPane : public QSplitter {
    Q_OBJECT

public:
    explicit ModelPane(Session& session, QWidget* parent = nullptr);

    /// `entry` is -1 for the group itself.
    void select(const Group& group, int entry);
    /// The entry that holds this place. False if there is none.
    bool selectPlace(const Place& place);
    /// And shows its form.
    void add(const Group& group, const QString& kind = {});
    void fillAddMenu(QMenu& menu);
    void focusForm();
    /// Catches up with the text, which it does not follow while it is out of sight.
    void readDocument();

signals:
    /// It should be brought to the front.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillTree();
    void markProblems();
    void showSelection();
    void showPage(QWidget* page);
    QWidget* groupPage();
    std::optional<Located> selected() const;
    std::vector<const Group*> shownGroups() const;
    void addTo(QMenu& menu, const Group& group);
    void remove();

    Session& session_;
    QTreeWidget* tree_;
    QToolButton* remove_;
    QScrollArea* area_;
    EntryForm* form_ = nullptr;
    Item root_;
    QString read_; ///< the text that `root_` comes from
    std::optional<Diagnostic> unreadable_;
    QStringList listed_; ///< what the tree was filled for
    QStringList shape_;  ///< what the page was made for
    const Group* group_;
    int entry_ = 0;
};

} // namespace llab
