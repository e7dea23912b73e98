#pragma once

#include "core/experiment/experiment.h"
#include "ui/export/request.h"

/// What a report is made of, before any of it is set.
namespace llab {

/// The student's own list, or the usual one.
std::vector<ReportSection> sectionsOf(const ReportSettings& settings, const Experiment& experiment);
QString titleOf(const ReportSection& section);
/// Where the text of such a section is kept, if it has a key of its own in `[report]`.
QString ReportSettings::*ownTextOf(const QString& kind);
/// Whether the program has something to put in it.
bool isSupplied(const QString& kind, const Experiment& experiment);

/// A figure or a table, which the text can refer to as `[@name]`.
struct Exhibit {
    QString name;
    QString caption;          ///< unless the student gives another
    std::optional<View> view; ///< nothing for a table
    QString choice;           ///< its name in `figures` or `tables`; empty if it comes with its section
};
std::vector<Exhibit> exhibitsOf(const Experiment& experiment);

} // namespace llab
