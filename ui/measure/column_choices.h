#pragma once

#include "core/experiment/experiment.h"

#include <QTableWidget>

namespace llab {

class TablePreview;

/// Which measured columns to take, what the model calls each, and by what to multiply it.
class ColumnChoices : public QTableWidget {
    Q_OBJECT

public:
    struct Choice {
        int column = 0;
        QString formula;
        QString scale;
    };

    explicit ColumnChoices(std::shared_ptr<const Experiment> experiment, QWidget* parent = nullptr);

    /// Lists the columns with numbers, and ticks the likeliest.
    void offer(const TablePreview& preview);
    std::vector<Choice> ticked() const;

signals:
    void changed();

private:
    void addCombo(int row, int column, const QStringList& choices, const QString& text);

    std::shared_ptr<const Experiment> experiment_;
};

} // namespace llab
