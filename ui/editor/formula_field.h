#pragma once

#include "core/formula/parser.h"
#include "ui/editor/remark_slot.h"

#include <QWidget>

namespace llab {

class FormulaEdit;

/// One formula, or the parts of a point, with the formula typeset below it, or its mistake and the likely fix.
class FormulaField : public QWidget {
    Q_OBJECT

public:
    /// `hints` are shown in the empty lines, of which there is one for each. Without `remarks` it makes a tall slot.
    FormulaField(Grammar grammar, const QString& name, const QStringList& hints, RemarkSlot* remarks = nullptr);

    ~FormulaField() override;

    QStringList texts() const;
    /// Whether it holds a formula with no mistake.
    bool isSound() const { return isSound_; }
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
    Diagnostic offerFixes(FormulaEdit& edit, const Syntax& stranger);
    Diagnostic offerDegrees(FormulaEdit& edit, const Syntax& number);

    Grammar grammar_;
    std::vector<FormulaEdit*> edits_;
    RemarkSlot* remarks_;
    QStringList names_;
    bool mayDeclare_ = false;
    bool isSound_ = false;
    std::vector<std::optional<Diagnostic>> problems_;
    QStringList checked_; ///< what `check` last saw
};

} // namespace llab
