#pragma once

#include "core/formula/parser.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace llab {

class FormulaEdit;
class FormulaPreview;

/// One formula, or the parts of a point, with the formula typeset below it, or its mistake and the likely fix.
class FormulaField : public QWidget {
    Q_OBJECT

public:
    /// `hints` are shown in the empty lines, of which there is one for each.
    FormulaField(Grammar grammar, const QString& name, const QStringList& hints, QWidget* parent = nullptr);

    ~FormulaField() override;

    QStringList texts() const;
    void setTexts(const QStringList& texts);
    /// With `mayDeclare`, a name that is none of these is offered as a new parameter or coordinate.
    void setNames(const QStringList& names, bool mayDeclare);
    /// What the engine has found wrong, for each line.
    void setProblems(std::vector<std::optional<Diagnostic>> problems);

signals:
    void edited();
    void declarationRequested(const QString& name, bool asCoordinate);

private:
    void check();
    /// The first name in it that is not known.
    const Syntax* strangerIn(const Syntax& tree) const;
    Diagnostic offerFixes(FormulaEdit& edit, const Syntax& stranger);
    void addFix(const char* name, const QString& label, const std::function<void()>& fix);

    Grammar grammar_;
    std::vector<FormulaEdit*> edits_;
    FormulaPreview* preview_;
    QLabel* message_;
    QHBoxLayout* fixes_;
    QStringList names_;
    bool mayDeclare_ = false;
    std::vector<std::optional<Diagnostic>> problems_;
    QStringList checked_; ///< what `check` last saw
};

/// A label that wraps, shows plain text, and hides while it has none.
QLabel* makeMessageLabel();
void showMessage(QLabel& label, const std::optional<Diagnostic>& problem);

} // namespace llab
