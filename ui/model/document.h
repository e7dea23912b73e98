#pragma once

#include "core/formula/diagnostic.h"
#include "core/project/stored_rows.h"

#include <QUndoStack>

#include <functional>

namespace llab {

/// The one stretch in which two texts differ.
struct Difference {
    qsizetype at = 0;
    QString removed;
    QString inserted;
};
Difference differenceOf(const QString& before, const QString& after);

/// The open project: its text, which is all there is to save, and the history of changes to it.
class Document : public QObject {
    Q_OBJECT

public:
    /// Gives the new text for the old. It may throw a `Fault`.
    using Change = std::function<QString(const QString&)>;
    /// Edits that share a gesture, such as one drag of a slider, undo as one.
    enum class Gesture : int { None = 0 };

    using QObject::QObject;

    /// With stubs for the rows of measurements.
    const QString& text() const { return text_; }
    const QString& openedText() const { return openedText_; }
    const RowStore& rows() const { return rows_; }
    /// A file's text as `text` would have it. The rows are kept.
    QString folded(const QString& text) { return rows_.folded(text); }
    /// Empty until it has been saved, as for a new project or a lesson.
    const QString& path() const { return path_; }
    /// The file's name, or the one to suggest.
    const QString& name() const { return name_; }
    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }

    void replace(const QString& text, const QString& path, const QString& name);
    /// Signals as `replace` does, for views that are new.
    void announce();
    /// Throws a `Fault`, and then the file on disk is as it was.
    void saveAs(const QString& path);

    Gesture newGesture() { return static_cast<Gesture>(++gestures_); }
    /// The gesture that made the last change, if any.
    Gesture lastGesture() const { return lastGesture_; }
    void edit(const QString& description, const Change& change, Gesture gesture = Gesture::None);

signals:
    void replaced();
    void textChanged();
    void saved();
    void editRefused(const llab::Diagnostic& diagnostic);

private:
    class Splice;

    QString text_;
    QString openedText_;
    RowStore rows_;
    QString path_;
    QString name_;
    QUndoStack history_;
    int gestures_ = 0;
    Gesture lastGesture_ = Gesture::None;
};

} // namespace llab
