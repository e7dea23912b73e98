#pragma once

#include <QListWidget>

#include <vector>

namespace llab {

/// A list in which things are ticked.
class CheckList : public QListWidget {
public:
    using QListWidget::QListWidget;

    void add(const QString& text, bool isTicked) {
        (new QListWidgetItem(text, this))->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }

    std::vector<int> ticked() const {
        std::vector<int> rows;
        for (int row = 0; row < count(); ++row)
            if (item(row)->checkState() == Qt::Checked)
                rows.push_back(row);
        return rows;
    }
};

} // namespace llab
