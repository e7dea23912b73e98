#pragma once

#include "core/formula/diagnostic.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace llab {

/// A line for one formula. It completes names, offers the Greek letters, and underlines a mistake.
class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    /// A narrow one has the Greek letters only in its context menu.
    explicit FormulaEdit(bool isNarrow, QWidget* parent = nullptr);

    void setNames(const QStringList& names);
    /// An empty span stands for the whole text.
    void underline(const std::optional<Diagnostic>& problem);
    /// As if it had been typed.
    void replace(Span span, const QString& text);

signals:
    void focusChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;

private:
    Span wordAtCursor() const;
    /// LaTeX and SymPy come in as they are written here.
    void pasteConverted();
    void addGreekLetters(QMenu& menu);

    QStringListModel* names_;
    QCompleter* completer_;
    std::optional<Diagnostic> problem_;
};

/// Whether this is Undo or Redo on its way to a field, which should leave it to the window's own.
bool isForTheWindow(const QEvent& event);

} // namespace llab
