#pragma once

#include "core/formula/diagnostic.h"

#include <QHash>
#include <memory>
#include <vector>

namespace llab {

/// One measured quantity against its time, in seconds and rising.
struct Dataset {
    std::vector<double> times;
    std::vector<double> values;
    QString unit;
};

/// The TOML literal of a measurement's `rows`: a time and a value on each line.
QString rowsLiteral(const Dataset& dataset);

/// Keeps long `rows` apart from a file's text, where a short stub stands for each. Editing, undoing and parsing then
/// cost the same with measurements as without. It only grows, so every stub in the undo history stays good.
class RowStore {
public:
    enum class Lines { Dropped, Kept };

    /// `text` with stubs. Blank lines can keep the line numbers that the file has.
    QString folded(const QString& text, Lines lines = Lines::Dropped);
    /// The file's own text again, to the byte.
    QString unfolded(const QString& text) const;
    /// The value of a `rows` key, be it a stub or the rows themselves. Throws a `Fault` at `place`.
    std::shared_ptr<const Dataset> datasetOf(const QString& rows, const Place& place) const;
    /// A text from which `folded` learns all that this one knows.
    QString everything() const;
    qsizetype size() const { return blocks_.size(); }

private:
    struct Block {
        QString literal;
        std::shared_ptr<const Dataset> dataset;
        QString mistake; ///< in place of the dataset
    };

    QHash<QString, Block> blocks_; ///< by stub
};

} // namespace llab
