#pragma once

#include "ui/typeset/typesetter.h"

#include <QWidget>
#include <array>

namespace llab {

/// Some words and then a typeset symbol, as in “damping c”. Where the room is short, it takes two lines.
class SymbolLabel : public QWidget {
public:
    SymbolLabel();

    /// Either may be empty. The symbol is a formula.
    void setContent(const QString& words, const QString& symbol);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double em() const;
    int roomForWords() const;
    void breakLines();

    QString words_;
    std::array<QString, 2> lines_; ///< the first is empty where one will do
    QString source_;
    MathBox symbol_;
};

} // namespace llab
