#pragma once

#include "core/editing/outline.h"
#include "ui/model/session.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace llab {

class TableGraph;

/// The points of a table: as a small graph to drag them in, and as rows to type or to paste.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    TableEditor(Session& session, const QString& name);

    void setPoints(const Item* list);

signals:
    /// With the TOML of the new points. It `continues` the last change within one drag, or while typing.
    void changed(const QString& literal, bool continues);

private:
    void readRows();
    void take(const std::vector<double>& x, const std::vector<double>& y);
    void showCurve();

    Session& session_;
    QString name_;
    TableGraph* graph_;
    QPlainTextEdit* rows_;
    QLabel* message_;
    bool isTyping_ = false;
};

} // namespace llab
