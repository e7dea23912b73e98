#pragma once

#include "core/project/edit.h"
#include "ui/editor/value_row.h"
#include "ui/model/session.h"

#include <QScrollArea>

class QComboBox;
class QVBoxLayout;

namespace llab {

/// Sliders and fields for the parameters, the start, the run and the twins.
class ParameterPane : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPane(Session& session, QWidget* parent = nullptr);

    void addTwin();
    /// What shows the parameters and the first start without scrolling.
    int mainHeight() const;

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void takeRun(bool isNewDocument);
    /// Goes through the rows in order. With `column_` set it creates them first.
    void showRows(const Experiment& experiment);
    void showRamps(const Experiment& experiment);
    void showTwin(const Experiment& experiment, int index);
    void showValue(const EditableValue& value);
    void showMethod(const KeyPath& path, const Method* method, bool mayInherit);
    void addHeading(const QString& title, QWidget* button = nullptr);
    /// Ends the view above a row that would show only in part, and above its heading.
    void hideCutRow();
    void addRow(QWidget* row);
    void showSolver(const Experiment& experiment);
    QWidget* twinButton(const Experiment& experiment, int index);

    Session& session_;
    QStringList outline_; ///< what the rows were created for
    QVBoxLayout* column_ = nullptr;
    QWidget* lastMain_ = nullptr;
    std::vector<QWidget*> solverRows_;
    bool isOfSolver_ = false; ///< the rows that are being created
    bool showsSolver_ = false;
    std::vector<ValueRow*> rows_;
    std::vector<QComboBox*> methods_;
    std::size_t nextRow_ = 0;
    std::size_t nextMethod_ = 0;
};

} // namespace llab
