#pragma once

#include "core/editing/outline.h"
#include "ui/model/session.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace llab {

class FormulaField;
class RemarkSlot;

/// The fields of one entry of a project, made from the schema. What is typed goes into the document at once.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    /// A narrow one stands beside the drawing, and has no line of help under each field.
    enum class Room { Wide, Narrow };

    /// `root` is kept up to date by the owner, and outlives the form.
    EntryForm(Session& session, const Item& root, const Located& entry, Room room = Room::Wide);

    ~EntryForm() override;

    /// Equal for two entries that need the same fields.
    static QStringList shapeOf(const Item& root, const Located& entry);

    /// Shows what the document has now.
    void refresh();
    void showProblems();
    void focusFirstField();

private:
    /// Changes the text, given the literal of the new value; an empty one removes it.
    using Writer = std::function<QString(const QString& text, const QString& literal)>;

    Located entry() const { return {group_, path_, root_.find(path_)}; }
    Writer writerOf(const QString& key) const;
    void change(const QObject* control, const Document::Change& change);
    KeyWords wordsOf(const QString& key) const;
    void addRow(const QString& key, QWidget* control);

    void addName();
    void addKey(const QString& key);
    void addText(const QString& key, bool isProse);
    void addFlag(const QString& key);
    void addChoice(const QString& key, ValueType type);
    void addConstraintNames(const QString& key);
    void addList(const QString& key, ValueType type);
    void addSets(const QString& key);
    void addSolid(const QString& key);
    void addTablePoints(const QString& key);
    void addPartPoints(const QString& key);
    void addNamePair(const QString& key, ValueType type);
    /// `write` gets the body's name, which is empty for `none`.
    QComboBox* makeBodyChoice(const QString& name, const QString& none, ValueType type,
                              const std::function<QString()>& stored, const Writer& write);
    QWidget* makePartPoint(const QString& name, const KeyPath& path, bool mayWrap);
    bool isVector(const QString& typed) const;
    /// `path` gives the place of the value in the document as it is now.
    FormulaField* makeFormula(const QString& name, ValueType type, const QString& hint,
                              const std::function<KeyPath()>& path, const Writer& write);
    QWidget* removable(QWidget* control, const KeyPath& path);
    QStringList namesIn(const char* table) const;
    QString firstLiteralFor(const QString& name) const;

    Session& session_;
    const Item& root_;
    const Group* group_;
    KeyPath path_;
    bool isNarrow_;
    QFormLayout* form_;
    RemarkSlot* remarks_;
    QStringList vocabulary_;
    std::vector<std::function<void()>> refreshers_;
    std::vector<std::pair<FormulaField*, std::function<KeyPath()>>> formulas_;
    const QObject* writing_ = nullptr; ///< the control whose edit is under way, and which is left as it is
    const QObject* lastWriter_ = nullptr;
    Document::Gesture gesture_ = Document::Gesture::None;
};

} // namespace llab
