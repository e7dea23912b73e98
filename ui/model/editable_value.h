#pragma once

#include "core/experiment/experiment.h"

namespace llab {

/// A number of the project that the user can change.
struct EditableValue {
    QString name; ///< as a formula writes it; it also names the widgets
    QString label;
    QString about;
    QString unit;
    Formula formula;
    double value = 0;
    std::optional<double> min;
    std::optional<double> max;
    bool isLog = false;
    /// The document's text with this value set to a TOML literal.
    std::function<QString(const QString& text, const QString& literal)> write;

    /// Whether the label is a symbol, which follows `about`. If not, it says enough, and `about` is for the tooltip.
    bool isSymbol = true;
    std::optional<std::pair<double, double>> suggestedRange; ///< where its own size says too little
    /// Where its slider begins, as a share of where it ends, while the value is above 0.
    double lowShare = 0;
    bool isStart = false;
    bool isCount = false; ///< it takes whole numbers
    bool isFixed = false; ///< it cannot differ within one system

    /// Its slider's range where the file gives one, and else round numbers that hold its value.
    std::pair<double, double> likelyRange() const;
};

/// The parameters, starts and start rates as they are typed, with the values of the original (0) or of a twin.
/// A family or a vector has NaN.
std::vector<EditableValue> typedValues(const Experiment& experiment, int member);
/// Those of them that are one number, which can be varied.
std::vector<EditableValue> settableValues(const Experiment& experiment, int member);

} // namespace llab
